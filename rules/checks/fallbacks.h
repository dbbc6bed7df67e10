/* The findings for text that was kept as a remark, but may be part of the game. */
#ifndef ALICEPGN_RULES_CHECKS_FALLBACKS_H
#define ALICEPGN_RULES_CHECKS_FALLBACKS_H

#include "rules/verdict/workspace.h"

/* Needs the replay and the result. */
void fallbacks_check(Judge *judge);

#endif
