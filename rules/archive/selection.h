/* Which games a run takes. Every condition must hold. Those on a game's number and tags are tested
 * before the replay, so a game that they leave out costs little. */
#ifndef ALICEPGN_RULES_ARCHIVE_SELECTION_H
#define ALICEPGN_RULES_ARCHIVE_SELECTION_H

#include "rules/archive/names.h"
#include "rules/read/game.h"
#include "rules/read/settings.h"
#include "rules/verdict/phrase.h"

typedef struct {
    uint64_t first;
    uint64_t last;
} NumberRange;

typedef enum { SIDE_WHITE = 1, SIDE_BLACK = 2, SIDE_EITHER = 3 } Sides;

typedef struct {
    Sides sides;
    Buffer words; /* folded, each with a space before and after it */
} NameCondition;

typedef enum { ORDER_LESS = 1, ORDER_EQUAL = 2, ORDER_GREATER = 4, ORDER_CONTAINS = 8 } Order;

typedef struct {
    Slice name;
    TagId id;
    unsigned orders; /* those between the tag and `value` that meet the condition */
    Slice value;
    Buffer folded;
} TagCondition;

typedef struct {
    Position position;
    bool has_turn;
} WantedPosition;

/* Start from a zeroed one with `fold` set. Texts that are handed in must outlive it. */
typedef struct {
    FoldText *fold;
    ARRAY(NumberRange) numbers; /* any of them */
    ARRAY(NameCondition) names;
    ARRAY(TagCondition) tags;

    unsigned statuses;        /* a bit for each that is wanted; 0 for any */
    unsigned endings;         /* likewise */
    ARRAY(CodeSet) findings;  /* one of each set */
    ARRAY(NumberRange) plies; /* all of them */
    ARRAY(Move) opening;
    ARRAY(WantedPosition) positions;
} Selection;

/* These return what is wrong with the text, or an empty phrase. */
/* "1,5,9-11" or "3-". It replaces an earlier list. */
Phrase selection_set_numbers(Selection *selection, Slice list);
Phrase selection_set_plies(Selection *selection, Slice list);
Phrase selection_add_name(Selection *selection, Sides sides, Slice name);
/* "Date<2015" */
Phrase selection_add_tag(Selection *selection, Slice condition);
Phrase selection_add_endings(Selection *selection, Slice list);
Phrase selection_add_findings(Selection *selection, Slice list);
Phrase selection_add_position(Selection *selection, Slice fen);
/* The moves are read from the usual start, under `options`. */
Phrase selection_set_opening(Selection *selection, Slice moves, const JudgeOptions *options);
void selection_free(Selection *selection);

bool selection_takes_all(const Selection *selection);

/* Each thread needs its own. A failure shows in the buffers. */
typedef struct {
    Buffer value;
    Buffer folded;
} SelectionScratch;

/* The test before the replay, and the one after it. */
bool selection_takes_record(const Selection *selection, const Game *game,
                            SelectionScratch *scratch);
bool selection_takes_verdict(const Selection *selection, const Game *game);

/* The value of the first tag of that name, in any letter case; or empty. It may live in `scratch`.
 */
Slice selection_tag_value(const Record *record, Slice name, Buffer *scratch);
/* Replaces the content of `out` with the folded words of a name, as NameCondition has them. */
void selection_words(Buffer *out, Slice name, FoldText *fold);

#endif
