/* Brings the official list into an event. The list's players are added after those of the records,
 * and only they enter the standings; `listed_name` ties the two sets together. */
#include "rules/event/steps.h"

/* Finds the records' players in the list, and returns how many records have only listed ones. */
static size_t look_up_players(Tournament *tournament, Event *event) {
    size_t fitting = 0;
    for (size_t i = 0; i < event->players.count; i++) {
        Player *const player = &event->players.items[i];
        player->listed_name = listed_name_of(tournament, player->name);
    }
    for (size_t i = 0; i < event->encounters.count; i++) {
        const Encounter *const encounter = &event->encounters.items[i];
        bool fits = encounter->counted;
        for (Color side = WHITE; side <= BLACK && fits; side++) {
            const uint32_t player = encounter->pairing.players[side];
            fits = player == NOBODY || event->players.items[player].listed_name != NOBODY;
        }
        fitting += fits;
    }
    return fitting;
}

/* The event of the list's own name; failing that, the one whose records fit it best. A table has
 * no name, and pairing programs and score sheets seldom spell one alike. */
Event *event_of_list(Tournament *tournament) {
    const Slice name = tournament->options.list->event;
    Event *best = NULL;
    size_t most = 0;
    for (size_t i = 0; i < tournament->events.count; i++) {
        Event *const event = &tournament->events.items[i];
        size_t fitting = look_up_players(tournament, event);
        if (fitting && slice_equal(name, event->name)) {
            fitting = SIZE_MAX;
        }
        if (!best || fitting > most) {
            best = event;
            most = fitting;
        }
    }
    return best;
}

/* Both days come from the list if it states any, and else both stay those of the records. */
static void adopt_days(Tournament *tournament, Event *event) {
    ExportDate room[2];
    const ListedDays days = result_list_days(tournament->options.list, room);
    if (days.first.length || days.last.length) {
        event->first_day = store_text(tournament, days.first);
        event->last_day = store_text(tournament, days.last);
    }
}

static void adopt_headings(Tournament *tournament, Event *event) {
    const ResultList *const list = tournament->options.list;
    if (list->event.length && !name_is_known(event->name)) {
        event->name = store_text(tournament, list->event);
    }
    if (list->city.length) {
        event->site = store_text(tournament, list->city);
    }
    adopt_days(tournament, event);
}

/* A table has no ratings, but the records may. */
static void adopt_ratings(const ResultList *list, Event *event) {
    for (uint32_t i = 0; i < event->first_entrant; i++) {
        const Player *const recorded = &event->players.items[i];
        if (recorded->listed_name != NOBODY) {
            const uint32_t bearer = list->bearers.items[recorded->listed_name];
            Player *const entrant = &event->players.items[event->first_entrant + bearer];
            if (!entrant->rating && !list->players.items[bearer].has_namesake) {
                entrant->rating = recorded->rating;
            }
        }
    }
}

void adopt_list(Tournament *tournament, Event *event) {
    const ResultList *const list = tournament->options.list;
    event->first_entrant = (uint32_t)event->players.count;
    event->rounds = list->rounds_played;
    adopt_headings(tournament, event);
    for (size_t i = 0; i < list->doubts.count; i++) {
        const ListDoubt *const doubt = &list->doubts.items[i];
        raise_in_list(tournament, event, doubt->remark.location, doubt->code,
                      doubt->remark.message);
    }
    for (uint32_t i = 0; i < list->players.count; i++) {
        const Player player = {.name = store_text(tournament, listed_name(list, i)),
                               .first_encounter = NO_ENCOUNTER,
                               .listed_name = list->players.items[i].name,
                               .rating = list->players.items[i].rating,
                               .adjustment = list->players.items[i].adjustment};
        tournament->failed |= !ARRAY_PUSH(event->players, player);
    }
    for (size_t i = 0; i < list->pairings.count; i++) {
        Result result = {list->pairings.items[i].pairing, NO_ENCOUNTER};
        for (Color side = WHITE; side <= BLACK; side++) {
            if (result.pairing.players[side] != NOBODY) {
                result.pairing.players[side] += event->first_entrant;
            }
        }
        add_result(tournament, event, result, true);
    }
    if (!tournament->failed) {
        adopt_ratings(list, event);
    }
}
