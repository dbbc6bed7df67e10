/* Finds the games that are the two players' sheets of one game. */
#ifndef ALICEPGN_RULES_REPAIR_PARTNERS_H
#define ALICEPGN_RULES_REPAIR_PARTNERS_H

#include "rules/archive/identity.h"
#include "rules/archive/likeness.h"
#include "rules/read/game.h"
#include "rules/repair/written_line.h"

typedef struct KeptSheet {
    WrittenLine line;
    size_t file;       /* its number in `files` */
    uint64_t number;   /* within that file */
    uint64_t event;    /* a hash of that tag as it is written, or 0 */
    uint64_t declared; /* by declared_pair */
    bool is_single;    /* its tag says that it has no partner */
    Occasion occasion;
    size_t names[2]; /* White's and Black's: the numbers of their profiles in `names` */
    const struct KeptSheet *partner;
} KeptSheet;

/* Start from a zeroed one with `fold` set. Add every game, pair them, and then look them up. */
typedef struct {
    FoldText *fold;
    const Aliases *aliases; /* may be NULL */
    ARRAY(KeptSheet) sheets;
    size_t pairs;
    Index files;
    Index names;
    Index places; /* of the sheets, by file and number */
    Buffer scratch[2];
} Partners;

/* Two games with the same value in this tag are a pair, whatever else they say. A game with the
 * value "none" is of no pair. */
#define PAIR_TAG "SheetPair"
/* A hash of the value; 0 if there is none, or it is "none". */
uint64_t declared_pair(const Record *record);

/* These two return false if memory ran out. */
bool partners_add(Partners *partners, const Game *game);
bool partners_match(Partners *partners);
/* The game's sheet if it has a partner, else NULL. Threads may call it at once. */
const KeptSheet *partners_find(const Partners *partners, const Game *game);
void partners_free(Partners *partners);

/* The sheet that was read first is the one to be repaired. */
static inline bool kept_sheet_is_second(const KeptSheet *sheet) {
    return sheet->partner < sheet;
}

/* Whether it names a player or round that its partner does not. */
static inline bool kept_sheet_knows_more(const KeptSheet *sheet) {
    const uint32_t *const mine = sheet->occasion.parts;
    const uint32_t *const theirs = sheet->partner->occasion.parts;
    return (mine[PART_WHITE] && !theirs[PART_WHITE]) || (mine[PART_BLACK] && !theirs[PART_BLACK]) ||
           (mine[PART_ROUND] && !theirs[PART_ROUND]);
}

#endif
