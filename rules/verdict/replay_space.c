/* The prover's table is large, so a thread that meets no forced mate never makes one. */
#include "rules/verdict/replay_space.h"

#include <stdlib.h>

Prover *replay_space_prover(ReplaySpace *space) {
    if (!space->prover) {
        space->prover = prover_new();
    }
    return space->prover;
}

void replay_space_free(ReplaySpace *space) {
    free(space->history.items);
    free(space->announcements.items);
    prover_free(space->prover);
}
