/* Reads the games of PGN text. */
#ifndef ALICEPGN_PARSER_PGN_GAME_H
#define ALICEPGN_PARSER_PGN_GAME_H

#include "parser/pgn/lines.h"

/* Reads one game, and returns whether there was one. */
bool pgn_read_game(Scanner *scanner);
/* What becomes of such a line there, as `explain cutting` puts it. */
const char *pgn_action_name(LineKind kind, Stage stage);

#endif
