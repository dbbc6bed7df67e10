/* Files a record under its players, its pairing and its round. Each of those is a key in the
 * store, so a clash with an earlier record shows as a key that is already taken. */
#include "rules/event/steps.h"
#include "rules/event/trf.h"

#include <inttypes.h>

/* The record in hand, which is the last of its event. */
typedef struct {
    Tournament *tournament;
    Event *event;
    const Report *header;
    Encounter *encounter;
    uint32_t index;
    bool is_listed; /* the official list has its players */
} Filing;

static void report(const Filing *filing, Code code, Phrase message) {
    raise_at(filing->tournament, filing->event, *filing->header, filing->index, code, message);
}

/* Every game of a match counts, whatever its round. */
static bool is_in_match(const Filing *filing) {
    const System chosen = filing->tournament->options.system;
    return (chosen == SYSTEM_UNSTATED ? filing->event->tagged.system : chosen) == SYSTEM_MATCH;
}

/* The earlier record under the key; NULL if this is the first. */
static Encounter *earlier_under(const Filing *filing, StoreKey key) {
    const uint32_t first = store_first(filing->tournament, filing->event, key, filing->index);
    return first == filing->index ? NULL : &filing->event->encounters.items[first];
}

/* Whether the names differ in nothing but case, spacing, accents and "Last, First" order. */
static bool have_one_key(Tournament *tournament, Slice one, Slice other) {
    name_add_key(buffer_cleared(&tournament->key), one, tournament->options.fold);
    name_add_key(buffer_cleared(&tournament->scratch), other, tournament->options.fold);
    return slice_equal(buffer_slice(&tournament->key), buffer_slice(&tournament->scratch));
}

/* Tells of a spelling that is met for the first time, if it is counted as another. */
static void report_spelling(const Filing *filing, Slice name, Slice first_spelling) {
    Tournament *const tournament = filing->tournament;
    const ResultList *const list = tournament->options.list;
    if (!slice_equal(name, first_spelling) && have_one_key(tournament, name, first_spelling)) {
        report(filing, CODE_NAME_SPELLING,
               phrase("'%s' is counted as '%s', spelled differently", phrase_quote(name).text,
                      phrase_quote(first_spelling).text));
    } else if (filing->is_listed && result_list_find(list, name, &tournament->found,
                                                     &tournament->scratch) != NAMES_SAME) {
        const uint32_t listed = listed_name_of(tournament, name);
        if (listed != NOBODY) { /* or else memory has run out */
            report(filing, CODE_MATCHED_NAME,
                   result_list_describe_match(list, name, list->bearers.items[listed]));
        }
    }
}

static uint32_t find_player(const Filing *filing, Color side) {
    const Slice name = filing->encounter->names[side];
    Tournament *const tournament = filing->tournament;
    const TournamentOptions *const options = &tournament->options;
    Event *const event = filing->event;
    /* Two long names may be one in a TRF, which cuts them. */
    const bool goes_by_list = filing->is_listed && text_count_characters(name) <= TRF_NAME.width;
    const uint32_t listed = goes_by_list ? listed_name_of(tournament, name) : NOBODY;
    const Slice meant = name_add_profile(buffer_cleared(&tournament->scratch), name, options->fold,
                                         options->aliases);
    const Slice profile = listed == NOBODY ? buffer_slice(&tournament->scratch)
                                           : roster_profile(&options->list->names, listed);
    const StoreKey key = {KEY_PLAYER, {filing->encounter->numbers[side]}, profile_key(profile)};
    const uint32_t player = store_first(tournament, event, key, (uint32_t)event->players.count);
    if (player == event->players.count) {
        const Player entrant = {.name = meant.length ? store_text(tournament, meant) : name,
                                .first_encounter = filing->index,
                                .listed_name = NOBODY};
        tournament->failed |= !ARRAY_PUSH(event->players, entrant);
    }
    const StoreKey spelling = {KEY_SPELLING, .text = name};
    if (!meant.length && !store_has(tournament, event, spelling) && !tournament->failed) {
        store_first(tournament, event, spelling, player);
        report_spelling(filing, name, event->players.items[player].name);
    }
    return player;
}

