/* A move that has been played, with the positions around it. */
#ifndef ALICEPGN_RULES_VERDICT_PLAYED_H
#define ALICEPGN_RULES_VERDICT_PLAYED_H

#include "rules/verdict/findings.h"

/* Where it stands for "the last move of a line", `token` is NO_TOKEN before the first move, and
 * `after` is NULL if the line is not replayed. */
typedef struct {
    uint32_t token;
    Counter counter;
    const Position *before;
    const Position *after;
} Played;

/* The number of plies that lead to `after`. */
static inline uint32_t played_plies(const Played *last) {
    return last->counter.plies + (last->token != NO_TOKEN);
}

static inline Place place_of_played(const Judge *judge, const Played *played) {
    return place_of_token(judge, played->token, played_plies(played));
}

/* A finding about a comment points at the comment, but belongs to the move before it, which is
 * where it can be allowed. */
static inline Place place_of_comment(const Judge *judge, uint32_t comment, const Played *last) {
    const bool after_move = last->token != NO_TOKEN;
    Place place = place_of_token(judge, comment, after_move ? played_plies(last) : 0);
    place.token = after_move ? (int32_t)last->token : AT_HEADER;
    return place;
}

/* Messages name a move by its SAN, not as written, so that they stay the same when marks are added
 * to it. Without a move, it is "the position". */
Phrase phrase_played(const Judge *judge, const Played *played);

#endif
