/* A beam search over sets of edits. Each round tries every single edit at or before the point
 * where a set stops replaying, and keeps the sets that get further. So a later edit may lie before
 * an earlier one: slips do not surface in the order they were made. */
#include "rules/repair/search_state.h"

#include <stdlib.h>

enum {
    REACH_BACK = 400, /* plies before the failure in which its cause is sought */
    CHEAPEST_GUESS = 30,
};

static bool is_worth_editing(const Search *search, const EditedPly *ply) {
    if (ply->edited) {
        return false;
    }
    if (search->guessing) {
        return ply->at + REACH_BACK > search->parent->reached;
    }
    return ply->entry->difference != NO_DIFFERENCE;
}

static Slip cheapest_slip(const Search *search) {
    if (search->any_pair) {
        return slip_of(SLIP_SKIPPED_PAIR);
    }
    return search->sheet->other ? slip_of(SLIP_OTHER_SHEET) : (Slip){SLIP_GAP, CHEAPEST_GUESS};
}

static void extend(Search *search, const EditSet *parent) {
    const WrittenLine *const sheet = search->sheet;
    ReplayState state = replay_state_start(sheet);
    search->parent = parent;
    search->guessing =
        parent->guesses < search->limits.slips && parent->reached < sheet->entries.count;
    if (parent->edit_count == MAX_EDITS ||
        !search_can_afford(search, cheapest_slip(search), &state, CERTAIN_GAP)) {
        return;
    }
    search->failed |= !edited_line_build(&search->line, sheet, parent);
    search->nodes += search->line.count;
    /* The replay goes on when the budget is spent, since the one edit at its end costs nothing. */
    for (size_t index = 0; index < search->line.count && !search->failed; index++) {
        const EditedPly *const ply = &search->line.items[index];
        ReplayState next;
        const bool plays = replay_state_play(sheet, ply, &state, &next);
        const bool fits_pass = !search->any_pair || state.position.turn == WHITE;
        if (fits_pass && !search_is_over(search) && is_worth_editing(search, ply)) {
            propose_edits(search, index, &state, plays ? &next.last : NULL);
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
    search_try_as_written(search, as_written);
    extend(search, as_written);
    search->any_pair = true;
    extend(search, as_written);
    search->any_pair = false;
    while (search->beam.count && !search_is_over(search)) {
        const EditSets round = search->beam;
        search->beam = (EditSets){0};
        for (size_t i = 0; i < round.count && !search_is_over(search); i++) {
            extend(search, &round.items[i]);
        }
        free(round.items);
    }
}

bool search_readings(const WrittenLine *sheet, RepairLimits limits, SearchResult *result) {
    Search search = {.sheet = sheet, .limits = limits};
    EditSet as_written = {0};
    search_in_rounds(&search, &as_written);
    const Cost most = search_cost_limit(&search, LISTED_WITHIN);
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
