/* Writes games, converted or annotated. Nothing here needs more than libc. */
#ifndef ALICEPGN_CLI_OUTPUT_GAMES_PGN_H
#define ALICEPGN_CLI_OUTPUT_GAMES_PGN_H

#include "cli/output/games/export.h"

/* Each adds one game to `out`; a failure shows as `out->failed`. A zeroed style is a plain
 * `convert`. The options are those that the game was judged with. */
void pgn_write_game(Buffer *out, const Record *record, const Verdict *verdict,
                    const ExportStyle *style, const JudgeOptions *options);
/* Returns whether variations were left out. */
bool csv_write_game(Buffer *out, const Record *record, const Verdict *verdict,
                    const ExportStyle *style, const JudgeOptions *options);

#endif
