/* The tags in which a PGN file carries all that an official list says of the standings, so that the
 * file alone gives the same ones. docs/tournaments.md describes them; event_tags_read.c reads them.
 */
#ifndef ALICEPGN_RULES_EVENT_EVENT_TAGS_H
#define ALICEPGN_RULES_EVENT_EVENT_TAGS_H

#include "rules/event/tournament.h"

/* A tag for a side comes in two, and adding a Color to the first gives that side's. */
typedef enum {
    EVENT_TAG_POINTS, /* the others are believed only beside this one, but for the ratings */
    EVENT_TAG_TYPE,
    EVENT_TAG_ROUNDS,
    EVENT_TAG_TIEBREAKS,
    EVENT_TAG_TIEBREAK_RULES,
    EVENT_TAG_UNPLAYED,
    EVENT_TAG_WHITE_NUMBER,
    EVENT_TAG_BLACK_NUMBER,
    EVENT_TAG_WHITE_POINTS,
    EVENT_TAG_BLACK_POINTS,
    EVENT_TAG_WHITE_ADJUSTMENT,
    EVENT_TAG_BLACK_ADJUSTMENT,
    EVENT_TAG_WHITE_ELO,
    EVENT_TAG_BLACK_ELO,
    EVENT_TAG_COUNT,
} EventTagId;

extern const char *const EVENT_TAG_NAMES[EVENT_TAG_COUNT];
/* The values of EventType, as ChessBase has them. */
extern const char *const EVENT_TYPES[SYSTEM_COUNT];

/* What the standard tags cannot tell from a game, or from the bye of an odd player. */
typedef enum {
    UNPLAYED_NOT,
    UNPLAYED_FORFEIT,
    UNPLAYED_COLOURLESS,
    UNPLAYED_GRANTED_BYE,
    UNPLAYED_DOUBLE_LOSS, /* over the board; standard PGN has only "*" for its "0-0" */
    UNPLAYED_COUNT
} Unplayed;
extern const char *const UNPLAYED_NAMES[UNPLAYED_COUNT];

typedef struct {
    const char *name;
    Phrase value;
} EventTag;

/* There is also room for Black, Result and Termination. */
enum { MOST_EVENT_TAGS = EVENT_TAG_COUNT + 3 };

typedef struct {
    EventTag items[MOST_EVENT_TAGS];
    size_t count;
} EventTags;

/* For the record of a pairing of `options->list`. The caller adds Event, Round and White, and Black
 * unless the pairing is a bye. */
EventTags event_tags_of(const TournamentOptions *options, const Pairing *pairing);
/* [Counted "no"] keeps a record out of the standings. */
#define COUNTED_TAG "Counted"
bool record_is_uncounted(const Record *record);
/* Whether a record must lose its own tag of this name even if event_tags_of gives none. Those that
 * it gives always replace the record's. */
bool event_tags_replace(Slice name);

#endif
