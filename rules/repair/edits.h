/* The changes that a repair can make to a score sheet. */
#ifndef ALICEPGN_RULES_REPAIR_EDITS_H
#define ALICEPGN_RULES_REPAIR_EDITS_H

#include "rules/repair/slips.h"

/* Up to three edits are guesses; the rest must come from the other sheet. */
enum { MAX_SLIPS = 3, MAX_EDITS = 8 };

typedef enum { EDIT_REPLACE, EDIT_INSERT, EDIT_DELETE, EDIT_SWAP } EditKind;

/* Takes `taken` entries from `at`. A swap exchanges them in pairs; the others put `moves` there. */
typedef struct {
    uint32_t at;
    uint32_t taken;
    uint32_t move_count;
    Move moves[2];
    EditKind kind;
    SlipKind slip;
} Edit;

/* Edits that together give one account of what was really played. */
typedef struct {
    Edit edits[MAX_EDITS]; /* in the order of the sheet */
    uint32_t edit_count;
    uint32_t guesses; /* the edits that the other sheet does not support */
    Cost edit_cost;
    Cost cost;        /* with the evidence against it, as far as it replays */
    int64_t loss;     /* the material that it throws away, once plausibility.c has measured that */
    uint32_t reached; /* the first entry that does not replay */
    uint64_t hash;    /* of its moves if it replays to the end, else of its edits */
} EditSet;

typedef ARRAY(EditSet) EditSets;

/* The entry that a swap puts in the place of the entry `at`. */
static inline uint32_t edit_swapped_entry(const Edit *swap, uint32_t at) {
    return (at - swap->at) % 2 ? at - 1 : at + 1;
}

#endif
