/* Writes a game as a score sheet. */
#ifndef ALICEPGN_CLI_OUTPUT_GAMES_CSV_H
#define ALICEPGN_CLI_OUTPUT_GAMES_CSV_H

#include "rules/write/export.h"

/* Like pgn_write_game. Returns whether variations were left out. */
bool csv_write_game(Buffer *out, const Record *record, const Verdict *verdict,
                    const ExportStyle *style, const JudgeOptions *options);

#endif
