/* What people write in bare words about the end of a game. */
#ifndef ALICEPGN_PARSER_PGN_PHRASES_H
#define ALICEPGN_PARSER_PGN_PHRASES_H

#include "parser/pgn/scanner.h"

/* The length of the claim that starts here, such as "mate in 3" or "jaque mate"; or 0. `first` is
 * the word that stands here. */
uint32_t phrase_claim_length(Scanner *scanner, const Word *first);
/* Reads "Result: 1-0" as one word, which is that result; false if something else starts here. */
bool phrase_labelled_result(Scanner *scanner, Word *word);
/* Whether the line here, below a game, is such a claim or result about that game, rather than the
 * heading of the next. */
bool phrase_closes_game(Scanner *scanner);

#endif
