/* The inner loop of the replay: a run of moves that are legal, plainly written and claim nothing
 * untrue. It raises no finding; at anything else it stops, and replay.c takes over. */
#ifndef ALICEPGN_RULES_REPLAY_FAST_REPLAY_H
#define ALICEPGN_RULES_REPLAY_FAST_REPLAY_H

#include "rules/resolve/resolve.h"
#include "rules/verdict/counter.h"

typedef struct {
    Position *history;       /* item n is the position after n plies */
    bool watches_draws;      /* so stop where one has come about */
    uint16_t false_marks[2]; /* by the board that a piece leaves */
    bool names_moves; /* else a step may lack FACT_CHECK, FACT_NEEDS_FILE and FACT_NEEDS_RANK */
    bool met_true_mark;
    Counter counter;
    uint32_t index; /* of the next token; the one before it is the last move played */
} FastReplay;

void fast_replay_play(FastReplay *run, const Record *record, const LetterTable *letters,
                      Step *steps);

#endif
