/* Findings about values that a spreadsheet has spoiled, or never worked out. */
#ifndef ALICEPGN_RULES_CHECKS_SPREADSHEET_VALUES_H
#define ALICEPGN_RULES_CHECKS_SPREADSHEET_VALUES_H

#include "rules/verdict/workspace.h"

/* What a workbook's formula is read as if it was never calculated. Written games keep this text. */
#define UNCALCULATED_FORMULA "#UNCALCULATED!"

enum { SHORTEST_DATE = sizeof "2-Jan" - 1 };

/* Whether the tag is one whose values, such as 1.1 or 1-2, a spreadsheet takes for dates. */
static inline bool tag_may_become_date(const Record *record, const Tag *tag) {
    return tag->id == TAG_ROUND ||
           (tag->id == TAG_OTHER && slice_equal_nocase(tag_name(record, tag), slice_of("Board")));
}

/* Warns of an error, a date or a time in place of the value, and returns whether it did. */
bool spreadsheet_check_tag(Judge *judge, const Tag *tag);
/* Warns of uncalculated formulas, wherever in the record they are. */
void spreadsheet_check_formulas(Judge *judge);

#endif
