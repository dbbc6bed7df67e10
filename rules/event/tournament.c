/* Files each game under its event, players and round, and notices where it clashes with another. */
#include "rules/event/tournament.h"

#include "parser/text/text.h"
#include "rules/archive/names.h"

#include <inttypes.h>
#include <stdlib.h>

TextId tournament_keep_text(Tournament *tournament, Slice text) {
    const size_t number = index_add(&tournament->texts, text);
    tournament->failed |= number == INDEX_NONE;
    return (TextId)number;
}

static Slice value_of(Tournament *tournament, const Record *record, TagId id) {
    const Slice value = record_value(record, id, &tournament->scratch);
    return text_trim(value).length ? value : slice_of("?");
}

static Buffer *start_key(Tournament *tournament, const char *kind) {
    buffer_printf(buffer_cleared(&tournament->key), "%s %" PRIu32 " ", kind,
                  tournament->last_event);
    return &tournament->key;
}

/* What was first stored under the current key; `value` if the key is new. */
static uint32_t first_under_key(Tournament *tournament, uint32_t value) {
    const size_t number = index_add(&tournament->keys, buffer_slice(&tournament->key));
    tournament->failed |=
        number == INDEX_NONE || tournament->key.failed ||
        (number == tournament->values.count && !ARRAY_PUSH(tournament->values, value));
    return tournament->failed ? value : tournament->values.items[number];
}

static void report(Tournament *tournament, Code code, Phrase message) {
    tournament->findings[tournament->finding_count++] = (CrossFinding){code, message};
}

static Phrase quoted(const Tournament *tournament, TextId text) {
    return phrase_quote(tournament_text(tournament, text));
}

static Phrase where(const Tournament *tournament, const Encounter *encounter) {
    enum { SHOWN = 40 };
    Slice file = tournament_text(tournament, encounter->file);
    const bool cut = file.length > SHOWN;
    while (file.length > SHOWN) {
        utf8_next(&file);
    }
    return phrase("game %" PRIu64 " of %s%s, line %" PRIu64, encounter->number, cut ? "..." : "",
                  phrase_quote(file).text, encounter->line);
}

static uint32_t find_player(Tournament *tournament, Event *event, TextId name) {
    if (!name_is_known(tournament_text(tournament, name))) {
        return NOBODY;
    }
    name_key(start_key(tournament, "player"), tournament_text(tournament, name));
    const uint32_t player = first_under_key(tournament, (uint32_t)event->players.count);
    if (player == event->players.count) {
        tournament->failed |= !ARRAY_PUSH(event->players, (Player){.name = name});
    } else if (event->players.items[player].name != name) {
        const size_t known_keys = index_count(&tournament->keys);
        buffer_add_number(start_key(tournament, "spelling"), name);
        first_under_key(tournament, player);
        if (index_count(&tournament->keys) > known_keys) {
            report(tournament, CODE_NAME_SPELLING,
                   phrase("'%s' is counted as '%s', spelled differently",
                          quoted(tournament, name).text,
                          quoted(tournament, event->players.items[player].name).text));
        }
    }
    return player;
}

/* Of the main line: the moves as played, and as written where they could not be. */
static uint64_t hash_moves(const Record *record, const Verdict *verdict) {
    uint64_t hash =
        verdict->has_start
            ? slice_hash((Slice){(const char *)&verdict->start, offsetof(Position, halfmoves)})
            : 0;
    uint32_t depth = 0;
    for (uint32_t i = 0; i < record->token_count; i++) {
        const Token *const token = &record->tokens[i];
        const Step *const step = &verdict->steps.items[i];
        depth += (uint32_t)(token->kind == TOKEN_OPEN) - (token->kind == TOKEN_CLOSE);
        if (depth == 0 && token_is_ply(token)) {
            const Slice move = step->state == STEP_PLAYED
                                   ? (Slice){(const char *)&step->move, sizeof step->move}
                                   : token_text(record, token);
            hash = (hash ^ (hash >> 31) ^ slice_hash(move)) * 0x9e3779b97f4a7c15;
        }
    }
    return hash;
}

/* Without a round, only its moves and date tell a second record from a second game. */
static void start_pairing_key(Tournament *tournament, const Encounter *encounter,
                              const Record *record) {
    const uint32_t *const players = encounter->players;
    const size_t lower = players[BLACK] < players[WHITE];
    const Slice round = text_trim(tournament_text(tournament, encounter->round));
    Buffer *const key = start_key(tournament, "pairing");
    if (name_is_known(round)) {
        buffer_printf(key, "%" PRIu32 " %" PRIu32 " in ", players[lower], players[!lower]);
        buffer_add(key, round);
    } else {
        buffer_printf(key, "%" PRIu32 " %" PRIu32 " %" PRIu64 " ", players[WHITE], players[BLACK],
                      encounter->moves_hash);
        const Slice date = value_of(tournament, record, TAG_DATE);
        buffer_add(key, date.data[0] == '?' ? slice_of("") : date);
    }
}

