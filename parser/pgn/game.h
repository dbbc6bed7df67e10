/* Reads the games of PGN text. */
#ifndef ALICEPGN_PARSER_PGN_GAME_H
#define ALICEPGN_PARSER_PGN_GAME_H

#include "parser/record/scanner.h"

/* Reads one game, and returns whether there was one. */
bool pgn_read_game(Scanner *scanner);

#endif
