/* FIDE's tie-breaks (Handbook C.07). To add one, write its function in tiebreaks.c and give it a
 * row in TIEBREAKS: the option, the ranking and every output follow that table. */
#ifndef ALICEPGN_RULES_EVENT_TIEBREAKS_H
#define ALICEPGN_RULES_EVENT_TIEBREAKS_H

#include "rules/event/event.h"
#include "rules/verdict/phrase.h"

/* The editions differ in what an unplayed round is worth in a Swiss. */
typedef enum { TIEBREAK_RULES_2026, TIEBREAK_RULES_2024, TIEBREAK_RULES_COUNT } TiebreakRules;
extern const char *const TIEBREAK_RULES_NAMES[TIEBREAK_RULES_COUNT];

/* One of a player's rounds as the tie-breaks see it, or several that are alike. */
typedef struct {
    uint64_t value; /* the opponent's points, or what the rules put in their place */
    uint64_t score;
    uint64_t times;
    bool played; /* over the board */
    bool as_black;
    bool has_value;
    bool voluntarily_unplayed;
} RatedRound;

typedef ARRAY(RatedRound) RatedRounds;

typedef struct {
    const char *name;
    const char *heading;
    const char *meaning;
    /* In hundredths. NULL for direct encounter, which depends on who else is level. */
    uint64_t (*value)(const RatedRounds *rounds);
    bool only_for_swiss;
} Tiebreak;

/* The last row has no name. */
extern const Tiebreak TIEBREAKS[];

typedef struct {
    const Tiebreak *items[MOST_TIEBREAKS];
    size_t count;
} TiebreakList;

/* Reads names like "bh-c1,sb,de". Returns what is wrong, or an empty phrase. */
Phrase tiebreaks_read(TiebreakList *list, Slice names);

uint64_t tiebreak_buchholz(const RatedRounds *rounds);
uint64_t tiebreak_sonneborn_berger(const RatedRounds *rounds);

/* rated_rounds.c: how many rounds the player has a result in. A game without a round is one of its
 * own. */
uint32_t rounds_attended(const Event *event, const Player *player);
/* Needs the player's points. */
uint64_t adjusted_points(const Event *event, const Player *player);
/* Needs everybody's adjusted points. False if memory ran out. */
bool rate_rounds(RatedRounds *rounds, const Event *event, const Player *player,
                 TiebreakRules rules);

#endif
