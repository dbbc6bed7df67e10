/* Tries one edit: prices it, replays the rest of the sheet after it, and ranks the new set of edits
 * among the readings if it gets to the end, and else in the beam for the next round. */
#include "rules/repair/search_state.h"

enum {
    BEAM = 240,
    PROGRESS_VALUE = 12, /* what one more ply replayed is worth when choosing the beam */
};

Cost search_cost_limit(const Search *search, Cost margin) {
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
           cost_with(search, slip) + state->evidence <= search_cost_limit(search, margin);
}

void search_try_edit(Search *search, Edit edit, Slip slip, const ReplayState *state,
                     size_t resume) {
    if (!search_can_afford(search, slip, state, LISTED_WITHIN)) {
        return;
    }
    const Cost edit_cost = cost_with(search, slip);
    const Cost allowance = search_cost_limit(search, LISTED_WITHIN) - edit_cost;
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

void search_try_as_written(Search *search, EditSet *as_written) {
    const ReplayState start = replay_state_start(search->sheet);
    size_t reached = 0;
    const ReplayState end = replay_rest(search, &start, &reached, UINT32_MAX);
    as_written->reached = (uint32_t)reached;
    if (reached == search->line.count) {
        add_candidate(search, *as_written, &end);
    }
}
