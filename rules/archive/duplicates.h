/* Finds games that were seen before: the same start and moves, on occasions that do not contradict
 * each other. It keeps some 60 bytes for each distinct game, and nothing of the text. */
#ifndef ALICEPGN_RULES_ARCHIVE_DUPLICATES_H
#define ALICEPGN_RULES_ARCHIVE_DUPLICATES_H

#include "rules/archive/identity.h"

typedef struct {
    uint64_t play;
    Occasion occasion;
    uint32_t file; /* a number in `files` */
    uint32_t number;
    uint32_t line;
} SeenGame;

/* A set of IdentityParts, a bit for each. */
typedef uint8_t PartSet;

/* Start from a zeroed one. */
typedef struct {
    ARRAY(SeenGame) games;
    ARRAY(PartSet) kinds; /* the sets of known parts that have been met */
    Index files;
    uint32_t *slots; /* a hash table of places in `games`, plus one */
    size_t slot_count;
    size_t slots_used;
    bool failed; /* for lack of memory */
} Duplicates;

/* All but the game's place. It needs no table, so threads can make it at once. */
SeenGame duplicates_describe(const Record *record, const Verdict *verdict, FoldText *fold,
                             Buffer *scratch);
/* The first copy of the game, which holds until the next call. If there is none, the game is kept,
 * and the result is NULL. */
const SeenGame *duplicates_meet(Duplicates *duplicates, SeenGame game, const char *file);
void duplicates_free(Duplicates *duplicates);

#endif
