/* The findings on prose above and below a game. */
#ifndef ALICEPGN_RULES_CHECKS_TITLES_H
#define ALICEPGN_RULES_CHECKS_TITLES_H

#include "rules/verdict/findings.h"

void titles_check(Judge *judge);

#endif
