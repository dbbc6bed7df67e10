/* FIDE's tie-breaks (Handbook C.07). To add one, write its function in tiebreaks.c and give it a
 * row in TIEBREAKS: the option, the ranking and every output follow that table. */
#ifndef ALICEPGN_RULES_EVENT_TIEBREAKS_H
#define ALICEPGN_RULES_EVENT_TIEBREAKS_H

#include "rules/event/event.h"
#include "rules/verdict/phrase.h"

extern const char *const TIEBREAK_RULES_NAMES[TIEBREAK_RULES_COUNT];

/* One of a player's rounds as the tie-breaks see it, or several that are alike. */
typedef struct {
    int64_t value; /* the opponent's points, or what the rules put in their place */
    int64_t score;
    int64_t times;
    int64_t rounds_held; /* after how many rounds its score is part of the total, over all times */
    int64_t rating;      /* the opponent's, or 0 if anybody in the event is unrated */
    bool played;         /* over the board */
    bool as_black;
    bool worth_a_win;
    bool has_value;
    bool against_upper_half;   /* the opponent has at least half of the possible points */
    bool elected;              /* the player was there to play it */
    bool voluntarily_unplayed; /* only in a Swiss */
} RatedRound;

typedef ARRAY(RatedRound) RatedRounds;

/* What a round adds to a tie-break. */
typedef int64_t RoundMeasure(const RatedRound *round);

struct Tiebreak {
    const char *name;
    const char *code; /* as FIDE spells it */
    const char *heading;
    const char *meaning; /* NULL if the heading says it */
    /* In hundredths. NULL for direct encounter, which depends on who else is level. It may change
     * the rounds. */
    int64_t (*value)(RatedRounds *rounds, const Tiebreak *tiebreak);
    int64_t (*plain_value)(const Player *player); /* in its place, for one that is not FIDE's */
    RoundMeasure *measure;
    const char *definition; /* for `explain`; NULL if the meaning says it all */
    uint8_t cuts_low;       /* how many rounds it leaves out */
    uint8_t cuts_high;
    bool only_for_swiss;
    bool needs_ratings;
};

/* The last row has no name. */
extern const Tiebreak TIEBREAKS[];

/* What ranks the players after their points: the chosen tie-breaks, or else the plain ones. The
 * ranks, the table's columns and its legend all come from this list. */
const TiebreakList *event_criteria(const Event *event);

/* Reads names like "bh-c1,sb,de" or "PTS,BH/C1,SB,DE". Returns what is wrong, or an empty phrase.
 * The list then holds those that stand before the wrong one. */
Phrase tiebreaks_read(TiebreakList *list, Slice names);
/* The list's count if it lacks the tie-break. */
size_t tiebreaks_find(const TiebreakList *list, const Tiebreak *tiebreak);
bool tiebreaks_equal(const TiebreakList *one, const TiebreakList *other);
/* "PTS,BH/C1,SB,DE" */
Phrase tiebreaks_text(const TiebreakList *list);

int64_t tiebreak_buchholz(const RatedRounds *rounds);
int64_t tiebreak_sonneborn_berger(const RatedRounds *rounds);

/* rated_rounds.c: how many rounds the player has a result in. A game without a round is one of its
 * own. */
uint32_t rounds_attended(const Event *event, const Player *player);
/* What a round without a result is worth. */
int64_t points_for_absence(const Event *event);
/* Needs the player's points. */
int64_t adjusted_points(const Event *event, const Player *player);
/* Needs everybody's adjusted points. False if memory ran out. */
bool rate_rounds(RatedRounds *rounds, const Event *event, const Player *player);

#endif
