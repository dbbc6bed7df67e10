/* The order of the work. As each game arrives it is filed under its event, and clashes with
 * earlier records are reported while its text is still at hand. What needs all the games waits for
 * the finish: the official list, similar names, the system and the standings. */
#include "parser/record/date.h"
#include "rules/event/event_tags.h"
#include "rules/event/steps.h"

#include <stdlib.h>

/* "Club  cup" after "Club Cup" */
static void warn_of_event_spelling(Tournament *tournament, Event *event, const Report *header) {
    Buffer *const folded = buffer_cleared(&tournament->scratch);
    name_fold_tightly(folded, event->name, tournament->options.fold);
    const StoreKey key = {KEY_FOLDED_EVENT, .text = buffer_slice(folded)};
    const uint32_t number = (uint32_t)(event - tournament->events.items);
    const Event *const first =
        &tournament->events.items[store_first(tournament, NULL, key, number)];
    if (first != event) {
        raise_at(tournament, event, *header, 0, CODE_EVENT_SPELLING,
                 phrase("this event gets a table of its own, though it differs only in case or "
                        "spacing from '%s', in %s",
                        phrase_quote(first->name).text,
                        encounter_place(&first->encounters.items[0]).text));
    }
}

/* NULL if memory ran out. */
static Event *find_event(Tournament *tournament, Slice name) {
    const uint32_t next = (uint32_t)tournament->events.count;
    const uint32_t number =
        store_first(tournament, NULL, (StoreKey){KEY_EVENT, .text = name}, next);
    if (number == next) {
        const Event event = {.name = store_text(tournament, name),
                             .site = slice_of(""),
                             .first_day = slice_of(""),
                             .last_day = slice_of("")};
        tournament->failed |= !ARRAY_PUSH(tournament->events, event);
    }
    return tournament->failed ? NULL : &tournament->events.items[number];
}

/* Players seldom fill in the event. A record of listed players that lacks one goes with the last
 * such record, and the first to name an event names it for those before. */
static Event *event_of_record(Tournament *tournament, const Record *record,
                              const Encounter *encounter) {
    const bool is_listed = has_listed_players(tournament, encounter);
    const Slice name = text_trim(tag_or_unknown(tournament, record, TAG_EVENT));
    const uint32_t number = tournament->listed_event - 1;
    if (is_listed && tournament->listed_event) {
        Event *const last = &tournament->events.items[number];
        const StoreKey key = {KEY_EVENT, .text = name};
        if (!name_is_known(name)) {
            return last;
        }
        if (!name_is_known(last->name) && store_first(tournament, NULL, key, number) == number) {
            last->name = store_text(tournament, name);
        }
    }
    Event *const event = find_event(tournament, name);
    if (event && is_listed) {
        tournament->listed_event = (uint32_t)(event - tournament->events.items) + 1;
    }
    return event;
}

/* Whole dates, like "2026.03.07", sort as text. */
static void note_day(Tournament *tournament, Event *event, Slice written) {
    ExportDate date;
    if (!date_read(written, &date) || strchr(date.text, '?')) {
        return;
    }
    const Slice day = slice_of(date.text);
    if (!event->first_day.length || slice_compare(day, event->first_day) < 0) {
        event->first_day = store_text(tournament, day);
    }
    if (!event->last_day.length || slice_compare(day, event->last_day) > 0) {
        event->last_day = store_text(tournament, day);
    }
}

static void note_site_and_day(Tournament *tournament, Event *event, const Record *record) {
    const Slice site = tag_or_unknown(tournament, record, TAG_SITE);
    if (!event->site.length && name_is_known(site)) {
        event->site = store_text(tournament, site);
    }
    note_day(tournament, event, tag_or_unknown(tournament, record, TAG_DATE));
    note_day(tournament, event, tag_or_unknown(tournament, record, TAG_EVENT_DATE));
}

static void keep_own_findings(Tournament *tournament, Event *event, Game *game, uint32_t index) {
    for (size_t i = 0; i < game->verdict->findings.count; i++) {
        const Report report = game_report(game, &game->verdict->findings.items[i]);
        const KeptReport kept = {store_report(tournament, report), index};
        tournament->failed |= !ARRAY_PUSH(event->findings, kept);
    }
}

