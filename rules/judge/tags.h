/* The checks on the tags that decide nothing. */
#ifndef ALICEPGN_RULES_JUDGE_TAGS_H
#define ALICEPGN_RULES_JUDGE_TAGS_H

#include "rules/judge/judge.h"

void tags_check(Judge *judge);

#endif
