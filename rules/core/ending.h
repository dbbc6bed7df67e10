/* The ways in which the rules end a game. */
#ifndef ALICEPGN_RULES_CORE_ENDING_H
#define ALICEPGN_RULES_CORE_ENDING_H

#include "rules/core/position.h"

#include <stddef.h>

typedef enum {
    ENDING_NONE,
    ENDING_CHECKMATE,
    ENDING_STALEMATE,
    ENDING_BARE_KINGS,
    ENDING_FIVEFOLD,
    ENDING_SEVENTY_FIVE_MOVES,
} Ending;

enum {
    THREEFOLD = 3,
    FIVEFOLD_MIN_PLIES = 16,
    FIFTY_MOVES_PLIES = 100,
    SEVENTY_FIVE_MOVES_PLIES = 150,
    HISTORY_SIZE = 256, /* how far back a repetition is sought; by then 75 moves have passed */
    PLIES_OF_A_REPETITION = 4,
    MOST_EARLIER_PLIES = HISTORY_SIZE / PLIES_OF_A_REPETITION,
};

/* NULL for ENDING_NONE. */
const char *ending_name(Ending ending);
/* The same for a sentence, as "the 75-move rule". */
const char *ending_words(Ending ending);
/* Checkmate, stalemate or none. */
Ending ending_without_moves(const Position *pos);
/* Lists the plies after which `now`, which stands after `ply` plies, has stood before, the latest
 * first, and returns their number. `history[n]` is the position after n plies. */
size_t ending_earlier_plies(const Position *now, const Position *history, size_t ply,
                            uint32_t plies[MOST_EARLIER_PLIES]);
/* How often it has come about, itself included. */
int ending_occurrences(const Position *now, const Position *history, size_t ply);
/* Likewise, but taking no notice of which board a piece is on, as an orthodox program would. */
int ending_occurrences_of_squares(const Position *now, const Position *history, size_t ply);
/* One of the three automatic draws in `history[ply]`, or none. */
Ending ending_draw(const Position *history, size_t ply);

/* A cheap test that is true whenever ending_draw could find a draw. */
static inline bool ending_draw_possible(const Position *pos) {
    return pos->halfmoves >= FIVEFOLD_MIN_PLIES || pos_bare_kings(pos);
}

#endif
