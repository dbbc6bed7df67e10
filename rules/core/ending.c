#include "rules/core/ending.h"

#include "rules/core/movegen.h"

const char *ending_name(Ending ending) {
    static const char *const NAMES[] = {NULL,         "checkmate", "stalemate",
                                        "bare-kings", "fivefold",  "seventy-five-moves"};
    return NAMES[ending];
}

Ending ending_without_moves(const Position *pos) {
    if (movegen_any(pos)) {
        return ENDING_NONE;
    }
    return pos_checkers(pos) ? ENDING_CHECKMATE : ENDING_STALEMATE;
}

/* Only `earlier` can allow en passant: a pawn move starts the run of reversible moves. */
static bool repeats(const Position *now, const Position *earlier) {
    return pos_occupied(now) == pos_occupied(earlier) && !pos_differences(now, earlier) &&
           now->castling == earlier->castling && !movegen_has_en_passant(earlier);
}

/* Each move changes by one the number of a side's pieces on board B, so a position can return
 * only after an even number of moves by both sides: every fourth ply. */
static int occurrences(const Position *history, size_t ply) {
    const Position *const now = &history[ply % HISTORY_SIZE];
    const size_t reversible = now->halfmoves < ply ? now->halfmoves : ply;
    int count = 1;
    for (size_t back = 4; back <= reversible && back < HISTORY_SIZE; back += 4) {
        count += repeats(now, &history[(ply - back) % HISTORY_SIZE]);
    }
    return count;
}

Ending ending_draw(const Position *history, size_t ply) {
    const Position *const now = &history[ply % HISTORY_SIZE];
    if (pos_bare_kings(now)) {
        return ENDING_BARE_KINGS;
    }
    if (occurrences(history, ply) >= 5) {
        return ENDING_FIVEFOLD;
    }
    return now->halfmoves >= SEVENTY_FIVE_MOVES_PLIES ? ENDING_SEVENTY_FIVE_MOVES : ENDING_NONE;
}