static bool is_repeat(Tournament *tournament, const Event *event, const Encounter *encounter,
                      const Record *record) {
    start_pairing_key(tournament, encounter, record);
    const uint32_t index = first_under_key(tournament, (uint32_t)event->encounters.count);
    if (index == event->encounters.count) {
        return false;
    }
    const Encounter *const first = &event->encounters.items[index];
    const char *const what = first->players[WHITE] != encounter->players[WHITE]
                                 ? "the colours reversed"
                             : first->moves_hash != encounter->moves_hash ? "different moves"
                                                                          : "a different result";
    if (first->players[WHITE] == encounter->players[WHITE] &&
        first->moves_hash == encounter->moves_hash && first->result == encounter->result) {
        report(tournament, CODE_DUPLICATE_GAME,
               phrase("this repeats %s; it counts once", where(tournament, first).text));
    } else {
        report(tournament, CODE_CONFLICTING_RECORDS,
               phrase("this pairing and round are also recorded in %s, with %s; that record counts",
                      where(tournament, first).text, what));
    }
    return true;
}

/* "3" and "3.1" are round 3. */
static bool round_number(Slice round, uint64_t *number) {
    size_t at = 0;
    round = text_trim(round);
    for (*number = 0; at < round.length && is_digit(round.data[at]); at++) {
        *number = *number * 10 + (uint64_t)(round.data[at] - '0');
    }
    return at > 0 && (at == round.length || round.data[at] == '.');
}

static void check_booking(Tournament *tournament, const Event *event, const Encounter *encounter,
                          Color side) {
    const uint32_t player = encounter->players[side];
    uint64_t round = 0;
    if (!round_number(tournament_text(tournament, encounter->round), &round)) {
        return;
    }
    buffer_printf(start_key(tournament, "booking"), "%" PRIu32 " %" PRIu64, player, round);
    const uint32_t index = first_under_key(tournament, (uint32_t)event->encounters.count);
    const Encounter *const first =
        index < event->encounters.count ? &event->encounters.items[index] : encounter;
    const Color opposite = color_other(encounter_side(first, player));
    if (first->players[opposite] != encounter->players[color_other(side)]) {
        report(tournament, CODE_DOUBLE_BOOKED,
               phrase("%s has two opponents in round %" PRIu64 ": also %s, in %s",
                      quoted(tournament, encounter->names[side]).text, round,
                      quoted(tournament, first->names[opposite]).text,
                      where(tournament, first).text));
    }
}

static void file_encounter(Tournament *tournament, Event *event, Encounter *encounter,
                           const Record *record) {
    for (Color side = WHITE; side <= BLACK && !tournament->failed; side++) {
        encounter->players[side] = find_player(tournament, event, encounter->names[side]);
    }
    if (tournament->failed || encounter->players[WHITE] == NOBODY ||
        encounter->players[BLACK] == NOBODY) {
        return;
    }
    if (encounter->players[WHITE] == encounter->players[BLACK]) {
        report(tournament, CODE_SELF_PAIRING,
               phrase("%s plays both sides, so the game does not count",
                      quoted(tournament, encounter->names[WHITE]).text));
        return;
    }
    encounter->counted = !is_repeat(tournament, event, encounter, record);
    for (Color side = WHITE; side <= BLACK && encounter->counted; side++) {
        check_booking(tournament, event, encounter, side);
        tournament->failed |= !ARRAY_PUSH(event->players.items[encounter->players[side]].encounters,
                                          (uint32_t)event->encounters.count);
    }
}

static Event *find_event(Tournament *tournament, Slice name) {
    const size_t number = index_add(&tournament->event_names, name);
    tournament->failed |= number == INDEX_NONE;
    if (number == tournament->events.count) {
        const Event event = {.name = tournament_keep_text(tournament, name)};
        tournament->failed |= !ARRAY_PUSH(tournament->events, event);
    }
    tournament->last_event = (uint32_t)number;
    return tournament->failed ? NULL : &tournament->events.items[number];
}

bool tournament_add(Tournament *tournament, const Record *record, const Verdict *verdict,
                    const char *file, uint64_t number, uint64_t line) {
    Encounter encounter = {.number = number,
                           .line = line,
                           .result = verdict_result(verdict),
                           .status = verdict->status,
                           .moves_hash = hash_moves(record, verdict)};
    tournament->finding_count = 0;
    encounter.file = tournament_keep_text(tournament, slice_of(file));
    encounter.round = tournament_keep_text(tournament, value_of(tournament, record, TAG_ROUND));
    encounter.names[WHITE] =
        tournament_keep_text(tournament, value_of(tournament, record, TAG_WHITE));
    encounter.names[BLACK] =
        tournament_keep_text(tournament, value_of(tournament, record, TAG_BLACK));
    encounter.forfeit = verdict->forfeit ||
                        slice_is_nocase(value_of(tournament, record, TAG_TERMINATION), "forfeit");
    Event *const event = find_event(tournament, text_trim(value_of(tournament, record, TAG_EVENT)));
    if (event) {
        file_encounter(tournament, event, &encounter, record);
        tournament->failed |=
            tournament->scratch.failed || !ARRAY_PUSH(event->encounters, encounter);
    }
    return !tournament->failed;
}

void tournament_free(Tournament *tournament) {
    for (size_t i = 0; i < tournament->events.count; i++) {
        const Event *const event = &tournament->events.items[i];
        for (size_t player = 0; player < event->players.count; player++) {
            free(event->players.items[player].encounters.items);
        }
        free(event->encounters.items);
        free(event->players.items);
        free(event->standings.items);
    }
    free(tournament->events.items);
    free(tournament->values.items);
    index_free(&tournament->texts);
    index_free(&tournament->event_names);
    index_free(&tournament->keys);
    buffer_free(&tournament->key);
    buffer_free(&tournament->scratch);
}
