/* Record and rules to verdict. */
#ifndef ALICEPGN_RULES_JUDGE_JUDGE_H
#define ALICEPGN_RULES_JUDGE_JUDGE_H

#include "rules/resolve/resolve.h"
#include "rules/verdict/findings.h"

/* False if memory ran out. */
bool judge_game(Judge *judge, const Record *record, const JudgeOptions *options);
void judge_free(Judge *judge);
/* For a verdict that was moved out of its judge, which then has a zeroed one. */
void verdict_free(Verdict *verdict);

#endif
