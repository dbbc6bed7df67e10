/* Writes games, converted or annotated. */
#ifndef ALICEPGN_CLI_OUTPUT_GAMES_PGN_H
#define ALICEPGN_CLI_OUTPUT_GAMES_PGN_H

#include "cli/output/games/export.h"

/* A failure shows as `out->failed`. */
void pgn_write(Buffer *out, Export *export, const JudgeOptions *options);
/* Returns whether variations were left out. */
bool csv_write(Buffer *out, Export *export, const JudgeOptions *options);

#endif
