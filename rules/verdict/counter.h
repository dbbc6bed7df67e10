/* Counts plies and move numbers along a line, going on from whatever number is written. */
#ifndef ALICEPGN_RULES_VERDICT_COUNTER_H
#define ALICEPGN_RULES_VERDICT_COUNTER_H

#include "rules/core/position.h"

/* It describes the next move. */
typedef struct {
    uint32_t plies; /* before it, from the game's first move */
    uint32_t number;
    Color side;
} Counter;

static inline Counter counter_at(const Position *start) {
    return (Counter){0, start->fullmove, start->turn};
}

static inline void counter_step(Counter *counter) {
    counter->plies++;
    counter->number += counter->side;
    counter->side = color_other(counter->side);
}

static inline Counter counter_before(Counter counter) {
    const Color side = color_other(counter.side);
    return (Counter){counter.plies - 1, counter.number - side, side};
}

/* Where a line no longer replays, only its numbers tell whose move it is: after "7. ?? 8.", the
 * new number means that White is to move. */
static inline void counter_resync(Counter *counter, uint32_t written) {
    counter->side = written == counter->number ? counter->side : WHITE;
    counter->number = written;
}

static inline const char *counter_dots(const Counter *counter) {
    return counter->side == WHITE ? "." : "...";
}

#endif
