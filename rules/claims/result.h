/* The recorded result. A game of another variant has its result read, but not judged. */
#ifndef ALICEPGN_RULES_CLAIMS_RESULT_H
#define ALICEPGN_RULES_CLAIMS_RESULT_H

#include "rules/verdict/workspace.h"

void result_read(Judge *judge);
void result_check(Judge *judge);

#endif
