/* Record and rules to verdict. */
#ifndef ALICEPGN_RULES_JUDGE_JUDGE_H
#define ALICEPGN_RULES_JUDGE_JUDGE_H

#include "rules/resolve/resolve.h"
#include "rules/verdict/findings.h"

/* False if memory ran out. */
bool judge_game(Judge *judge, const Record *record, const JudgeOptions *options);
void judge_free(Judge *judge);

#endif
