/* The checks on the tags that decide nothing. */
#ifndef ALICEPGN_RULES_CHECKS_TAGS_H
#define ALICEPGN_RULES_CHECKS_TAGS_H

#include "rules/verdict/workspace.h"

void tags_check(Judge *judge);

#endif