bool tournament_add(Tournament *tournament, Game *game) {
    if (game->verdict->status == STATUS_SKIPPED || tournament->failed) {
        return !tournament->failed;
    }
    const Report header = game_report(game, &(Finding){.place = {.token = AT_HEADER}});
    Encounter encounter = encounter_of(tournament, game);
    Event *const event = event_of_record(tournament, game->record, &encounter);
    if (!event) {
        return false;
    }
    const uint32_t index = (uint32_t)event->encounters.count;
    encounter.place = store_report(tournament, header);
    tournament->failed |= !ARRAY_PUSH(event->encounters, encounter);
    if (tournament->failed) {
        return false;
    }
    if (index == 0) {
        warn_of_event_spelling(tournament, event, &header);
    }
    if (record_is_uncounted(game->record)) {
        Pairing *const pairing = &event->encounters.items[index].pairing;
        pairing->players[WHITE] = pairing->players[BLACK] = NOBODY;
    } else {
        note_site_and_day(tournament, event, game->record);
        read_event_tags(tournament, event, &header);
        file_encounter(tournament, event, &header);
        read_players_tags(tournament, event, &header);
    }
    if (tournament->options.keeps_findings) {
        keep_own_findings(tournament, event, game, index);
    }
    return !tournament->failed;
}

/* Games may have been added to an official file since its tags were written. */
static void adopt_records(Tournament *tournament, Event *event) {
    const bool knows_rounds = event->has_tags && event->tagged.rounds != NO_ROUND;
    event->rounds = knows_rounds ? event->tagged.rounds : 0;
    for (uint32_t i = 0; i < event->encounters.count; i++) {
        const Encounter *const encounter = &event->encounters.items[i];
        const uint32_t round = encounter->pairing.round;
        if (encounter->counted && encounter->pairing.kind != PAIRING_BYE && round != NO_ROUND &&
            round > event->rounds) {
            event->rounds = round;
        }
    }
    for (uint32_t i = 0; i < event->encounters.count; i++) {
        const Result result = {event->encounters.items[i].pairing, i};
        if (event->encounters.items[i].counted) {
            add_result(tournament, event, result, knows_rounds);
        }
    }
}

static void finish_event(Tournament *tournament, Event *event) {
    if (event->follows_list) {
        adopt_list(tournament, event);
    } else {
        adopt_records(tournament, event);
    }
    arrange_results(tournament, event);
    if (tournament->failed) {
        return;
    }
    settle_regulations(tournament, event);
    warn_of_similar_names(tournament, event);
    if (event->follows_list) {
        check_against_list(tournament, event);
    }
    rank_event(tournament, event);
}

bool tournament_finish(Tournament *tournament) {
    if (tournament->options.list && !tournament->events.count) {
        find_event(tournament, slice_of("?"));
    }
    if (tournament->options.list && !tournament->failed) {
        event_of_list(tournament)->follows_list = true;
    }
    for (size_t i = 0; i < tournament->events.count && !tournament->failed; i++) {
        finish_event(tournament, &tournament->events.items[i]);
    }
    return !tournament->failed;
}

static void event_free(Event *event) {
    for (size_t i = 0; i < event->players.count; i++) {
        free(event->players.items[i].encounters.items);
        free(event->players.items[i].results.items);
    }
    free(event->encounters.items);
    free(event->players.items);
    free(event->findings.items);
    free(event->results.items);
    free(event->advance_byes.items);
    free(event->standings.items);
}

void tournament_free(Tournament *tournament) {
    for (size_t i = 0; i < tournament->events.count; i++) {
        event_free(&tournament->events.items[i]);
    }
    for (size_t i = 0; i < tournament->copies.count; i++) {
        free(tournament->copies.items[i]);
    }
    free(tournament->events.items);
    free(tournament->copies.items);
    free(tournament->values.items);
    free(tournament->found.items);
    index_free(&tournament->texts);
    index_free(&tournament->keys);
    buffer_free(&tournament->key);
    buffer_free(&tournament->scratch);
}
