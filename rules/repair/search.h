/* Finds the cheapest edits that make a whole score sheet replay. */
#ifndef ALICEPGN_RULES_REPAIR_SEARCH_H
#define ALICEPGN_RULES_REPAIR_SEARCH_H

#include "rules/judge/phrase.h"
#include "rules/repair/slips.h"

/* Up to three edits are guesses; the rest must come from the other sheet. */
enum { MAX_SLIPS = 3, MAX_EDITS = 8 };

typedef enum { EDIT_REPLACE, EDIT_INSERT, EDIT_DELETE, EDIT_SWAP } EditKind;
extern const char *const EDIT_NAMES[EDIT_SWAP + 1];

/* Takes `taken` entries from `at`. A swap exchanges them in pairs; the others put `moves` there. */
typedef struct {
    uint32_t at;
    uint32_t taken;
    uint32_t move_count;
    Move moves[2];
    EditKind kind;
    SlipKind slip;
} Edit;

/* One account of what was really played. */
typedef struct {
    Edit edits[MAX_EDITS]; /* in the order of the sheet */
    uint32_t edit_count;
    uint32_t guesses;
    Cost edit_cost;
    Cost cost;        /* with the evidence against it, as far as it replays */
    uint32_t reached; /* the first entry that does not replay */
    uint64_t hash;    /* of its moves if it is complete, else of its edits */
} Theory;

typedef struct {
    size_t top;
    uint64_t nodes; /* moves tried; never time, so that results repeat */
    uint32_t slips;
} RepairLimits;

typedef struct {
    ARRAY(Theory) candidates; /* cheapest first */
    size_t tied;              /* with the first, itself included, whether listed or not */
    bool certain;
    bool exhausted;
} Repairs;

/* Whether the main line stops at a move, which edits could get past. */
bool repair_is_needed(const Record *record, const Verdict *verdict);
/* Whether this is the finding at which it stops. */
bool repair_is_about(const Record *record, const Verdict *verdict, const Finding *finding);

/* The functions below return false if memory ran out. Start from zeroed results. */
bool repair_search(const WrittenLine *sheet, RepairLimits limits, Repairs *repairs);
void repairs_free(Repairs *repairs);

typedef struct {
    Counter counter; /* of its first ply in the repaired game */
    Phrase was;
    Phrase now;
    MoveText spelled[2]; /* its new moves, in the sheet's letters */
} EditText;

typedef struct {
    ARRAY(Move) moves;
    EditText edits[MAX_EDITS];
} RepairedGame;

/* repair_text.c */
bool repair_describe(const WrittenLine *sheet, const Theory *theory, RepairedGame *game);
/* "9.h3 for b3 (the characters look alike)" */
Phrase repair_edit_words(const Edit *edit, const EditText *text);
/* The entries as written, with spaces between. */
Phrase repair_entries_text(const WrittenLine *sheet, uint32_t at, uint32_t count);

/* A copy of a record with a repair made, and recorded in comments. */
typedef struct {
    Record record;
    Buffer text;
    ARRAY(Token) tokens;
} PatchedRecord;

bool repair_apply(const Record *record, const WrittenLine *sheet, const Theory *theory,
                  PatchedRecord *patched);
void patched_record_free(PatchedRecord *patched);

#endif
