/* Warns of players who are probably one. Every name's fingerprints go into one sorted array, where
 * names that may be alike fall next to each other. Each is then compared with only the first few of
 * its run, so the time grows with the number of names, not with the number of pairs. */
#include "rules/event/likeness.h"
#include "rules/event/steps.h"

#include <stdlib.h>

enum { MOST_COMPARED = 6 };

typedef struct {
    uint32_t hash;
    uint32_t is_short : 1;
    uint32_t player : 31;
} Print;

typedef struct {
    size_t start; /* of the name's form, in the search's `forms` */
    size_t length;
    uint32_t twin; /* the player whom this one is probably, or NOBODY */
} Suspect;

typedef struct {
    Tournament *tournament;
    Event *event;
    Suspect *suspects; /* numbered like the players */
    Buffer forms;
    ARRAY(Print) prints;
} NameSearch;

static Slice form_of(const NameSearch *search, uint32_t player) {
    const Suspect *const suspect = &search->suspects[player];
    return (Slice){buffer_slice(&search->forms).data + suspect->start, suspect->length};
}

static void add_prints(NameSearch *search, uint32_t player) {
    Tournament *const tournament = search->tournament;
    const size_t start = search->forms.length;
    Fingerprint prints[MOST_FINGERPRINTS];
    likeness_add_form(&search->forms,
                      tournament_text(tournament, search->event->players.items[player].name),
                      tournament->options.fold, &tournament->scratch);
    search->suspects[player] = (Suspect){start, search->forms.length - start, NOBODY};
    const size_t count = likeness_fingerprints(form_of(search, player), prints);
    tournament->failed |=
        search->forms.failed || tournament->scratch.failed || !ARRAY_RESERVE(search->prints, count);
    for (size_t i = 0; i < count && !tournament->failed; i++) {
        search->prints.items[search->prints.count++] =
            (Print){prints[i].hash, prints[i].is_short & 1U, player & INT32_MAX};
    }
}

/* Short names lead their run, since each may stand for any of the full ones. */
static int compare_prints(const void *one, const void *other) {
    const Print *const a = one;
    const Print *const b = other;
    if (a->hash != b->hash) {
        return a->hash < b->hash ? -1 : 1;
    }
    if (a->is_short != b->is_short) {
        return a->is_short ? -1 : 1;
    }
    return (a->player > b->player) - (a->player < b->player);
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
        if (pairing_opponent(pairing, rarer) == busier ||
            is_booked(search->tournament, event, busier, pairing->round)) {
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

/* A table repeats each name in every round, so it can be misspelt there as in a record. The warning
 * goes to the rarer spelling. */
static void compare_in_table(const NameSearch *search, uint32_t one, uint32_t other) {
    const Player *const players = search->event->players.items;
    const bool suspects_one = players[one].results.count < players[other].results.count;
    Suspect *const suspect = &search->suspects[suspects_one ? one : other];
    if (suspect->twin == NOBODY && likeness_holds(form_of(search, one), form_of(search, other)) &&
        !are_listed_together(search->event, &players[one], &players[other])) {
        suspect->twin = suspects_one ? other : one;
    }
}

/* The warning goes to the name that the official list lacks, or else to the later one. Two names
 * that a TRF has are two people. */
static void compare(const NameSearch *search, uint32_t one, uint32_t other) {
    const Player *const players = search->event->players.items;
    const bool has_list = search->event->follows_list;
    const uint32_t first_entrant = search->event->first_entrant;
    if (has_list && !search->tournament->options.list->is_trf && one != other &&
        one >= first_entrant && other >= first_entrant) {
        compare_in_table(search, one, other);
        return;
    }
    const bool one_is_listed = has_list && players[one].listed_name != NOBODY;
    const bool other_is_listed = has_list && players[other].listed_name != NOBODY;
    const bool suspects_one = other_is_listed || (!one_is_listed && one > other);
    Suspect *const suspect = &search->suspects[suspects_one ? one : other];
    if (one == other || (one_is_listed && other_is_listed) || suspect->twin != NOBODY) {
        return;
    }
    if (likeness_holds(form_of(search, one), form_of(search, other)) &&
        !are_seen_together(search, one, other)) {
        suspect->twin = suspects_one ? other : one;
    }
}

static void compare_runs(const NameSearch *search) {
    const Print *const prints = search->prints.items;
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
                   store_quote(tournament, players[i].name).text,
                   store_quote(tournament, players[twin].name).text,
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
    if (search.prints.count && !tournament->failed) {
        qsort(search.prints.items, search.prints.count, sizeof(Print), compare_prints);
        compare_runs(&search);
        report_twins(&search);
    }
    free(search.suspects);
    free(search.prints.items);
    buffer_free(&search.forms);
}
