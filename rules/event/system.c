/* Tells an event's system from who met whom. Everybody meets in a round robin, no pair meets again
 * in a Swiss, and a match is the same pairs again and again. */
#include "rules/event/steps.h"

#include <stdlib.h>

const char *const SYSTEM_NAMES[SYSTEM_COUNT] = {"", "swiss", "round-robin", "match"};

typedef struct {
    uint64_t pairs; /* of players who met */
    uint64_t games;
    uint32_t most_meetings; /* of one pair */
    bool has_half_byes;
} Meetings;

/* `met` has a zero for each player, before and after. */
static void count_meetings(const Event *event, uint32_t player, uint32_t *met, Meetings *meetings) {
    const Player *const entrant = &event->players.items[player];
    for (size_t i = 0; i < entrant->results.count; i++) {
        const Pairing *const pairing = &player_result(event, entrant, i)->pairing;
        const uint32_t opponent = pairing_opponent(pairing, player);
        if (opponent == NOBODY) {
            meetings->has_half_byes |= pairing->scores[WHITE] == HALF_POINT;
        } else if (opponent > player) {
            meetings->games++;
            meetings->pairs += met[opponent]++ == 0;
            if (met[opponent] > meetings->most_meetings) {
                meetings->most_meetings = met[opponent];
            }
        }
    }
    for (size_t i = 0; i < entrant->results.count; i++) {
        const uint32_t opponent =
            pairing_opponent(&player_result(event, entrant, i)->pairing, player);
        if (opponent != NOBODY) {
            met[opponent] = 0;
        }
    }
}

static bool has_disputes(const Event *event) {
    for (size_t i = 0; i < event->encounters.count; i++) {
        if (event->encounters.items[i].disputed) {
            return true;
        }
    }
    return false;
}

/* Six players, five rounds and 14 of the 15 pairs: a round robin with a sheet missing. Five players
 * in four rounds may well be a Swiss, since their round robin takes five. */
static bool is_round_robin_with_gaps(const Event *event, uint64_t players, const Meetings *met) {
    const uint64_t rounds_needed = players % 2 ? players : players - 1;
    const uint64_t all_pairs = players * (players - 1) / 2;
    return event->rounds >= rounds_needed && met->pairs * 3 >= all_pairs * 2 && !met->has_half_byes;
}

System tell_system(Tournament *tournament, const Event *event) {
    const uint64_t players = event->players.count - event->first_entrant;
    uint32_t *const met = calloc(event->players.count + 1, sizeof *met);
    Meetings meetings = {0};
    if (!met) {
        tournament->failed = true;
        return SYSTEM_SWISS;
    }
    for (uint32_t player = event->first_entrant; player < event->players.count; player++) {
        count_meetings(event, player, met, &meetings);
    }
    free(met);
    /* Where records were set aside as conflicts, it would be untrue that every game counts. */
    const bool may_be_match = event->follows_list || event->has_tags || !has_disputes(event);
    if (may_be_match && players == 2 && meetings.most_meetings > 1) {
        return SYSTEM_MATCH;
    }
    /* A Swiss with double rounds pairs two players twice, but never more often. A round robin may,
     * but its pairs are at most one cycle apart. */
    if (may_be_match && meetings.most_meetings > 2 &&
        meetings.games <= meetings.pairs * (meetings.most_meetings - 1)) {
        return SYSTEM_MATCH;
    }
    if (meetings.pairs * 2 + players == players * players) {
        return SYSTEM_ROUND_ROBIN;
    }
    if (is_round_robin_with_gaps(event, players, &meetings)) {
        return SYSTEM_ROUND_ROBIN;
    }
    return may_be_match && meetings.most_meetings > 2 ? SYSTEM_MATCH : SYSTEM_SWISS;
}
