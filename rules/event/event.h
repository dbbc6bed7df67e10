/* One event: the records that name it, its players, and the pairings that its standings follow.
 * Its texts belong to the tournament. */
#ifndef ALICEPGN_RULES_EVENT_EVENT_H
#define ALICEPGN_RULES_EVENT_EVENT_H

#include "rules/archive/roster.h"
#include "rules/event/scoring.h"
#include "rules/read/game.h"

/* The indices into an event's `encounters` and `results` that stand for none. */
#define NO_ENCOUNTER UINT32_MAX
#define NO_RESULT UINT32_MAX

enum { MOST_TIEBREAKS = 20 };

/* The editions differ in what an unplayed round is worth in a Swiss. */
typedef enum { TIEBREAK_RULES_2026, TIEBREAK_RULES_2024, TIEBREAK_RULES_COUNT } TiebreakRules;

typedef struct Tiebreak Tiebreak;

typedef struct {
    const Tiebreak *items[MOST_TIEBREAKS];
    size_t count;
    bool is_chosen;    /* so even an empty list stands in place of the plain tie-breaks */
    bool is_cut_short; /* its text went on, with a name that could not be taken */
    Slice stopped_before;
} TiebreakList;

typedef enum {
    SYSTEM_UNSTATED,
    SYSTEM_SWISS,
    SYSTEM_ROUND_ROBIN,
    SYSTEM_MATCH,
    SYSTEM_COUNT
} System;
extern const char *const SYSTEM_NAMES[SYSTEM_COUNT];

/* What a list, or the tags of a record, say of how an event is scored and ranked. */
typedef struct {
    System system;
    Scoring scoring;
    Slice tiebreaks; /* as written */
    TiebreakRules rules;
    uint32_t rounds; /* played so far, or NO_ROUND */
} Regulations;

/* A finding that outlives its game. It has no detail, scene or record. */
typedef struct {
    Report report;
    uint32_t encounter;
} KeptReport;

/* What is kept of one record. */
typedef struct {
    Report place; /* its first line, as a finding that has no message yet */
    Slice round;  /* as written, like `names` */
    Slice names[2];
    Outcome result;
    Status status;
    Pairing pairing;
    Color bye_side;      /* the side on which a bye's record names its player */
    uint64_t identity;   /* of its start and moves */
    uint32_t listed;     /* the official list's result that it is matched with, or NO_RESULT */
    uint32_t numbers[2]; /* that tell each player from a namesake, or 0 */
    bool has_moves;
    bool is_official; /* it has the tags of event_tags.h */
    bool counted;     /* it is no repeat, has its players, and is in any official list */
    bool disputed;    /* another record, or the official list, contradicts it */
} Encounter;

/* A pairing that the standings follow, and the record of it if there is one. */
typedef struct {
    Pairing pairing;
    uint32_t encounter;
} Result;

/* Scores are in hundredths of a point. */
typedef struct {
    Slice name;
    uint32_t first_encounter; /* NO_ENCOUNTER for a player taken from the official list */
    uint32_t listed_name;     /* the number of this name in the official list, or NOBODY */
    Numbers encounters;       /* the records that are no repeats */
    Numbers results;          /* in the order of the rounds */

    uint32_t rank;
    uint32_t row;       /* in the standings, from 0 */
    uint32_t games;     /* against an opponent, with forfeits */
    uint32_t rating;    /* or 0 */
    int64_t adjustment; /* the sum of the penalties and bonuses */
    int64_t points;
    int64_t adjusted_points;  /* what the player is worth to their opponents' tie-breaks */
    int64_t sonneborn_berger; /* these two take no account of unplayed rounds */
    int64_t buchholz;
    int64_t tiebreaks[MOST_TIEBREAKS]; /* in the order of event_criteria */
} Player;

typedef struct {
    Slice name;
    Slice site;      /* these three are empty until a record gives them */
    Slice first_day; /* "2026.03.07", or any text that the official list has for it */
    Slice last_day;
    ARRAY(Encounter) encounters;
    ARRAY(Player) players;
    ARRAY(KeptReport) findings;
    bool has_tags; /* some record is official; the first such gives the next two */
    uint32_t tagged_encounter;
    Regulations tagged;

    /* The rest is settled by tournament_finish. */
    bool follows_list;
    uint32_t first_entrant; /* the players from this one on are in the standings */
    System system;
    Scoring scoring;
    TiebreakList tiebreaks;
    TiebreakRules rules;
    bool all_rated;
    uint32_t rounds;
    ARRAY(Pairing) advance_byes; /* for later rounds, so they do not count yet */
    ARRAY(Result) results;       /* in the order of the rounds */
    Numbers standings;           /* the players, best first */
    bool differs_from_fide;      /* unplayed rounds change Buchholz or Sonneborn-Berger */
} Event;

static inline const Result *player_result(const Event *event, const Player *player, size_t index) {
    return &event->results.items[player->results.items[index]];
}

static inline const Player *player_in_row(const Event *event, size_t row) {
    return &event->players.items[event->standings.items[row]];
}

static inline uint32_t player_number(const Event *event, const Player *player) {
    return (uint32_t)(player - event->players.items);
}

#endif
