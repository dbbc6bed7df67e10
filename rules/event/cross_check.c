/* Checks the records against the official list. First each record is matched with a result of the
 * list, in passes from the strictest key to the loosest, so that where two players meet several
 * times, the games that agree are paired off first. Then whatever differs or is left over is
 * reported. */
#include "rules/event/steps.h"

#include <inttypes.h>
#include <stdlib.h>

/* What must be equal, besides the two players. */
typedef struct {
    bool round;
    bool colours_and_result;
} MatchPass;

typedef struct {
    Tournament *tournament;
    Event *event;
    bool ignores_rounds;
    Index keys;      /* of the results that have no record yet */
    uint32_t *first; /* for each key, the first such result */
    uint32_t *next;  /* for each result, the next with its key */
} Check;

static uint32_t name_of(const Event *event, uint32_t player) {
    return player == NOBODY ? NOBODY : event->players.items[player].listed_name;
}

static Slice key_of(const Check *check, const Pairing *pairing, MatchPass pass) {
    Buffer *const key = buffer_cleared(&check->tournament->key);
    const uint32_t white = name_of(check->event, pairing->players[WHITE]);
    const uint32_t black = name_of(check->event, pairing->players[BLACK]);
    const bool in_order = pass.colours_and_result || white < black;
    const uint32_t parts[] = {in_order ? white : black, in_order ? black : white,
                              pairing->kind == PAIRING_BYE, pass.round ? pairing->round : NO_ROUND};
    buffer_add(key, (Slice){(const char *)parts, sizeof parts});
    if (pass.colours_and_result) {
        buffer_add_text(key, pairing_result_text(pairing));
    }
    return buffer_slice(key);
}

static void match_records(Check *check, MatchPass pass) {
    Event *const event = check->event;
    index_clear(&check->keys);
    for (uint32_t i = (uint32_t)event->results.count; i-- > 0;) {
        if (event->results.items[i].encounter != NO_ENCOUNTER) {
            continue;
        }
        const size_t known = index_count(&check->keys);
        const size_t key =
            index_add(&check->keys, key_of(check, &event->results.items[i].pairing, pass));
        if (key == INDEX_NONE) {
            return;
        }
        check->next[i] = key < known ? check->first[key] : NO_RESULT;
        check->first[key] = i;
    }
    for (uint32_t i = 0; i < event->encounters.count; i++) {
        Encounter *const encounter = &event->encounters.items[i];
        const bool may_match =
            pass.round || check->ignores_rounds || encounter->pairing.round == NO_ROUND;
        if (!encounter->counted || encounter->listed != NO_RESULT || !may_match) {
            continue;
        }
        const size_t key = index_find(&check->keys, key_of(check, &encounter->pairing, pass));
        if (key != INDEX_NONE && check->first[key] != NO_RESULT) {
            encounter->listed = check->first[key];
            check->first[key] = check->next[encounter->listed];
            event->results.items[encounter->listed].encounter = i;
        }
    }
}

static Phrase quote_player(const Event *event, uint32_t player) {
    return phrase_quote(event->players.items[player].name);
}

static Phrase describe(const Event *event, const Pairing *pairing) {
    const uint32_t *const players = pairing->players;
    const Slice names[] = {event->players.items[players[WHITE]].name,
                           event->players.items[players[players[BLACK] != NOBODY]].name};
    return scoring_describe(&event->scoring, pairing, names);
}

/* A record can only say 1, ½ or 0. Where the pairing bye is worth half a point, "1-0" names it by
 * its kind, and "1/2-1/2" by its points. */
static bool is_bye_of_same_worth(const Event *event, const Pairing *recorded,
                                 const Pairing *listed) {
    return recorded->kind == PAIRING_BYE && listed->kind == PAIRING_BYE &&
           scoring_points(&event->scoring, recorded, recorded->players[WHITE]) ==
               scoring_points(&event->scoring, listed, listed->players[WHITE]);
}

static void compare(const Check *check, uint32_t index, const Pairing *listed) {
    Encounter *const encounter = &check->event->encounters.items[index];
    const Pairing *const recorded = &encounter->pairing;
    const bool reversed = name_of(check->event, recorded->players[WHITE]) !=
                          name_of(check->event, listed->players[WHITE]);
    const bool wrong_colours = reversed && !listed->colourless;
    const bool wrong_result = pairing_contradicts(recorded, encounter->has_moves, listed, reversed);
    if ((!wrong_colours && !wrong_result) || is_bye_of_same_worth(check->event, recorded, listed)) {
        return;
    }
    const char *what = wrong_result ? "result differs" : "colours differ";
    if (wrong_colours && wrong_result) {
        what = "colours and result differ";
    }
    encounter->disputed = true;
    raise_at_encounter(check->tournament, check->event, index, CODE_RESULT_MISMATCH,
                       phrase("the %s from the official list, which has %s in round %" PRIu32
                              "; this record has %s",
                              what, describe(check->event, listed).text, listed->round,
                              describe(check->event, recorded).text));
}

