/* Passes over the rest of a game that broke a limit. */
#ifndef ALICEPGN_PARSER_SKIP_H
#define ALICEPGN_PARSER_SKIP_H

#include "parser/parser.h"
#include "parser/record/scanner.h"

void skip_game(Scanner *scanner, ParseState *state, bool last);

#endif
