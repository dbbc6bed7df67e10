/* A beam search over sets of edits. Each round tries every single edit at or before the point
 * where a theory stops replaying, and keeps the theories that get further. So a later edit may lie
 * before an earlier one: slips do not surface in the order they were made. */
#include "rules/repair/script.h"

#include <stdlib.h>

enum {
    BEAM = 240,
    REACH_BACK = 400,    /* plies before the failure in which its cause is sought */
    LISTED_WITHIN = 200, /* of the best cost */
    CERTAIN_GAP = 70,
    CERTAIN_COST_PER_EDIT = 130,
    PROGRESS_VALUE = 12, /* what one more ply replayed is worth when choosing the beam */
    CHEAPEST_GUESS = 30,
    NUMBERS_AGREE = 50, /* off the cost of each move inserted where the numbers show a hole */
};

typedef ARRAY(Theory) Theories;

typedef struct {
    const WrittenLine *sheet;
    RepairLimits limits;
    uint64_t nodes;
    bool failed;
    bool beam_overflowed;
    Theories found; /* complete, cheapest first */
    Theories beam;  /* for the next round, best first */
    Script script;  /* of `parent` */
    const Theory *parent;
    bool guessing; /* edits that the other sheet does not support are allowed */
} Search;

static bool is_over(const Search *search) {
    return search->failed || search->nodes >= search->limits.nodes;
}

static Cost ceiling(const Search *search, Cost margin) {
    return search->found.count ? search->found.items[0].cost + margin : UINT32_MAX;
}

static int64_t merit(const Theory *theory, bool complete) {
    return (int64_t)theory->cost - (complete ? 0 : (int64_t)PROGRESS_VALUE * theory->reached);
}

/* Keeps the list sorted, short and free of repeats. Returns whether something had to go. */
static bool rank_in(Search *search, Theories *list, const Theory *theory, size_t most) {
    const bool complete = list == &search->found;
    for (size_t i = 0; i < list->count; i++) {
        if (list->items[i].hash == theory->hash) {
            if (list->items[i].cost <= theory->cost) {
                return false;
            }
            memmove(&list->items[i], &list->items[i + 1], (--list->count - i) * sizeof *theory);
            break;
        }
    }
    if (!ARRAY_RESERVE(*list, 1)) {
        search->failed = true;
        return false;
    }
    size_t at = list->count++;
    for (; at > 0 && merit(&list->items[at - 1], complete) > merit(theory, complete); at--) {
        list->items[at] = list->items[at - 1];
    }
    list->items[at] = *theory;
    const bool overflows = list->count > most;
    list->count -= overflows;
    return overflows;
}

static Theory with_edit(const Theory *parent, const Edit *edit, Cost edit_cost) {
    Theory theory = *parent;
    uint32_t at = theory.edit_count++;
    for (; at > 0 && (theory.edits[at - 1].at > edit->at ||
                      (theory.edits[at - 1].at == edit->at && !edit->taken));
         at--) {
        theory.edits[at] = theory.edits[at - 1];
    }
    theory.edits[at] = *edit;
    theory.guesses += edit->slip != SLIP_OTHER_SHEET;
    theory.edit_cost = edit_cost;
    theory.hash = parent->hash + slice_hash((Slice){(const char *)edit, sizeof *edit});
    return theory;
}

static Cost result_evidence(const WrittenLine *sheet, const Position *final) {
    const Ending ending = ending_without_moves(final);
    const Outcome winner = final->turn == WHITE ? OUTCOME_BLACK_WINS : OUTCOME_WHITE_WINS;
    const bool contradicts = sheet->result != (ending == ENDING_CHECKMATE ? winner : OUTCOME_DRAW);
    return ending != ENDING_NONE && sheet->result != OUTCOME_OPEN && contradicts ? COST_WRONG_RESULT
                                                                                 : 0;
}

static void add_candidate(Search *search, Theory theory, const Stage *end) {
    theory.cost = theory.edit_cost + end->evidence + result_evidence(search->sheet, &end->position);
    theory.reached = (uint32_t)search->sheet->entries.count;
    theory.hash = end->hash;
    rank_in(search, &search->found, &theory, search->limits.top + MAX_MOVES);
}

/* Replays from `*cue` while the evidence stays within `allowance`; leaves `*cue` where it stops. */
static Stage replay_rest(Search *search, const Stage *from, size_t *cue, Cost allowance) {
    Stage stages[2] = {*from};
    size_t now = 0;
    while (*cue < search->script.count && stages[now].evidence <= allowance) {
        search->nodes++;
        if (!script_play(search->sheet, &search->script.items[*cue], &stages[now], &stages[!now])) {
            break;
        }
        now = !now;
        ++*cue;
    }
    return stages[now];
}

