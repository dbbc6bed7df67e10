/* Files of positions: a FEN or an EPD line on each line, each read as a game without moves. */
#ifndef ALICEPGN_PARSER_EPD_H
#define ALICEPGN_PARSER_EPD_H

#include "parser/record/scanner.h"

/* Whether the line starts with the placement of pieces, in any form of FEN. */
bool epd_starts_with_position(Slice line);
/* Reads one position, and returns whether there was one. */
bool epd_read_game(Scanner *scanner);

#endif
