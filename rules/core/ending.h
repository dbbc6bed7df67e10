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
    SEVENTY_FIVE_MOVES_PLIES = 150,
    HISTORY_SIZE = 256, /* a power of two that holds 75 moves */
};

/* NULL for ENDING_NONE. */
const char *ending_name(Ending ending);
/* Checkmate, stalemate or none. */
Ending ending_without_moves(const Position *pos);
/* One of the three automatic draws, or none. `history` is a ring of HISTORY_SIZE positions in
 * which the one after `ply` plies has the index ply % HISTORY_SIZE. */
Ending ending_draw(const Position *history, size_t ply);

/* A cheap test that is true whenever ending_draw could find a draw. */
static inline bool ending_draw_possible(const Position *pos) {
    return pos->halfmoves >= FIVEFOLD_MIN_PLIES || pos_bare_kings(pos);
}

#endif
