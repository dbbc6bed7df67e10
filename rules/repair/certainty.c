/* The best reading is certain if it leads all others in cost and is likely in itself: being the
 * only reading found is not enough.
 *
 * A sheet with several slips needs more. It may hold yet another that the search did not need, and
 * then a cheap edit of a right move can stand in for two true ones. So a repair of several slips
 * must explain the sheet without remainder, and one of as many slips as the search allows, whose
 * rivals with one more were never seen, must have no rival at all. Plausibility can only take
 * certainty away. */

#include "rules/repair/search.h"

enum {
    LIKELY_COST_PER_EDIT = 130,
    RIVALS_MEASURED = 8,
    MEASURING_NODES = 500000,
    CLEARLY_MORE_PLAUSIBLE = 500, /* a rook's worth */
};

static bool is_likely(const WrittenLine *sheet, const EditSet *best) {
    Cost most = best->edit_count * LIKELY_COST_PER_EDIT;
    if (best->guesses > 1) {
        most += (best->guesses - 1) * COST_FURTHER_SLIP;
    }
    if (sheet->other) {
        most += best->guesses * COST_UNSUPPORTED;
    }
    return best->edit_count == 0 || best->cost <= most;
}

static bool has_slip(const EditSet *set, SlipKind kind) {
    for (uint32_t i = 0; i < set->edit_count; i++) {
        if (set->edits[i].slip == kind) {
            return true;
        }
    }
    return false;
}

/* No mark or number speaks against it, and no entry is changed beyond recognition. */
static bool leaves_no_remainder(const EditSet *set) {
    return set->cost == set->edit_cost && !has_slip(set, SLIP_SEVERAL) &&
           !has_slip(set, SLIP_EXTRA);
}

/* Whether the `count` entries from `at` repeat those just before or just after them. */
static bool is_written_twice(const WrittenLine *sheet, size_t at, size_t count) {
    const Entry *const entries = sheet->entries.items;
    bool repeats_before = at >= count;
    bool repeats_after = at + 2 * count <= sheet->entries.count;
    for (size_t i = at; i < at + count; i++) {
        repeats_before = repeats_before && entries_agree(&entries[i], &entries[i - count]);
        repeats_after = repeats_after && entries_agree(&entries[i], &entries[i + count]);
    }
    return repeats_before || repeats_after;
}

/* Players skip moves, and copy them twice, but do not invent them. So where one sheet has "3. a3
 * a6" and the other nothing, a reading without those moves needs a look at the paper. */
static bool drops_written_moves(const WrittenLine *sheet, const EditSet *best) {
    int64_t gained = 0;
    int64_t expected = 0;
    for (uint32_t i = 0; i < best->edit_count; i++) {
        if (best->edits[i].kind != EDIT_SWAP) {
            gained += (int64_t)best->edits[i].move_count - best->edits[i].taken;
        }
    }
    for (size_t i = 0; i < sheet->differences.count; i++) {
        const Difference *const difference = &sheet->differences.items[i];
        const bool is_past_end = difference->at[0] == sheet->entries.count;
        if (!difference->count[1] &&
            is_written_twice(sheet, difference->at[0], difference->count[0])) {
            expected -= difference->count[0];
        } else if (difference->count[1] > difference->count[0] && !is_past_end &&
                   !is_written_twice(sheet->other, difference->at[1], difference->count[1])) {
            expected += difference->count[1] - difference->count[0];
        }
    }
    return sheet->differences.count && gained < expected;
}

static bool is_certain_by_cost(const WrittenLine *sheet, const EditSets *readings) {
    const EditSet *const best = &readings->items[0];
    const bool leads = readings->count == 1 || best[1].cost >= best->cost + CERTAIN_GAP;
    /* A king in the centre may as well be a real move, miswritten or made illegal by a slip. */
    if (!leads || !is_likely(sheet, best) || has_slip(best, SLIP_RESULT_SIGNAL)) {
        return false;
    }
    if ((best->guesses == MAX_SLIPS && readings->count > 1) || drops_written_moves(sheet, best)) {
        return false;
    }
    return best->guesses <= 1 || leaves_no_remainder(best);
}

bool certainty_decide(const WrittenLine *sheet, SearchResult *result, bool *certain) {
    const EditSets *const readings = &result->readings;
    *certain = readings->count && !result->exhausted && is_certain_by_cost(sheet, readings);
    if (!*certain || readings->items[0].guesses <= 1) {
        return true;
    }
    const size_t count = readings->count <= RIVALS_MEASURED ? readings->count : RIVALS_MEASURED + 1;
    if (!plausibility_measure(sheet, readings->items, count, MEASURING_NODES)) {
        return false;
    }
    for (size_t i = 1; i < count; i++) {
        *certain &= readings->items[i].loss + CLEARLY_MORE_PLAUSIBLE > readings->items[0].loss;
    }
    return true;
}
