/* A game's main line as its writer set it down, ready for the search for slips. It owns its data.
 */
#ifndef ALICEPGN_RULES_REPAIR_WRITTEN_LINE_H
#define ALICEPGN_RULES_REPAIR_WRITTEN_LINE_H

#include "rules/resolve/resolve.h"

#define NO_DIFFERENCE UINT32_MAX

/* What stands in the place of one ply: a move, a gap or an unreadable word. */
typedef struct {
    Token token; /* its span is in the sheet's `text` */
    bool plain;  /* resolve_plain can read it */
    Piece piece; /* NO_PIECE if it is not said */
    bool readable;
    uint32_t source;       /* its token in the record */
    uint32_t source_start; /* of its text in the record */
    uint32_t number;       /* written before it, or 0 */
    bool in_short_row;     /* the numbers show that a move is missing next to it */
    bool after_jump;       /* the numbers show that a pair is missing before it */
    uint32_t difference;   /* where the other sheet disagrees, at it or just before it */
} Entry;

/* A stretch in which two sheets of one game differ: first and count, in each. */
typedef struct {
    uint32_t at[2];
    uint32_t count[2];
} Difference;

typedef struct WrittenLine {
    ARRAY(Entry) entries;
    Buffer text;
    Position start;
    Reading reading;
    Outcome result;
    bool marks_captures; /* a sheet that never writes a mark is not held to it */
    bool marks_checks;
    const struct WrittenLine *other;
    ARRAY(Difference) differences;
} WrittenLine;

/* These two return false if memory ran out. Start from a zeroed sheet. */
bool written_line_read(WrittenLine *sheet, const Record *record, const Verdict *verdict);
/* Leaves out any comparison with another sheet. */
bool written_line_copy(WrittenLine *copy, const WrittenLine *sheet);
void written_line_free(WrittenLine *sheet);

/* compare.c: whether two entries could be the same move, whatever their spelling. */
bool entries_agree(const Entry *one, const Entry *other);
/* Makes `other` the sheet's second sheet, and lists the differences. False if memory ran out. */
bool compare_sheets(WrittenLine *sheet, const WrittenLine *other);
/* How many entries the sheets share, in order. */
size_t compare_count_agreeing(const WrittenLine *first, const WrittenLine *second);

static inline Slice entry_text(const WrittenLine *sheet, const Entry *entry) {
    return (Slice){buffer_slice(&sheet->text).data + entry->token.start,
                   entry->token.end - entry->token.start};
}

#endif
