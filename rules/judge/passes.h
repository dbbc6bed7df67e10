/* The headers of all the judge's passes. */
#ifndef ALICEPGN_RULES_JUDGE_PASSES_H
#define ALICEPGN_RULES_JUDGE_PASSES_H

#include "rules/judge/claims.h"
#include "rules/judge/failures.h"
#include "rules/judge/letter_choice.h"
#include "rules/judge/replay.h"
#include "rules/judge/result.h"
#include "rules/judge/setup.h"
#include "rules/judge/tags.h"

#endif
