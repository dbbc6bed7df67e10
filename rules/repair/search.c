/* A beam search over sets of edits. Each round tries every single edit at or before the point
 * where a set stops replaying, and keeps the sets that get further. So a later edit may lie before
 * an earlier one: slips do not surface in the order they were made. */
#include "rules/repair/search_state.h"

#include <stdlib.h>

enum {
    BEAM = 240,
    REACH_BACK = 400,    /* plies before the failure in which its cause is sought */
    PROGRESS_VALUE = 12, /* what one more ply replayed is worth when choosing the beam */
    CHEAPEST_GUESS = 30,
};

/* Inserted pairs are so many that only the sheet as written gets a pass for all of them. */
typedef enum { PASS_SINGLE_EDITS, PASS_ANY_PAIR } Pass;

static Cost cost_limit(const Search *search, Cost margin) {
    return search->found.count ? search->found.items[0].cost + margin : UINT32_MAX;
}

/* Lower is better. An unfinished set is credited for each ply that it gets through. */
static int64_t rank_of(const EditSet *set, bool complete) {
    return (int64_t)set->cost - (complete ? 0 : (int64_t)PROGRESS_VALUE * set->reached);
}

/* Keeps the list sorted, short and free of repeats. Returns whether something had to go. */
static bool insert_ranked(Search *search, EditSets *list, const EditSet *set, size_t most) {
    const bool complete = list == &search->found;
    for (size_t i = 0; i < list->count; i++) {
        if (list->items[i].hash == set->hash) {
            if (list->items[i].cost <= set->cost) {
                return false;
            }
            memmove(&list->items[i], &list->items[i + 1], (--list->count - i) * sizeof *set);
            break;
        }
    }
    if (!ARRAY_RESERVE(*list, 1)) {
        search->failed = true;
        return false;
    }
    size_t at = list->count++;
    for (; at > 0 && rank_of(&list->items[at - 1], complete) > rank_of(set, complete); at--) {
        list->items[at] = list->items[at - 1];
    }
    list->items[at] = *set;
    const bool overflows = list->count > most;
    list->count -= overflows;
    return overflows;
}

/* An insertion comes before any other edit of its entry. */
static bool comes_before(const Edit *edit, const Edit *other) {
    return edit->at < other->at || (edit->at == other->at && !edit->taken);
}

static EditSet with_edit(const EditSet *parent, const Edit *edit, Cost edit_cost) {
    EditSet set = *parent;
    uint32_t at = set.edit_count++;
    for (; at > 0 && comes_before(edit, &set.edits[at - 1]); at--) {
        set.edits[at] = set.edits[at - 1];
    }
    set.edits[at] = *edit;
    set.guesses += edit->slip != SLIP_OTHER_SHEET;
    set.edit_cost = edit_cost;
    set.hash = parent->hash + slice_hash((Slice){(const char *)edit, sizeof *edit});
    return set;
}

/* A reading that ends in mate by White speaks against a sheet that says "0-1". */
static Cost result_evidence(const WrittenLine *sheet, const Position *final) {
    const Ending ending = ending_without_moves(final);
    const Outcome winner = final->turn == WHITE ? OUTCOME_BLACK_WINS : OUTCOME_WHITE_WINS;
    const bool contradicts = sheet->result != (ending == ENDING_CHECKMATE ? winner : OUTCOME_DRAW);
    return ending != ENDING_NONE && sheet->result != OUTCOME_OPEN && contradicts ? COST_WRONG_RESULT
                                                                                 : 0;
}

static void add_candidate(Search *search, EditSet set, const ReplayState *end) {
    set.cost = set.edit_cost + end->evidence + result_evidence(search->sheet, &end->position);
    set.reached = (uint32_t)search->sheet->entries.count;
    set.hash = end->hash;
    insert_ranked(search, &search->found, &set, MOST_CANDIDATES);
}

/* Replays from `*resume` while the evidence stays within `allowance`; leaves `*resume` where it
 * stops. */
static ReplayState replay_rest(Search *search, const ReplayState *from, size_t *resume,
                               Cost allowance) {
    ReplayState states[2] = {*from};
    size_t now = 0;
    while (*resume < search->line.count && states[now].evidence <= allowance) {
        search->nodes++;
        if (!replay_state_play(search->sheet, &search->line.items[*resume], &states[now],
                               &states[!now])) {
            break;
        }
        now = !now;
        ++*resume;
    }
    return states[now];
}

static Cost cost_with(const Search *search, Slip slip) {
    const bool guess = slip.kind != SLIP_OTHER_SHEET;
    return search->parent->edit_cost + slip.cost +
           (guess && search->parent->guesses ? COST_FURTHER_SLIP : 0U) +
           (guess && search->sheet->other ? COST_UNSUPPORTED : 0U);
}