/* An earlier record of these two players under the same Round tag. Without a round, only its moves
 * and date tell a second record from a second game. */
static Encounter *earlier_pairing(const Filing *filing) {
    const uint32_t *const players = filing->encounter->pairing.players;
    const Slice round = text_trim(filing->encounter->round);
    if (name_is_known(round)) {
        const Color lower = players[WHITE] < players[BLACK] ? WHITE : BLACK;
        return earlier_under(
            filing, (StoreKey){KEY_PAIRING, {players[lower], players[color_other(lower)]}, round});
    }
    const Slice date = tag_or_unknown(filing->tournament, filing->header->record, TAG_DATE);
    const Slice day = date.data[0] == '?' ? slice_of("") : date;
    return earlier_under(filing,
                         (StoreKey){KEY_GAME_OF_DAY,
                                    {players[WHITE], players[BLACK], filing->encounter->identity},
                                    day});
}

static bool names_a_board(const Encounter *encounter) {
    return text_find_char(encounter->round, '.') < encounter->round.length;
}

/* An earlier record of the same game whose round is spelled otherwise: "1" and "1.1". Forfeits
 * under "1.1" and "1.2" look alike, yet are the two games of a double round. */
static Encounter *earlier_game(const Filing *filing) {
    const Encounter *const encounter = filing->encounter;
    const Pairing *const pairing = &encounter->pairing;
    const StoreKey key = {KEY_GAME_OF_ROUND,
                          .numbers = {pairing->players[WHITE], pairing->players[BLACK],
                                      pairing->round, encounter->identity}};
    Encounter *const first = pairing->round == NO_ROUND ? NULL : earlier_under(filing, key);
    const bool is_double_round = first && !encounter->has_moves && pairing->kind != PAIRING_BYE &&
                                 names_a_board(first) && names_a_board(encounter);
    return is_double_round ? NULL : first;
}

/* NULL if the two records agree. */
static const char *difference(const Encounter *one, const Encounter *other) {
    const Pairing *const a = &one->pairing;
    const Pairing *const b = &other->pairing;
    if (a->players[WHITE] != b->players[WHITE]) {
        return "the colours reversed";
    }
    if (one->identity != other->identity) {
        return "different moves";
    }
    const bool same_scores = memcmp(a->scores, b->scores, sizeof a->scores) == 0;
    const bool same_state = (a->kind == PAIRING_UNFINISHED) == (b->kind == PAIRING_UNFINISHED);
    return same_scores && same_state ? NULL : "a different result";
}

/* cutechess and fastchess put several games in one round, mostly pairs with the colours reversed.
 * Both write a GameStartTime tag. */
static const char *match_advice(const Filing *filing, const Encounter *first) {
    const Record *const record = filing->header->record;
    const uint32_t *const players = filing->encounter->pairing.players;
    bool is_likely = first->pairing.players[WHITE] == players[BLACK] &&
                     first->pairing.players[BLACK] == players[WHITE];
    for (uint32_t i = 0; i < record->tag_count; i++) {
        is_likely |= slice_is(tag_name(record, &record->tags[i]), "GameStartTime");
    }
    return is_likely ? " (if a round has several games, use --system match)" : "";
}

/* An official list may pair two players in one round once with each colour. */
static bool is_return_game(const Encounter *first, const Encounter *encounter) {
    return first && first->is_official && encounter->is_official &&
           first->pairing.players[WHITE] != encounter->pairing.players[WHITE];
}

static bool is_repeat(const Filing *filing) {
    Encounter *const earlier = earlier_pairing(filing);
    Encounter *const same_pairing = is_return_game(earlier, filing->encounter) ? NULL : earlier;
    Encounter *const first = same_pairing ? same_pairing : earlier_game(filing);
    if (!first) {
        return false;
    }
    Phrase place = encounter_place(first);
    if (!same_pairing) {
        phrase_append(&place, ", under round %s", phrase_quote(first->round).text);
    }
    const char *const what = difference(first, filing->encounter);
    if (what) {
        first->disputed = true;
        report(filing, CODE_CONFLICTING_RECORDS,
               phrase("this pairing and round are also recorded in %s, with %s; that record "
                      "counts%s",
                      place.text, what, match_advice(filing, first)));
    } else {
        report(filing, CODE_DUPLICATE_GAME, phrase("this repeats %s; it counts once", place.text));
    }
    return true;
}

