/* PGN's grammar as other programs know it, written apart from the product's reader. */
#ifndef ALICEPGN_TESTS_SUPPORT_STRICT_PGN_H
#define ALICEPGN_TESTS_SUPPORT_STRICT_PGN_H

#include "parser/text/slice.h"

/* What is wrong with the games; NULL if nothing is. Beyond the standard, a move may have a board
 * mark, a glyph, and a piece that is not ASCII. */
const char *strict_pgn_fault(Slice text);

#endif
