/* Tells what is one slip of a scanner or a finger away from a move, a result or a tag. */
#ifndef ALICEPGN_PARSER_RECORD_SLIPS_H
#define ALICEPGN_PARSER_RECORD_SLIPS_H

#include "parser/record/record.h"

/* True of "2. QhS", "l. d4 d5" and "2. Nf Nc6"; false of "2. Runde" and "or 2. Nf3". */
bool slip_starts_moves(Slice text);
/* Examples: "l-0", "O-l". */
bool slip_is_result(Slice word);
/* The known tag that a name such as "Result-" or "Rcsult" misspells; else TAG_OTHER. */
TagId slip_tag_id(Slice name);

static inline TagId tag_meant(const Record *record, const Tag *tag) {
    return tag->id == TAG_OTHER ? slip_tag_id(tag_name(record, tag)) : TAG_OTHER;
}

#endif
