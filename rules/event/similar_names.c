/* Warns of players who are probably one. Every name's fingerprints go into one sorted array, where
 * names that may be alike fall next to each other. Each is then compared with only the first few of
 * its run, so the time grows with the number of names, not with the number of pairs. */
#include "rules/event/likeness.h"
#include "rules/event/steps.h"
#include "rules/verdict/order.h"

#include <stdlib.h>

enum { MOST_COMPARED = 6 };

typedef struct {
    Slice form;
    uint32_t twin; /* the player whom this one is probably, or NOBODY */
} Suspect;

typedef struct {
    Tournament *tournament;
    Event *event;
    Suspect *suspects; /* numbered like the players */
    ARRAY(Fingerprint) prints;
} NameSearch;

static void add_prints(NameSearch *search, uint32_t player) {
    Tournament *const tournament = search->tournament;
    Buffer *const form = buffer_cleared(&tournament->key);
    Fingerprint prints[MOST_FINGERPRINTS];
    likeness_add_form(form, search->event->players.items[player].name, tournament->options.fold,
                      &tournament->scratch);
    tournament->failed |= form->failed || tournament->scratch.failed;
    search->suspects[player] = (Suspect){store_text(tournament, buffer_slice(form)), NOBODY};
    const size_t count = likeness_fingerprints(search->suspects[player].form, prints);
    for (size_t i = 0; i < count; i++) {
        prints[i].player = player & INT32_MAX;
        tournament->failed |= !ARRAY_PUSH(search->prints, prints[i]);
    }
}

/* Short names lead their run, since each may stand for any of the full ones. */
static int compare_prints(const void *one, const void *other) {
    const Fingerprint *const a = one;
    const Fingerprint *const b = other;
    return order_then(compare_numbers(a->hash, b->hash),
                      order_then(compare_numbers(b->is_short, a->is_short),
                                 compare_numbers(a->player, b->player)));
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

/* The warning goes to the name that the official list lacks, or else to the later one. Two names
 * that a TRF has are two people. But a table repeats each name in every round, so it can be
 * misspelt there as in a record, and then the warning goes to the rarer spelling. */
static void compare(const NameSearch *search, uint32_t one, uint32_t other) {
    const Event *const event = search->event;
    const Player *const a = &event->players.items[one];
    const Player *const b = &event->players.items[other];
    const bool one_is_listed = event->follows_list && a->listed_name != NOBODY;
    const bool other_is_listed = event->follows_list && b->listed_name != NOBODY;
    const bool in_table = event->follows_list && !search->tournament->options.list->is_trf &&
                          one >= event->first_entrant && other >= event->first_entrant;
    const bool suspects_one = in_table ? a->results.count < b->results.count
                                       : other_is_listed || (!one_is_listed && one > other);
    Suspect *const suspect = &search->suspects[suspects_one ? one : other];
    if (one == other || (one_is_listed && other_is_listed && !in_table) ||
        suspect->twin != NOBODY ||
        !likeness_holds(search->suspects[one].form, search->suspects[other].form)) {
        return;
    }
    if (in_table ? !are_listed_together(event, a, b) : !are_seen_together(search, one, other)) {
        suspect->twin = suspects_one ? other : one;
    }
}

static void compare_runs(const NameSearch *search) {
    const Fingerprint *const prints = search->prints.items;
    size_t run = 0;
    for (size_t i = 1; i < search->prints.count; i++) {
        run = prints[i].hash == prints[run].hash ? run : i;
        for (size_t earlier = run; earlier < i && earlier < run + MOST_COMPARED; earlier++) {
            compare(search, prints[earlier].player, prints[i].player);
        }
    }
}

static void report_twins(const NameSearch *search) {
    Tournament *const tournament = search->tournament;
    const Player *const players = search->event->players.items;
    for (size_t i = 0; i < search->event->players.count && !tournament->failed; i++) {
        const uint32_t twin = search->suspects[i].twin;
        if (twin == NOBODY) {
            continue;
        }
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
                         .suspects = calloc(event->players.count + 1, sizeof(Suspect))};
    tournament->failed |= !search.suspects;
    for (uint32_t player = 0; player < event->players.count && !tournament->failed; player++) {
        add_prints(&search, player);
    }
    if (!tournament->failed) {
        ARRAY_SORT(search.prints, compare_prints);
        compare_runs(&search);
        report_twins(&search);
    }
    free(search.suspects);
    free(search.prints.items);
}