bool search_can_afford(const Search *search, Slip slip, const ReplayState *state, Cost margin) {
    return (search->guessing || slip.kind == SLIP_OTHER_SHEET) &&
           cost_with(search, slip) + state->evidence <= cost_limit(search, margin);
}

void search_try_edit(Search *search, Edit edit, Slip slip, const ReplayState *state,
                     size_t resume) {
    if (!search_can_afford(search, slip, state, LISTED_WITHIN)) {
        return;
    }
    const Cost edit_cost = cost_with(search, slip);
    const Cost allowance = cost_limit(search, LISTED_WITHIN) - edit_cost;
    const ReplayState end = replay_rest(search, state, &resume, allowance);
    const bool complete = resume == search->line.count;
    const bool supported = slip.kind == SLIP_OTHER_SHEET;
    const uint32_t reached =
        complete ? (uint32_t)search->sheet->entries.count : search->line.items[resume].at;
    if (end.evidence > allowance || (!complete && reached + supported <= search->parent->reached)) {
        return;
    }
    edit.slip = slip.kind;
    EditSet set = with_edit(search->parent, &edit, edit_cost);
    set.cost = edit_cost + end.evidence;
    set.reached = reached;
    if (complete) {
        add_candidate(search, set, &end);
    }
    if (!complete || supported) {
        search->beam_overflowed |= insert_ranked(search, &search->beam, &set, BEAM);
    }
}

static bool is_worth_editing(const Search *search, const EditedPly *ply) {
    if (ply->edited) {
        return false;
    }
    if (search->guessing) {
        return ply->at + REACH_BACK > search->parent->reached;
    }
    return ply->entry->difference != NO_DIFFERENCE;
}

static Slip cheapest_slip(const Search *search, Pass pass) {
    if (pass == PASS_ANY_PAIR) {
        return slip_of(SLIP_SKIPPED_PAIR);
    }
    return search->sheet->other ? slip_of(SLIP_OTHER_SHEET) : (Slip){SLIP_GAP, CHEAPEST_GUESS};
}

static void extend(Search *search, const EditSet *parent, Pass pass) {
    const WrittenLine *const sheet = search->sheet;
    ReplayState state = replay_state_start(sheet);
    search->parent = parent;
    search->guessing =
        parent->guesses < search->limits.slips && parent->reached < sheet->entries.count;
    if (parent->edit_count == MAX_EDITS ||
        !search_can_afford(search, cheapest_slip(search, pass), &state, CERTAIN_GAP)) {
        return;
    }
    search->failed |= !edited_line_build(&search->line, sheet, parent);
    search->nodes += search->line.count;
    /* The replay goes on when the budget is spent, since the one edit at its end costs nothing. */
    for (size_t index = 0; index < search->line.count && !search->failed; index++) {
        const EditedPly *const ply = &search->line.items[index];
        ReplayState next;
        const bool plays = replay_state_play(sheet, ply, &state, &next);
        if (!search_is_over(search) && is_worth_editing(search, ply)) {
            if (pass == PASS_SINGLE_EDITS) {
                propose_edits(search, index, &state, plays ? &next.last : NULL);
            } else if (state.position.turn == WHITE) {
                propose_any_pair(search, index, &state);
            }
        }
        if (!plays) {
            propose_result_signal(search, index, &state);
            break;
        }
        state = next;
    }
}

static void search_in_rounds(Search *search, EditSet *as_written) {
    search->failed = !edited_line_build(&search->line, search->sheet, as_written);
    if (search->failed) {
        return;
    }
    const ReplayState start = replay_state_start(search->sheet);
    size_t reached = 0;
    const ReplayState end = replay_rest(search, &start, &reached, UINT32_MAX);
    as_written->reached = (uint32_t)reached;
    if (reached == search->line.count) {
        add_candidate(search, *as_written, &end);
    }
    extend(search, as_written, PASS_SINGLE_EDITS);
    extend(search, as_written, PASS_ANY_PAIR);
    while (search->beam.count && !search_is_over(search)) {
        const EditSets round = search->beam;
        search->beam = (EditSets){0};
        for (size_t i = 0; i < round.count && !search_is_over(search); i++) {
            extend(search, &round.items[i], PASS_SINGLE_EDITS);
        }
        free(round.items);
    }
}

bool search_readings(const WrittenLine *sheet, RepairLimits limits, SearchResult *result) {
    Search search = {.sheet = sheet, .limits = limits};
    EditSet as_written = {0};
    search_in_rounds(&search, &as_written);
    const Cost most = cost_limit(&search, LISTED_WITHIN);
    while (search.found.count && search.found.items[search.found.count - 1].cost > most) {
        search.found.count--;
    }
    result->readings = search.found;
    result->exhausted =
        search.nodes >= limits.nodes || (!search.found.count && search.beam_overflowed);
    free(search.beam.items);
    free(search.line.items);
    return !search.failed;
}
