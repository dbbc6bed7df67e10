/* Findings about the cells of a score sheet that were kept but not read. */
#ifndef ALICEPGN_RULES_JUDGE_SHEET_CELLS_H
#define ALICEPGN_RULES_JUDGE_SHEET_CELLS_H

#include "rules/judge/judge.h"

void sheet_cells_check(Judge *judge);

#endif
