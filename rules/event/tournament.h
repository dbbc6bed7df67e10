/* Games gathered into events: standings, and the findings that take more than one game. */
#ifndef ALICEPGN_RULES_EVENT_TOURNAMENT_H
#define ALICEPGN_RULES_EVENT_TOURNAMENT_H

#include "rules/judge/phrase.h"
#include "rules/judge/verdict.h"

#define NOBODY UINT32_MAX

/* Texts are numbers in the tournament's `texts`. */
typedef uint32_t TextId;

typedef struct {
    TextId file;
    uint64_t number;
    uint64_t line;
    TextId round;
    TextId names[2]; /* by colour, as written */
    uint32_t players[2];
    Outcome result;
    Status status;
    bool forfeit;
    bool counted; /* it is no repeat, and has two different, known players */
    uint64_t moves_hash;
} Encounter;

/* Scores are in hundredths of a point. */
typedef struct {
    TextId name;
    uint32_t rank;
    uint32_t row; /* in the standings, from 0 */
    uint32_t games;
    uint64_t points;
    uint64_t sonneborn_berger;
    uint64_t buchholz;
    ARRAY(uint32_t) encounters; /* those that are counted */
} Player;

typedef struct {
    TextId name;
    ARRAY(Encounter) encounters;
    ARRAY(Player) players;
    ARRAY(uint32_t) standings; /* the players, best first */
} Event;

typedef struct {
    Code code;
    Phrase message;
} CrossFinding;

/* Start from a zeroed one. */
typedef struct {
    Index texts;
    Index event_names; /* numbered like `events` */
    ARRAY(Event) events;
    Index keys;             /* of players, spellings, pairings and bookings */
    ARRAY(uint32_t) values; /* the first player or encounter under each key */
    Buffer key;
    Buffer scratch;
    bool failed;

    /* About the game last added. */
    uint32_t last_event;
    CrossFinding findings[6];
    size_t finding_count;
} Tournament;

/* Both return false if memory ran out. */
bool tournament_add(Tournament *tournament, const Record *record, const Verdict *verdict,
                    const char *file, uint64_t number, uint64_t line);
bool tournament_rank(Tournament *tournament);
/* Equal texts get one id. A failure shows as `failed`. */
TextId tournament_keep_text(Tournament *tournament, Slice text);
void tournament_free(Tournament *tournament);

static inline Slice tournament_text(const Tournament *tournament, TextId text) {
    return index_text(&tournament->texts, text);
}

/* An unfinished game is not played; a forfeit is, even by both. */
static inline bool encounter_is_played(const Encounter *encounter) {
    return encounter->result != OUTCOME_OPEN || encounter->forfeit;
}

static inline Color encounter_side(const Encounter *encounter, uint32_t player) {
    return encounter->players[WHITE] == player ? WHITE : BLACK;
}

/* In hundredths. */
static inline uint64_t encounter_score(const Encounter *encounter, Color side) {
    const Outcome win = side == WHITE ? OUTCOME_WHITE_WINS : OUTCOME_BLACK_WINS;
    return encounter->result == win ? 100 : encounter->result == OUTCOME_DRAW ? 50 : 0;
}

#endif
