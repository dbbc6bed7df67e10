/* From results to ranks. Points come first; then each of the organiser's tie-breaks splits the
 * groups that are still level. Without such a list, plain Sonneborn-Berger and Buchholz do. */
#include "rules/event/ladder.h"
#include "rules/event/steps.h"
#include "rules/event/tiebreaks.h"
#include "rules/verdict/order.h"

#include <stdlib.h>

void add_result(Tournament *tournament, Event *event, Result result, bool knows_rounds) {
    const Pairing *const pairing = &result.pairing;
    if (knows_rounds && pairing->kind == PAIRING_BYE && pairing->round != NO_ROUND &&
        pairing->round > event->rounds) {
        tournament->failed |= !ARRAY_PUSH(event->advance_byes, *pairing);
    } else {
        tournament->failed |= !ARRAY_PUSH(event->results, result);
    }
}

/* Records keep their order within a round. A list's results come sorted, and have no record yet. */
static int compare_results(const void *one, const void *other) {
    const Result *const a = one;
    const Result *const b = other;
    return order_then(compare_numbers(a->pairing.round, b->pairing.round),
                      compare_numbers(a->encounter, b->encounter));
}

void arrange_results(Tournament *tournament, Event *event) {
    if (!event->follows_list) {
        ARRAY_SORT(event->results, compare_results);
    }
    for (uint32_t i = 0; i < event->results.count && !tournament->failed; i++) {
        const Pairing *const pairing = &event->results.items[i].pairing;
        for (Color side = WHITE; side <= BLACK; side++) {
            const uint32_t player = pairing->players[side];
            if (player != NOBODY) {
                tournament->failed |= !ARRAY_PUSH(event->players.items[player].results, i);
            }
        }
        if (pairing->round != NO_ROUND && pairing->round > event->rounds) {
            event->rounds = pairing->round;
        }
    }
    for (size_t i = 0; i < event->players.count; i++) {
        const uint32_t attended = rounds_attended(event, &event->players.items[i]);
        event->rounds = attended > event->rounds ? attended : event->rounds;
    }
}

static void add_points(const Event *event, Player *player) {
    const uint32_t missed = event->rounds - rounds_attended(event, player);
    player->points = player->adjustment + points_for_absence(event) * missed;
    for (size_t i = 0; i < player->results.count; i++) {
        const Pairing *const pairing = &player_result(event, player, i)->pairing;
        player->games += pairing_is_game(pairing);
        player->points += scoring_points(&event->scoring, pairing, player_number(event, player));
    }
    player->adjusted_points = adjusted_points(event, player);
}

static void add_plain_tiebreaks(const Event *event, Player *player) {
    const uint32_t number = player_number(event, player);
    for (size_t i = 0; i < player->results.count; i++) {
        const Pairing *const pairing = &player_result(event, player, i)->pairing;
        if (pairing_is_game(pairing)) {
            const int64_t theirs = event->players.items[pairing_opponent(pairing, number)].points;
            const int64_t score = scoring_points(&event->scoring, pairing, number);
            player->buchholz += theirs;
            player->sonneborn_berger += theirs * score / FULL_POINT;
        }
    }
}

/* False if memory ran out. `rounds` is room to work in. */
static bool add_tiebreaks_of(Event *event, Player *player, RatedRounds *rounds) {
    if (!rate_rounds(rounds, event, player)) {
        return false;
    }
    add_plain_tiebreaks(event, player);
    event->differs_from_fide |= player->buchholz != tiebreak_buchholz(rounds) ||
                                player->sonneborn_berger != tiebreak_sonneborn_berger(rounds);
    const TiebreakList *const criteria = event_criteria(event);
    for (size_t column = 0; column < criteria->count; column++) {
        const Tiebreak *const tiebreak = criteria->items[column];
        if (tiebreak->plain_value) {
            player->tiebreaks[column] = tiebreak->plain_value(player);
        } else if (tiebreak->value && rate_rounds(rounds, event, player)) {
            /* The rounds are rated afresh, since the tie-break before may have cut some. */
            player->tiebreaks[column] = tiebreak->value(rounds, tiebreak);
        }
    }
    return true;
}

static bool add_tiebreaks(Event *event) {
    RatedRounds rounds = {0};
    bool had_memory = true;
    for (size_t i = event->first_entrant; i < event->players.count && had_memory; i++) {
        had_memory = add_tiebreaks_of(event, &event->players.items[i], &rounds);
    }
    free(rounds.items);
    return had_memory;
}

/* Splits the groups that are still level by their rungs' keys. */
static void split_groups(const Ladder *ladder) {
    for (size_t start = 0; start < ladder->count;) {
        const Group group = ladder_group_at(ladder, start);
        ladder_sort(ladder, group);
        ladder_split(ladder, group);
        start = group.end;
    }
}

/* The keys start as the points. */
static bool sort_ladder(const Ladder *ladder, const TiebreakList *criteria) {
    split_groups(ladder);
    for (size_t column = 0; column < criteria->count; column++) {
        if (criteria->items[column]->value || criteria->items[column]->plain_value) {
            for (size_t row = 0; row < ladder->count; row++) {
                ladder->rungs[row].key = ladder->rungs[row].player->tiebreaks[column];
            }
            split_groups(ladder);
        } else if (!ladder_split_by_encounters(ladder, column)) {
            return false;
        }
    }
    return true;
}

void rank_event(Tournament *tournament, Event *event) {
    const size_t count = event->players.count - event->first_entrant;
    const Ladder ladder = {event, calloc(count + 1, sizeof(Rung)), count};
    if (tournament->failed || !ladder.rungs || !ARRAY_RESERVE(event->standings, count)) {
        tournament->failed = true;
        free(ladder.rungs);
        return;
    }
    for (size_t row = 0; row < count; row++) {
        Player *const player = &event->players.items[event->first_entrant + row];
        add_points(event, player);
        ladder.rungs[row] = (Rung){.player = player, .name = player->name, .key = player->points};
    }
    tournament->failed = !add_tiebreaks(event) || !sort_ladder(&ladder, event_criteria(event));
    uint32_t rank = 1;
    for (uint32_t row = 0; row < count; row++) {
        Player *const player = ladder.rungs[row].player;
        rank = ladder.rungs[row].starts_group ? row + 1 : rank;
        player->rank = rank;
        event->standings.items[event->standings.count++] = player_number(event, player);
    }
    free(ladder.rungs);
}