/* What the list gives a record's player in that round, or NULL. */
static const Pairing *listed_in_round(const Check *check, uint32_t player, uint32_t round) {
    const Event *const event = check->event;
    const uint32_t bearer = check->tournament->options.list->bearers.items[name_of(event, player)];
    const Player *const entrant = &event->players.items[event->first_entrant + bearer];
    size_t low = 0;
    size_t high = entrant->results.count;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        const Pairing *const pairing = &player_result(event, entrant, middle)->pairing;
        if (pairing->round == round) {
            return pairing;
        }
        if (pairing->round < round) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return NULL;
}

static bool is_advance_bye(const Event *event, const Pairing *recorded) {
    for (size_t i = 0; i < event->advance_byes.count && recorded->kind == PAIRING_BYE; i++) {
        const Pairing *const bye = &event->advance_byes.items[i];
        if (bye->round == recorded->round && bye->scores[WHITE] == recorded->scores[WHITE] &&
            name_of(event, bye->players[WHITE]) == name_of(event, recorded->players[WHITE])) {
            return true;
        }
    }
    return false;
}

/* Empty if the record only says what the list says by silence: that a player was absent. */
static Phrase why_unlisted(const Check *check, const Pairing *pairing) {
    for (Color side = WHITE; side <= BLACK; side++) {
        if (pairing->players[side] != NOBODY &&
            name_of(check->event, pairing->players[side]) == NOBODY) {
            Tournament *const tournament = check->tournament;
            const Slice name = check->event->players.items[pairing->players[side]].name;
            result_list_find(tournament->options.list, name, &tournament->found,
                             &tournament->scratch);
            tournament->failed |= tournament->scratch.failed;
            return result_list_describe_found(tournament->options.list, name, &tournament->found);
        }
    }
    if (pairing->round == NO_ROUND || check->ignores_rounds) {
        return phrase("the official list has no such pairing, or none without a record");
    }
    const Pairing *const instead = listed_in_round(check, pairing->players[WHITE], pairing->round);
    if (instead) {
        return phrase("this is not in round %" PRIu32 " of the official list, which has %s",
                      pairing->round, describe(check->event, instead).text);
    }
    if (pairing->kind == PAIRING_BYE && pairing->scores[WHITE] == 0) {
        return (Phrase){""};
    }
    return phrase("the official list does not have %s in round %" PRIu32,
                  quote_player(check->event, pairing->players[WHITE]).text, pairing->round);
}

static void report_records(const Check *check) {
    Event *const event = check->event;
    for (uint32_t i = 0; i < event->encounters.count && !check->tournament->failed; i++) {
        Encounter *const encounter = &event->encounters.items[i];
        if (encounter->listed != NO_RESULT) {
            compare(check, i, &event->results.items[encounter->listed].pairing);
        } else if (encounter->counted && !is_advance_bye(event, &encounter->pairing)) {
            const Phrase why = why_unlisted(check, &encounter->pairing);
            if (why.text[0]) {
                encounter->counted = false;
                raise_at_encounter(check->tournament, event, i, CODE_UNLISTED_GAME, why);
            }
        }
    }
}

static void report_missing_records(const Check *check) {
    for (size_t i = 0; i < check->event->results.count && !check->tournament->failed; i++) {
        const Result *const result = &check->event->results.items[i];
        if (result->encounter != NO_ENCOUNTER || result->pairing.kind != PAIRING_PLAYED) {
            continue;
        }
        raise_at_listed(check->tournament, check->event, i, CODE_MISSING_RECORD,
                        phrase("round %" PRIu32 " has no record of %s", result->pairing.round,
                               describe(check->event, &result->pairing).text));
    }
}

void check_against_list(Tournament *tournament, Event *event) {
    static const MatchPass BY_ROUND[] = {
        {true, true}, {true, false}, {false, true}, {false, false}};
    static const MatchPass OF_A_MATCH[] = {
        {true, true}, {false, true}, {true, false}, {false, false}};
    const TournamentOptions *const options = &tournament->options;
    Check check = {
        .tournament = tournament,
        .event = event,
        .ignores_rounds = options->system == SYSTEM_MATCH || options->list->system == SYSTEM_MATCH,
        .first = calloc(event->results.count + 1, sizeof(uint32_t)),
        .next = calloc(event->results.count + 1, sizeof(uint32_t)),
    };
    tournament->failed |= !check.first || !check.next;
    for (size_t i = 0; i < COUNT_OF(BY_ROUND) && !tournament->failed; i++) {
        match_records(&check, check.ignores_rounds ? OF_A_MATCH[i] : BY_ROUND[i]);
        tournament->failed |= check.keys.failed || tournament->key.failed;
    }
    report_records(&check);
    report_missing_records(&check);
    free(check.first);
    free(check.next);
    index_free(&check.keys);
}
