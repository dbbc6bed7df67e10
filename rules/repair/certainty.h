/* Whether the best reading may be applied without a look at the paper. */
#ifndef ALICEPGN_RULES_REPAIR_CERTAINTY_H
#define ALICEPGN_RULES_REPAIR_CERTAINTY_H

#include "rules/repair/search.h"

/* False if memory ran out. */
bool certainty_decide(const WrittenLine *sheet, SearchResult *result, bool *certain);

#endif
