/* The findings for text that was kept as a remark, but may be part of the game. */
#ifndef ALICEPGN_RULES_JUDGE_FALLBACKS_H
#define ALICEPGN_RULES_JUDGE_FALLBACKS_H

#include "rules/judge/judge.h"

/* Needs the replay and the result. */
void fallbacks_check(Judge *judge);

#endif