static Cost price(const Search *search, Slip slip) {
    const bool guess = slip.kind != SLIP_OTHER_SHEET;
    return search->parent->edit_cost + slip.cost +
           (guess && search->parent->guesses ? COST_FURTHER_SLIP : 0U) +
           (guess && search->sheet->other ? COST_UNSUPPORTED : 0U);
}

static bool is_affordable(const Search *search, Slip slip, const Stage *stage, Cost margin) {
    return (search->guessing || slip.kind == SLIP_OTHER_SHEET) &&
           price(search, slip) + stage->evidence <= ceiling(search, margin);
}

/* `stage` is the game with the edit's own moves played, and `cue` what comes next. */
static void try_edit(Search *search, Edit edit, Slip slip, const Stage *stage, size_t cue) {
    if (!is_affordable(search, slip, stage, LISTED_WITHIN)) {
        return;
    }
    const Cost edit_cost = price(search, slip);
    const Cost allowance = ceiling(search, LISTED_WITHIN) - edit_cost;
    const Stage end = replay_rest(search, stage, &cue, allowance);
    const bool complete = cue == search->script.count;
    const bool supported = slip.kind == SLIP_OTHER_SHEET;
    const uint32_t reached =
        complete ? (uint32_t)search->sheet->entries.count : search->script.items[cue].at;
    if (end.evidence > allowance || (!complete && reached + supported <= search->parent->reached)) {
        return;
    }
    edit.slip = slip.kind;
    Theory theory = with_edit(search->parent, &edit, edit_cost);
    theory.cost = edit_cost + end.evidence;
    theory.reached = reached;
    if (complete) {
        add_candidate(search, theory, &end);
    }
    if (!complete || supported) {
        search->beam_overflowed |= rank_in(search, &search->beam, &theory, BEAM);
    }
}

static const Difference *difference_at(const Search *search, const Entry *entry) {
    return entry->difference == NO_DIFFERENCE
               ? NULL
               : &search->sheet->differences.items[entry->difference];
}

/* Whether the other sheet has the move here, where this one does not. */
static bool other_sheet_has(const Search *search, const Entry *entry, const Position *pos,
                            Move move) {
    const WrittenLine *const other = search->sheet->other;
    const Difference *const difference = difference_at(search, entry);
    for (uint32_t i = 0; difference && i < difference->count[1]; i++) {
        if (slip_in_writing(other, &other->entries.items[difference->at[1] + i], pos, move).kind ==
            SLIP_NONE) {
            return true;
        }
    }
    return false;
}

static bool is_disputed(const Search *search, const Cue *cue) {
    const Difference *const difference = difference_at(search, cue->entry);
    return difference && cue->at < difference->at[0] + difference->count[0];
}

static bool play_move(Search *search, const Entry *entry, Move move, const Stage *stage,
                      Stage *next) {
    search->nodes++;
    return script_play(search->sheet,
                       &(Cue){.entry = entry, .edited = true, .fixed = true, .move = move}, stage,
                       next);
}

static void try_replacement(Search *search, size_t index, const Stage *stage, Move move) {
    const Cue *const cue = &search->script.items[index];
    const bool supported =
        is_disputed(search, cue) && other_sheet_has(search, cue->entry, &stage->position, move);
    Slip slip = slip_in_writing(search->sheet, cue->entry, &stage->position, move);
    Stage next;
    if (slip.kind == SLIP_NONE) { /* it fits, so at most a board mark failed to pick it */
        slip = slip_of(SLIP_ORIGIN);
    }
    slip = supported ? slip_of(SLIP_OTHER_SHEET) : slip;
    if (is_affordable(search, slip, stage, LISTED_WITHIN) &&
        play_move(search, cue->entry->readable && !supported ? cue->entry : NULL, move, stage,
                  &next)) {
        try_edit(search, (Edit){cue->at, 1, 1, {move}, EDIT_REPLACE, SLIP_NONE}, slip, &next,
                 index + 1);
    }
}

static Slip insertion_slip(SlipKind kind, bool supported, bool numbers_agree) {
    Slip slip = slip_of(supported ? SLIP_OTHER_SHEET : kind);
    slip.cost -= !supported && numbers_agree
                     ? (kind == SLIP_SKIPPED ? NUMBERS_AGREE : 2 * NUMBERS_AGREE)
                     : 0U;
    return slip;
}

