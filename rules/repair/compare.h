/* Where two score sheets of one game agree and differ, whatever their spelling. */
#ifndef ALICEPGN_RULES_REPAIR_COMPARE_H
#define ALICEPGN_RULES_REPAIR_COMPARE_H

#include "rules/repair/written_line.h"

/* Whether two entries could be the same move. */
bool entries_agree(const Entry *one, const Entry *other);
/* Makes `other` the sheet's second sheet, and lists the differences. False if memory ran out. */
bool compare_sheets(WrittenLine *sheet, const WrittenLine *other);
/* How many entries the sheets share, in order. */
size_t compare_count_agreeing(const WrittenLine *first, const WrittenLine *second);

#endif
