/* Finds games that were seen before: the same start and moves, on occasions that do not contradict
 * each other. It keeps some 100 bytes for each distinct game, and of the text only the names. */
#ifndef ALICEPGN_RULES_ARCHIVE_DUPLICATES_H
#define ALICEPGN_RULES_ARCHIVE_DUPLICATES_H

#include "rules/archive/identity.h"
#include "rules/archive/likeness.h"

typedef struct {
    uint64_t play;
    Occasion occasion;
    uint32_t file; /* a number in `files` */
    uint32_t number;
    uint32_t line;
    uint32_t names[2];  /* numbers in `profiles` */
    uint32_t same_play; /* the last game before it with its moves: a place in `games`, plus one */
    bool has_moves;
    bool is_marked; /* for the caller */
} SeenGame;

/* A set of IdentityParts, a bit for each. */
typedef uint8_t PartSet;

/* Start from a zeroed one with `fold` set. */
typedef struct {
    FoldText *fold;
    const Aliases *aliases; /* may be NULL */
    ARRAY(SeenGame) games;
    ARRAY(PartSet) kinds; /* the sets of known parts that have been met */
    Index files;
    Index profiles;
    Index plays;
    ARRAY(uint32_t) last_of_play; /* a place in `games`, plus one */
    Buffer scratch[2];
    uint32_t *slots; /* a hash table of places in `games`, plus one */
    size_t slot_count;
    size_t slots_used;
    bool failed; /* for lack of memory */
} Duplicates;

/* An earlier game that a game repeats. It holds until the next game is met. */
typedef struct {
    SeenGame *first; /* NULL if there is none */
    bool is_sure;    /* else its players' names are only probably the same */
} Repeat;

/* The play and the occasion. It needs no table, so threads can make it at once. */
SeenGame duplicates_describe(const Record *record, const Verdict *verdict, FoldText *fold,
                             Buffer *scratch);
/* The game, which must have its number and line, is kept unless it is surely a repeat. */
Repeat duplicates_meet(Duplicates *duplicates, SeenGame game, const Record *record,
                       const char *file);
void duplicates_free(Duplicates *duplicates);

#endif
