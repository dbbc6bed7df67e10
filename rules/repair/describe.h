/* A repair in words. What is quoted from the sheet has its control characters spelled out. */
#ifndef ALICEPGN_RULES_REPAIR_DESCRIBE_H
#define ALICEPGN_RULES_REPAIR_DESCRIBE_H

#include "rules/repair/edited_line.h"
#include "rules/verdict/phrase.h"

extern const char *const EDIT_NAMES[EDIT_SWAP + 1];

typedef struct {
    Edit edit;
    Counter counter; /* of its first ply in the repaired game */
    Phrase was;
    Phrase now;
    MoveText spelled[2]; /* its new moves, in the sheet's letters */
} DescribedEdit;

/* One way to repair a game. */
typedef struct {
    Cost cost;
    bool is_tied; /* another reading costs the same, whether it is listed or not */
    DescribedEdit edits[MAX_EDITS];
    uint32_t edit_count;
    Moves moves; /* the whole main line */
} Candidate;

/* Fills in all but `is_tied`. False if memory ran out. */
bool repair_describe(Candidate *candidate, const WrittenLine *sheet, const EditSet *set);

/* "[%repair replace] 9.h3 for b3 (the characters look alike)" */
Phrase repair_edit_comment(const DescribedEdit *text);
/* The words of all its edits, on one line. */
void repair_candidate_words(Buffer *out, const Candidate *candidate);
/* The entries as written, with spaces between. */
Phrase repair_entries_text(const WrittenLine *sheet, uint32_t at, uint32_t count);
/* The number and side of the move that comes after `plies` others. */
Counter repair_counter_at(const WrittenLine *sheet, uint32_t plies);

#endif
