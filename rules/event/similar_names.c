/* Warns of players who are probably one: their names are alike, and nothing shows them to be two.
 */
#include "rules/event/steps.h"

#include <stdlib.h>

/* An archive may put all its players in one event, so the bound is tighter than a list's. */
enum { MOST_BEARERS = 12 };

typedef struct {
    Tournament *tournament;
    Event *event;
    Roster names;
    Numbers bearers; /* the last player of each name, who is the list's if that has the name */
    uint32_t *twins; /* for each player: the one whom they probably are, plus one; or 0 */
} NameSearch;

static void add_name(NameSearch *search, uint32_t player) {
    Tournament *const tournament = search->tournament;
    Buffer *const profile = buffer_cleared(&tournament->scratch);
    name_add_profile(profile, search->event->players.items[player].name, tournament->options.fold,
                     tournament->options.aliases);
    const size_t name = roster_add(&search->names, buffer_slice(profile));
    if (name < search->bearers.count) {
        search->bearers.items[name] = player;
    } else {
        tournament->failed |= name == INDEX_NONE || !ARRAY_PUSH(search->bearers, player);
    }
    tournament->failed |= profile->failed;
}

/* Whether they meet, or both have a record in one round. */
static bool are_seen_together(const NameSearch *search, uint32_t one, uint32_t other) {
    const Event *const event = search->event;
    const bool has_fewer =
        event->players.items[one].encounters.count < event->players.items[other].encounters.count;
    const uint32_t rarer = has_fewer ? one : other;
    const uint32_t busier = has_fewer ? other : one;
    const Numbers *const records = &event->players.items[rarer].encounters;
    for (size_t i = 0; i < records->count; i++) {
        const Pairing *const pairing = &event->encounters.items[records->items[i]].pairing;
        const StoreKey booking = {KEY_BOOKING, .numbers = {busier, pairing->round}};
        if (pairing_opponent(pairing, rarer) == busier ||
            store_has(search->tournament, event, booking)) {
            return true;
        }
    }
    return false;
}

/* Whether both have a line in one round of the official list. Their results are in order. */
static bool are_listed_together(const Event *event, const Player *one, const Player *other) {
    size_t at = 0;
    for (size_t i = 0; i < one->results.count; i++) {
        const uint32_t round = player_result(event, one, i)->pairing.round;
        while (at < other->results.count &&
               player_result(event, other, at)->pairing.round < round) {
            at++;
        }
        if (at < other->results.count && player_result(event, other, at)->pairing.round == round) {
            return true;
        }
    }
    return false;
}

/* Suspects `other` of being `one`, if it is the name that the official list lacks, or else the
 * later. Two names that a TRF has are two people. But a table repeats each name in every round, so
 * it can be misspelt there as in a record, and then the rarer spelling is suspected. */
static void compare(const NameSearch *search, uint32_t one, uint32_t other) {
    const Event *const event = search->event;
    const Player *const a = &event->players.items[one];
    const Player *const b = &event->players.items[other];
    const bool one_is_listed = event->follows_list && a->listed_name != NOBODY;
    const bool other_is_listed = event->follows_list && b->listed_name != NOBODY;
    const bool in_table = event->follows_list && !search->tournament->options.list->is_trf &&
                          one >= event->first_entrant && other >= event->first_entrant;
    bool is_suspect = !other_is_listed && (one_is_listed || other > one);
    if (in_table) {
        is_suspect = b->results.count < a->results.count ||
                     (b->results.count == a->results.count && other > one);
    }
    if (is_suspect && !search->twins[other] &&
        !(in_table ? are_listed_together(event, a, b) : are_seen_together(search, one, other))) {
        search->twins[other] = one + 1;
    }
}

static void compare_alike(const NameSearch *search, size_t name) {
    Numbers *const found = &search->tournament->found;
    const uint32_t *const bearers = search->bearers.items;
    search->tournament->failed |= !roster_find_alike(
        &search->names, roster_profile(&search->names, name), MOST_BEARERS, found);
    for (size_t i = 0; i < found->count && !search->tournament->failed; i++) {
        compare(search, bearers[found->items[i]], bearers[name]);
    }
}

static void report_twins(const NameSearch *search) {
    Tournament *const tournament = search->tournament;
    const Player *const players = search->event->players.items;
    for (size_t i = 0; i < search->event->players.count && !tournament->failed; i++) {
        if (!search->twins[i]) {
            continue;
        }
        const uint32_t twin = search->twins[i] - 1;
        const bool is_in_list = players[i].first_encounter == NO_ENCOUNTER;
        const bool only_twin_is = !is_in_list && players[twin].first_encounter == NO_ENCOUNTER;
        const Phrase message =
            phrase("'%s' is probably '%s'%s; they count as two players until spelled alike",
                   phrase_quote(players[i].name).text, phrase_quote(players[twin].name).text,
                   only_twin_is ? " of the official list" : ", who never plays in the same round");
        if (!is_in_list) {
            raise_at_encounter(tournament, search->event, players[i].first_encounter,
                               CODE_SIMILAR_NAMES, message);
        } else if (players[i].results.count) {
            raise_at_listed(tournament, search->event, players[i].results.items[0],
                            CODE_SIMILAR_NAMES, message);
        }
    }
}

void warn_of_similar_names(Tournament *tournament, Event *event) {
    NameSearch search = {.tournament = tournament,
                         .event = event,
                         .twins = calloc(event->players.count + 1, sizeof(uint32_t))};
    tournament->failed |= !search.twins;
    for (uint32_t player = 0; player < event->players.count && !tournament->failed; player++) {
        add_name(&search, player);
    }
    roster_close(&search.names);
    tournament->failed |= search.names.failed;
    for (size_t name = 0; name < search.bearers.count && !tournament->failed; name++) {
        compare_alike(&search, name);
    }
    report_twins(&search);
    free(search.twins);
    free(search.bearers.items);
    roster_free(&search.names);
}
