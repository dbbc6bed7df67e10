/* Findings about the cells of a score sheet that were kept but not read. */
#ifndef ALICEPGN_RULES_CHECKS_SHEET_CELLS_H
#define ALICEPGN_RULES_CHECKS_SHEET_CELLS_H

#include "rules/verdict/workspace.h"

void sheet_cells_check(Judge *judge);

#endif
