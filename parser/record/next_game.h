/* Finds the end of one game and the start of another in the text of a comment. */
#ifndef ALICEPGN_PARSER_RECORD_NEXT_GAME_H
#define ALICEPGN_PARSER_RECORD_NEXT_GAME_H

#include "parser/text/slice.h"

/* Where a game starts after the result of another; or 0. */
size_t text_find_next_game(Slice inside);
/* Whether there is such a place, in a text that has words. */
bool text_holds_games(Slice inside);

#endif
