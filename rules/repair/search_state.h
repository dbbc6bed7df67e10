/* What the parts of the search share: search.c runs the rounds, propose.c says which edits are
 * worth trying at a ply, and trial.c tries them and keeps the best sets. */
#ifndef ALICEPGN_RULES_REPAIR_SEARCH_STATE_H
#define ALICEPGN_RULES_REPAIR_SEARCH_STATE_H

#include "rules/repair/edited_line.h"
#include "rules/repair/search.h"

typedef struct {
    const WrittenLine *sheet;
    RepairLimits limits;
    uint64_t nodes;
    bool failed;
    bool beam_overflowed;
    EditSets found;        /* that replay to the end, cheapest first */
    EditSets beam;         /* for the next round, best first */
    const EditSet *parent; /* which is being extended by one edit */
    EditedLine line;       /* of `parent` */
    bool guessing;         /* edits that the other sheet does not support are allowed */
    /* Inserted pairs that nothing points to are so many that they get a pass of their own, and only
     * on the sheet as written. */
    bool any_pair;
} Search;

static inline bool search_is_over(const Search *search) {
    return search->failed || search->nodes >= search->limits.nodes;
}

/* The cost of the best reading so far plus `margin`; no limit until there is one. */
Cost search_cost_limit(const Search *search, Cost margin);
/* Replays the sheet's own line, and notes in the empty set how far it gets. */
void search_try_as_written(Search *search, EditSet *as_written);
/* Whether the parent with one more slip could still come within `margin` of the best reading. */
bool search_can_afford(const Search *search, Slip slip, const ReplayState *state, Cost margin);
/* Replays the rest of the parent's line from the ply `resume`, and keeps the edit if it helps.
 * `state` is the game with the edit's own moves played. */
void search_try_edit(Search *search, Edit edit, Slip slip, const ReplayState *state, size_t resume);

/* In these, `state` is the game before the ply `index` of the parent's line. */
/* `as_written` is the move that the ply names there, or NULL. */
void propose_edits(Search *search, size_t index, const ReplayState *state, const Move *as_written);
/* For the ply at which the parent's line stops. */
void propose_result_signal(Search *search, size_t index, const ReplayState *state);

#endif
