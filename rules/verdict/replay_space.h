/* What the replay and the claims keep in the judge's workspace. */
#ifndef ALICEPGN_RULES_VERDICT_REPLAY_SPACE_H
#define ALICEPGN_RULES_VERDICT_REPLAY_SPACE_H

#include "parser/record/claim_text.h"
#include "rules/prove/prove.h"
#include "rules/verdict/line.h"
#include "rules/verdict/verdict.h"

/* A forced mate that a comment announces. Its proof waits until the piece letters are settled, as
 * a game may be replayed in many sets of them. */
typedef struct {
    Claim claim;
    Place place;
    Position position;
} Announcement;

/* Start it zeroed. */
typedef struct {
    /* Item n is the position after n plies of the line being replayed. A variation writes over its
     * parent's last position, which is put back when the variation ends. */
    ARRAY(Position) history;
    Line main_line;     /* at its end */
    uint32_t last_move; /* of the main line, or NO_TOKEN */
    bool has_true_mark; /* of a board */
    uint32_t wrong_marks;
    ARRAY(Announcement) announcements;
    Prover *prover;          /* made when it is first needed */
    uint64_t nodes_to_prove; /* what is left of the game's budget */
    uint64_t nodes_to_explain;
    /* The host may set these, to be called after each search for a forced mate. */
    void (*after_proof)(void *context);
    void *context;
} ReplaySpace;

/* NULL if memory ran out. */
Prover *replay_space_prover(ReplaySpace *space);
void replay_space_free(ReplaySpace *space);

#endif