static Phrase name_in(const Encounter *encounter, Color side) {
    const bool bye_as_black =
        encounter->pairing.kind == PAIRING_BYE && encounter->bye_side == BLACK;
    return phrase_quote(encounter->names[bye_as_black ? color_other(side) : side]);
}

static void book(const Filing *filing, Color side) {
    const Pairing *const pairing = &filing->encounter->pairing;
    const uint32_t player = pairing->players[side];
    Encounter *const first =
        earlier_under(filing, (StoreKey){KEY_BOOKING, .numbers = {player, pairing->round}});
    if (!first || is_in_match(filing) ||
        pairing_opponent(&first->pairing, player) == pairing_opponent(pairing, player)) {
        return;
    }
    const Phrase name = name_in(filing->encounter, side);
    const Phrase place = encounter_place(first);
    first->disputed = filing->encounter->disputed = true;
    if (first->pairing.kind == PAIRING_BYE || pairing->kind == PAIRING_BYE) {
        report(filing, CODE_DOUBLE_BOOKED,
               phrase("%s has both a bye and an opponent in round %" PRIu32 ": see %s", name.text,
                      pairing->round, place.text));
        return;
    }
    const Color opposite = color_other(pairing_side(&first->pairing, player));
    report(filing, CODE_DOUBLE_BOOKED,
           phrase("%s has two opponents in round %" PRIu32 ": also %s, in %s%s", name.text,
                  pairing->round, name_in(first, opposite).text, place.text,
                  match_advice(filing, first)));
}

/* Whether the record is a bye, or a game between two different players. */
static bool has_its_players(const Filing *filing) {
    Encounter *const encounter = filing->encounter;
    const uint32_t *const players = encounter->pairing.players;
    if (encounter->pairing.kind == PAIRING_BYE) {
        encounter->bye_side = players[WHITE] == NOBODY ? BLACK : WHITE;
        pairing_make_bye(&encounter->pairing, encounter->bye_side);
        return true;
    }
    if (players[WHITE] == NOBODY || players[BLACK] == NOBODY) {
        const char *who = players[WHITE] == NOBODY ? "White is not" : "Black is not";
        if (players[WHITE] == players[BLACK]) {
            who = "neither player is";
        }
        report(filing, CODE_UNNAMED_PLAYER, phrase("%s named, so the game does not count", who));
        return false;
    }
    if (players[WHITE] == players[BLACK]) {
        report(filing, CODE_SELF_PAIRING,
               phrase("%s plays both sides, so the game does not count",
                      name_in(encounter, WHITE).text));
        return false;
    }
    return true;
}

void file_encounter(Tournament *tournament, Event *event, const Report *header) {
    const uint32_t index = (uint32_t)event->encounters.count - 1;
    Encounter *const encounter = &event->encounters.items[index];
    const Filing filing = {tournament, event, header,
                           encounter,  index, has_listed_players(tournament, encounter)};
    uint32_t *const players = encounter->pairing.players;
    for (Color side = WHITE; side <= BLACK; side++) {
        if (players[side] != NOBODY && !tournament->failed) {
            players[side] = find_player(&filing, side);
        }
    }
    if (tournament->failed || !has_its_players(&filing)) {
        return;
    }
    encounter->counted = is_in_match(&filing) || !is_repeat(&filing);
    for (Color side = WHITE; side <= BLACK; side++) {
        if (!encounter->counted || players[side] == NOBODY) {
            continue;
        }
        if (encounter->pairing.round != NO_ROUND) {
            book(&filing, side);
        }
        tournament->failed |= !ARRAY_PUSH(event->players.items[players[side]].encounters, index);
    }
}