static void try_replies(Search *search, size_t index, const Stage *stage, bool first_supported) {
    const Cue *const cue = &search->script.items[index];
    MoveList replies;
    movegen_legal(&stage->position, &replies);
    search->nodes += replies.count;
    for (size_t i = 0; i < replies.count; i++) {
        const Move reply = replies.moves[i];
        const Slip slip = insertion_slip(
            SLIP_SKIPPED_PAIR,
            first_supported && other_sheet_has(search, cue->entry, &stage->position, reply),
            cue->entry->after_jump);
        Stage next;
        if (is_affordable(search, slip, stage, CERTAIN_GAP) &&
            play_move(search, NULL, reply, stage, &next)) {
            try_edit(search, (Edit){cue->at, 0, 2, {stage->last, reply}, EDIT_INSERT, SLIP_NONE},
                     slip, &next, index);
        }
    }
}

/* Pairs are so many that, without a sign of one, they get a pass of their own: `any_pair`. */
static void try_insertion(Search *search, size_t index, const Stage *stage, Move move,
                          bool any_pair) {
    const Cue *const cue = &search->script.items[index];
    const bool supported = other_sheet_has(search, cue->entry, &stage->position, move);
    const Slip slip = insertion_slip(SLIP_SKIPPED, supported, cue->entry->in_short_row);
    Stage next;
    if (!is_affordable(search, slip, stage, LISTED_WITHIN) ||
        !play_move(search, NULL, move, stage, &next)) {
        return;
    }
    if (!any_pair) {
        try_edit(search, (Edit){cue->at, 0, 1, {move}, EDIT_INSERT, SLIP_NONE}, slip, &next, index);
    }
    if (any_pair != (supported || cue->entry->after_jump)) {
        try_replies(search, index, &next, supported);
    }
}

/* Whether `count` cues from `index` are entries that no edit has touched or parted. */
static bool are_untouched(const Search *search, size_t index, uint32_t count) {
    const Cue *const cues = search->script.items + index;
    for (uint32_t i = 0; i < count; i++) {
        if (index + i >= search->script.count || cues[i].edited || cues[i].at != cues[0].at + i) {
            return false;
        }
    }
    return true;
}

static Slip unless_disputed(const Search *search, const Cue *cue, SlipKind kind) {
    const Difference *const difference = difference_at(search, cue->entry);
    const bool theirs_is_shorter = is_disputed(search, cue) &&
                                   difference->count[0] > difference->count[1] &&
                                   difference->at[1] < search->sheet->other->entries.count;
    return slip_of(theirs_is_shorter ? SLIP_OTHER_SHEET : kind);
}

static void try_deletions(Search *search, size_t index, const Stage *stage) {
    const Cue *const cue = &search->script.items[index];
    const Entry *const entry = cue->entry;
    const bool echoes = cue->at >= 2 && entries_agree(entry, entry - 2);
    const bool doubled = echoes || (cue->at >= 1 && entries_agree(entry, entry - 1));
    try_edit(search, (Edit){.at = cue->at, .taken = 1, .kind = EDIT_DELETE},
             unless_disputed(search, cue, doubled ? SLIP_DOUBLED : SLIP_EXTRA), stage, index + 1);
    if (echoes && are_untouched(search, index, 2) && entries_agree(entry + 1, entry - 1)) {
        try_edit(search, (Edit){.at = cue->at, .taken = 2, .kind = EDIT_DELETE},
                 unless_disputed(search, cue, SLIP_DOUBLED_PAIR), stage, index + 2);
    }
}

/* Someone who starts in the wrong column may stay there for many rows. */
static void try_swaps(Search *search, size_t index, Stage stage) {
    const Cue *const first = &search->script.items[index];
    const bool whole_rows = stage.position.turn == WHITE;
    const Slip slip = slip_of(is_disputed(search, first) ? SLIP_OTHER_SHEET
                              : whole_rows               ? SLIP_COLUMNS
                                                         : SLIP_ORDER);
    for (uint32_t taken = 0; (whole_rows || !taken) && are_untouched(search, index + taken, 2) &&
                             first[taken].at == first->at + taken;
         taken += 2) {
        Stage middle;
        search->nodes += 2;
        if (!script_play(search->sheet, &(Cue){.entry = first[taken + 1].entry, .edited = true},
                         &stage, &middle) ||
            !script_play(search->sheet, &(Cue){.entry = first[taken].entry, .edited = true},
                         &middle, &stage)) {
            return;
        }
        try_edit(search, (Edit){.at = first->at, .taken = taken + 2, .kind = EDIT_SWAP}, slip,
                 &stage, index + taken + 2);
    }
}

