/* Seeded random games. */
#ifndef ALICEPGN_TESTS_SUPPORT_GAMES_H
#define ALICEPGN_TESTS_SUPPORT_GAMES_H

#include "parser/text/buffer.h"
#include "rules/core/movegen.h"

/* cmocka needs these before its own header. */
#include <setjmp.h>

#include <cmocka.h>

uint32_t random_below(uint64_t *seed, size_t bound);
/* One of several starts that between them offer castling, promotion and en passant early. */
Position random_start(uint64_t *seed);
/* A valid game in PGN, with awkward tags and comments, NAGs and variations. */
Buffer random_game(uint64_t seed);
/* The test fails unless the FEN is sound. */
Position position_of(const char *fen, EnPassantRule rule);
/* A few moves and scraps of movetext in any order, as PGN or in the cells of a sheet: seldom a
 * sound game. */
Buffer random_scraps(uint64_t seed, bool as_sheet);

/* Makes a few slips: characters and scraps put in, and runs of text taken out or repeated. */
void damage(Buffer *text, uint64_t seed);

#endif
