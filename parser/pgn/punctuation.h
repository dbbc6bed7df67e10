/* Stray punctuation in a game's header. */
#ifndef ALICEPGN_PARSER_PGN_PUNCTUATION_H
#define ALICEPGN_PARSER_PGN_PUNCTUATION_H

#include "parser/pgn/scanner.h"

/* False, with the scanner where it was, if none stands here or it starts the movetext. */
bool punctuation_read_among_tags(Scanner *scanner);

#endif
