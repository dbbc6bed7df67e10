/* How plausible a line of moves is: people seldom give material away, or leave it untaken. */
#ifndef ALICEPGN_RULES_REPAIR_PLAUSIBILITY_H
#define ALICEPGN_RULES_REPAIR_PLAUSIBILITY_H

#include "rules/repair/search.h"

/* Reorders readings of equal cost, as far as the first `limits.top` are concerned. False if memory
 * ran out. */
bool plausibility_order_ties(const WrittenLine *sheet, EditSets *readings, RepairLimits limits);

/* Sets the `loss` of `count` readings, in hundredths of a pawn. Only their differences mean
 * anything. It tries about `nodes` moves at most, and is false if memory ran out. */
bool plausibility_measure(const WrittenLine *sheet, EditSet *readings, size_t count,
                          uint64_t nodes);

#endif
