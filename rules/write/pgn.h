/* Writes a game as PGN, converted or annotated. */
#ifndef ALICEPGN_RULES_WRITE_PGN_H
#define ALICEPGN_RULES_WRITE_PGN_H

#include "rules/write/export.h"

/* Adds one game to `out`; a failure shows as `out->failed`. A zeroed style is a plain
 * `convert`. The options are those that the game was judged with. */
void pgn_write_game(Buffer *out, const Record *record, const Verdict *verdict,
                    const ExportStyle *style, const JudgeOptions *options);

#endif
