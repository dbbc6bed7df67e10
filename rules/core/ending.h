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
    FIVEFOLD_MIN_PLIES = 16,
    FIFTY_MOVES_PLIES = 100,
    SEVENTY_FIVE_MOVES_PLIES = 150,
    HISTORY_SIZE = 256, /* how far back a repetition is sought; by then 75 moves have passed */
};

/* NULL for ENDING_NONE. */
const char *ending_name(Ending ending);
/* Checkmate, stalemate or none. */
Ending ending_without_moves(const Position *pos);
/* How often `now`, which stands after `ply` plies, has come about, itself included. `history[n]` is
 * the position after n plies. */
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