/* `as_written` is the move that the entry names here, if it names one. */
static void try_all_at(Search *search, size_t index, const Stage *stage, const Move *as_written,
                       bool any_pair) {
    MoveList moves;
    movegen_legal(&stage->position, &moves);
    search->nodes += moves.count;
    for (size_t i = 0; i < moves.count && !is_over(search); i++) {
        if (!any_pair && !(as_written && move_equal(*as_written, moves.moves[i]))) {
            try_replacement(search, index, stage, moves.moves[i]);
        }
        try_insertion(search, index, stage, moves.moves[i], any_pair);
    }
    if (!any_pair) {
        try_deletions(search, index, stage);
        try_swaps(search, index, *stage);
    }
}

static void expand(Search *search, const Theory *parent, bool any_pair) {
    search->parent = parent;
    search->guessing =
        parent->guesses < search->limits.slips && parent->reached < search->sheet->entries.count;
    const Slip cheapest =
        search->sheet->other ? slip_of(SLIP_OTHER_SHEET) : (Slip){SLIP_GAP, CHEAPEST_GUESS};
    Stage stage = script_start(search->sheet);
    if (parent->edit_count == MAX_EDITS ||
        !is_affordable(search, any_pair ? slip_of(SLIP_SKIPPED_PAIR) : cheapest, &stage,
                       CERTAIN_GAP)) {
        return;
    }
    search->failed |= !script_build(&search->script, search->sheet, parent);
    search->nodes += search->script.count;
    for (size_t index = 0; index < search->script.count && !is_over(search); index++) {
        const Cue *const cue = &search->script.items[index];
        Stage next;
        const bool plays = script_play(search->sheet, cue, &stage, &next);
        const bool near =
            !cue->edited && (search->guessing ? cue->at + REACH_BACK > parent->reached
                                              : cue->entry->difference != NO_DIFFERENCE);
        if (near && !(any_pair && stage.position.turn == BLACK)) {
            try_all_at(search, index, &stage, plays ? &next.last : NULL, any_pair);
        }
        if (!plays) {
            break;
        }
        stage = next;
    }
}

static void search_in_rounds(Search *search, Theory *as_written) {
    search->failed = !script_build(&search->script, search->sheet, as_written);
    if (search->failed) {
        return;
    }
    const Stage start = script_start(search->sheet);
    size_t reached = 0;
    const Stage end = replay_rest(search, &start, &reached, UINT32_MAX);
    as_written->reached = (uint32_t)reached;
    if (reached == search->script.count) {
        add_candidate(search, *as_written, &end);
    }
    expand(search, as_written, false);
    expand(search, as_written, true);
    while (search->beam.count && !is_over(search)) {
        const Theories round = search->beam;
        search->beam = (Theories){0};
        for (size_t i = 0; i < round.count && !is_over(search); i++) {
            expand(search, &round.items[i], false);
        }
        free(round.items);
    }
}

/* The best must be plausible in itself, too: being the only reading found is not enough. */
static bool is_certain(const Search *search) {
    const Theory *const best = &search->found.items[0];
    const bool alone = search->found.count == 1 || best[1].cost >= best->cost + CERTAIN_GAP;
    const Cost surprises = best->guesses > 1 ? (best->guesses - 1) * COST_FURTHER_SLIP : 0;
    const Cost plausible = surprises + best->edit_count * CERTAIN_COST_PER_EDIT +
                           (search->sheet->other ? best->guesses * COST_UNSUPPORTED : 0);
    return alone && (best->edit_count == 0 || best->cost <= plausible);
}

bool repair_search(const WrittenLine *sheet, RepairLimits limits, Repairs *repairs) {
    Search search = {.sheet = sheet, .limits = limits};
    Theory as_written = {0};
    search_in_rounds(&search, &as_written);
    repairs->exhausted =
        search.nodes >= limits.nodes || (!search.found.count && search.beam_overflowed);
    repairs->certain = search.found.count && !repairs->exhausted && is_certain(&search);
    for (size_t i = 0; i < search.found.count; i++) {
        const Theory *const theory = &search.found.items[i];
        repairs->tied += theory->cost == search.found.items[0].cost;
        if (i < limits.top && theory->cost <= ceiling(&search, LISTED_WITHIN)) {
            search.failed |= !ARRAY_PUSH(repairs->candidates, *theory);
        }
    }
    free(search.found.items);
    free(search.beam.items);
    free(search.script.items);
    return !search.failed;
}

void repairs_free(Repairs *repairs) {
    free(repairs->candidates.items);
}
