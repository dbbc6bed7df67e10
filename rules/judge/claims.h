/* What a record claims of its positions, against what is so. */
#ifndef ALICEPGN_RULES_JUDGE_CLAIMS_H
#define ALICEPGN_RULES_JUDGE_CLAIMS_H

#include "rules/judge/judge.h"

void claims_merge_turned_marks(Judge *judge);
/* Judges the claims of the tags, and proves forced mates. The result must have been read. */
void claims_finish(Judge *judge);

#endif
