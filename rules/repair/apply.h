/* Makes one of a repair's candidates, recording each edit in a comment. */
#ifndef ALICEPGN_RULES_REPAIR_APPLY_H
#define ALICEPGN_RULES_REPAIR_APPLY_H

#include "rules/repair/repair.h"

/* The repaired game, to be judged and written like any other. It may borrow from the original. */
typedef struct {
    Record record;
    Buffer text;
    RecordList parsed;   /* of a PGN game */
    ARRAY(Token) tokens; /* of a table */
} RepairedRecord;

/* The functions below return false if memory ran out. Start from a zeroed result. */
bool repair_apply(RepairedRecord *repaired, const Record *record, const Repair *repair,
                  size_t candidate);
void repaired_record_free(RepairedRecord *repaired);

/* Adds the record's own text with the edits spliced in and the main line renumbered. It is for PGN
 * only: a record `in_parts` needs repair_apply, and then a writer. */
bool repair_apply_to_text(Buffer *out, const Record *record, const Repair *repair,
                          size_t candidate);
/* The half of repair_apply for records that are `in_parts`. */
bool repair_apply_to_tokens(RepairedRecord *repaired, const Record *record, const Repair *repair,
                            size_t candidate);

#endif
