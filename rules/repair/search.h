/* Finds the cheapest edits that make a whole score sheet replay. */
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

/* False if memory ran out. */
bool search_readings(const WrittenLine *sheet, RepairLimits limits, SearchResult *result);

#endif
