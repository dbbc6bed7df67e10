/* Where one line of play has got to: the main line, or a variation. The replay, and the walk that
 * later retraces it, both keep their lines in this form, so they cannot count differently. */
#ifndef ALICEPGN_RULES_VERDICT_LINE_H
#define ALICEPGN_RULES_VERDICT_LINE_H

#include "rules/verdict/counter.h"

typedef struct {
    Counter last; /* of the line's last ply */
    Counter next;
    bool stopped; /* it does not replay from here on */
    bool stopped_before_last;
    bool has_ply;
    Position before; /* the last ply */
    Position now;
} Line;

static inline Line line_at_start(const Position *start, bool stopped) {
    const Counter counter = counter_at(start);
    return (Line){
        .last = counter, .next = counter, .stopped = stopped, .before = *start, .now = *start};
}

/* A variation replaces its parent's last ply, so it starts where that ply did. */
static inline Line line_variation(const Line *parent) {
    return (Line){.last = parent->last,
                  .next = parent->last,
                  .stopped = parent->stopped_before_last || !parent->has_ply,
                  .before = parent->before,
                  .now = parent->before};
}

/* Leaves the positions to the caller. */
static inline void line_count_ply(Line *line) {
    line->last = line->next;
    line->has_ply = true;
    line->stopped_before_last = line->stopped;
    counter_step(&line->next);
}

#endif
