/* From a judged game to its ranked repairs. The search gives readings by cost; equal costs are
 * ordered by how plausible their moves are; the best few are put into words; and certainty.c says
 * whether the first can be trusted without a look at the paper. */
#include "rules/repair/repair.h"

#include "rules/verdict/walk.h"

#include <stdlib.h>

const RepairLimits REPAIR_USUAL_LIMITS = {.top = 5, .nodes = 20000000, .slips = MAX_SLIPS};

static uint32_t main_line_failure(const Record *record, const Verdict *verdict) {
    if (!verdict->has_start || verdict->replayed) {
        return NO_TOKEN;
    }
    for (uint32_t i = main_line_from(record, 0); i < record->token_count;
         i = main_line_from(record, i + 1)) {
        if (verdict->steps.items[i].state == STEP_FAILED) {
            return i;
        }
    }
    return NO_TOKEN;
}

bool repair_is_needed(const Record *record, const Verdict *verdict) {
    return main_line_failure(record, verdict) != NO_TOKEN;
}

/* A failure in the main line has the game's final position before it, which most others lack. */
bool repair_is_about(const Record *record, const Verdict *verdict, const Finding *finding) {
    const Scene *const scene = verdict_scene(verdict, finding);
    return finding->stops && scene && !pos_differences(&scene->before, &verdict->final) &&
           (uint32_t)finding->place.token == main_line_failure(record, verdict);
}

static bool list_candidates(Repair *repair, const EditSets *readings, size_t top) {
    const size_t count = readings->count < top ? readings->count : top;
    if (!ARRAY_RESERVE(repair->candidates, count)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        Candidate *const candidate = &repair->candidates.items[repair->candidates.count++];
        const Cost cost = readings->items[i].cost;
        candidate->moves = (Moves){0};
        candidate->is_tied = (i > 0 && readings->items[i - 1].cost == cost) ||
                             (i + 1 < readings->count && readings->items[i + 1].cost == cost);
        if (!repair_describe(candidate, &repair->sheet, &readings->items[i])) {
            return false;
        }
    }
    return true;
}

static bool search_sheet(Repair *repair, RepairLimits limits) {
    SearchResult result = {0};
    EditSets *const readings = &result.readings;
    const bool good = search_readings(&repair->sheet, limits, &result) &&
                      plausibility_order_ties(&repair->sheet, readings, limits) &&
                      list_candidates(repair, readings, limits.top) &&
                      certainty_decide(&repair->sheet, &result, &repair->certain);
    repair->exhausted = result.exhausted;
    for (size_t i = 0; i < readings->count; i++) {
        repair->tied += readings->items[i].cost == readings->items[0].cost;
    }
    free(readings->items);
    return good;
}

bool repair_find(Repair *repair, const Record *record, const Verdict *verdict,
                 const WrittenLine *other, RepairLimits limits) {
    const bool needed = repair_is_needed(record, verdict);
    if (!needed && !other) {
        return true;
    }
    if (!written_line_read(&repair->sheet, record, verdict) ||
        (other && !compare_sheets(&repair->sheet, other))) {
        return false;
    }
    return (!needed && !repair->sheet.differences.count) || search_sheet(repair, limits);
}

static bool other_sheet_goes_on(const WrittenLine *sheet) {
    if (!sheet->differences.count) {
        return false;
    }
    const Difference *const last = &sheet->differences.items[sheet->differences.count - 1];
    return last->at[0] == sheet->entries.count;
}

/* The search is made again, so that the two sheets can be handled apart and in any order. */
bool repair_settle_second_sheet(const WrittenLine *first, const WrittenLine *second, bool picked,
                                SecondSheetFate *fate) {
    Repair repair = {0};
    bool good = written_line_copy(&repair.sheet, first) && compare_sheets(&repair.sheet, second);
    if (other_sheet_goes_on(&repair.sheet)) {
        *fate = SECOND_GOES_ON;
    } else if (second->result != OUTCOME_OPEN && second->result != first->result) {
        *fate = SECOND_HAS_RESULT;
    } else if (picked || !repair.sheet.differences.count) {
        *fate = SECOND_IS_MERGED;
    } else {
        good = good && search_sheet(&repair, REPAIR_USUAL_LIMITS);
        *fate = repair.certain ? SECOND_IS_MERGED : SECOND_IS_RIVAL;
    }
    repair_free(&repair);
    return good;
}

void repair_free(Repair *repair) {
    for (size_t i = 0; i < repair->candidates.count; i++) {
        free(repair->candidates.items[i].moves.items);
    }
    free(repair->candidates.items);
    written_line_free(&repair->sheet);
}

void repair_hint(Buffer *out, const Record *record, const Verdict *verdict) {
    enum { NODES = 200000, CHEAP = 120 };
    const RepairLimits limits = {.top = 1, .nodes = NODES, .slips = 1};
    Repair repair = {0};
    if (!repair_find(&repair, record, verdict, NULL, limits)) {
        out->failed = true;
    } else if (repair.candidates.count && repair.candidates.items[0].cost <= CHEAP) {
        buffer_add_text(out, "possible repair: ");
        repair_candidate_words(out, &repair.candidates.items[0]);
        buffer_add_text(out, repair.certain ? "" : "; 'alicepgn repair' lists other readings");
    }
    repair_free(&repair);
}
