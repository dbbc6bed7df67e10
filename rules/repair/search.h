/* Finds the cheapest edits that make a whole score sheet replay, and weighs them. The functions
 * return false if memory ran out. */
#ifndef ALICEPGN_RULES_REPAIR_SEARCH_H
#define ALICEPGN_RULES_REPAIR_SEARCH_H

#include "rules/repair/edits.h"

/* Readings that cost more than the best by this much are not sought. */
enum { LISTED_WITHIN = 200 };
/* The least lead in cost of a certain repair. Rivals of every kind are sought this far. */
enum { CERTAIN_GAP = 70 };

/* This many of the cheapest readings are kept, however few are listed, so that the list is always
 * the start of the same order. */
enum { MOST_CANDIDATES = 1000 };

typedef struct {
    size_t top;
    uint64_t nodes; /* moves tried; never time, so that results repeat */
    uint32_t slips;
} RepairLimits;

typedef struct {
    EditSets readings; /* that replay to the end, cheapest first; the caller frees them */
    bool exhausted;
} SearchResult;

bool search_readings(const WrittenLine *sheet, RepairLimits limits, SearchResult *result);

/* plausibility.c: people seldom give material away, or leave it untaken. This reorders readings of
 * equal cost, as far as the first `limits.top` are concerned. */
bool plausibility_order_ties(const WrittenLine *sheet, EditSets *readings, RepairLimits limits);

/* Sets the `loss` of `count` readings, in hundredths of a pawn. Only their differences mean
 * anything. It tries about `nodes` moves at most. */
bool plausibility_measure(const WrittenLine *sheet, EditSet *readings, size_t count,
                          uint64_t nodes);

/* certainty.c: whether the best reading may be applied without a look at the paper. */
bool certainty_decide(const WrittenLine *sheet, SearchResult *result, bool *certain);

#endif
