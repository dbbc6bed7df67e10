/* What the replay and the claims keep in the judge's workspace. */
#ifndef ALICEPGN_RULES_JUDGE_REPLAY_SPACE_H
#define ALICEPGN_RULES_JUDGE_REPLAY_SPACE_H

#include "rules/judge/verdict.h"

/* Start it zeroed. */
typedef struct {
    ARRAY(Position) history;
    /* The host may set these, to be called after each search for a forced mate. */
    void (*after_proof)(void *context);
    void *context;
} ReplaySpace;

void replay_space_free(ReplaySpace *space);

#endif
