/* Points, tie-breaks and ranks. */
#include "rules/event/tournament.h"

#include <stdlib.h>

typedef struct {
    Player *player;
    Slice name;
} Contender;

static void add_scores(const Event *event, bool tie_breaks) {
    for (size_t i = 0; i < event->encounters.count; i++) {
        const Encounter *const encounter = &event->encounters.items[i];
        for (Color side = WHITE;
             side <= BLACK && encounter->counted && encounter_is_played(encounter); side++) {
            Player *const player = &event->players.items[encounter->players[side]];
            const Player *const opponent =
                &event->players.items[encounter->players[color_other(side)]];
            if (tie_breaks) {
                player->buchholz += opponent->points;
                player->sonneborn_berger +=
                    opponent->points * encounter_score(encounter, side) / 100;
            } else {
                player->games++;
                player->points += encounter_score(encounter, side);
            }
        }
    }
}

static int compare_scores(const Player *one, const Player *other) {
    const uint64_t ones[] = {one->points, one->sonneborn_berger, one->buchholz};
    const uint64_t others[] = {other->points, other->sonneborn_berger, other->buchholz};
    for (size_t i = 0; i < COUNT_OF(ones); i++) {
        if (ones[i] != others[i]) {
            return ones[i] > others[i] ? -1 : 1;
        }
    }
    return 0;
}

static int compare_contenders(const void *one, const void *other) {
    const Contender *const a = one;
    const Contender *const b = other;
    const int order = compare_scores(a->player, b->player);
    return order ? order : slice_compare(a->name, b->name);
}

static bool rank_event(const Tournament *tournament, Event *event) {
    const size_t count = event->players.count;
    Contender *const order = calloc(count + 1, sizeof *order);
    if (!order || !ARRAY_RESERVE(event->standings, count)) {
        free(order);
        return false;
    }
    add_scores(event, false);
    add_scores(event, true);
    for (size_t i = 0; i < count; i++) {
        order[i] = (Contender){&event->players.items[i],
                               tournament_text(tournament, event->players.items[i].name)};
    }
    qsort(order, count, sizeof *order, compare_contenders);
    for (uint32_t row = 0; row < count; row++) {
        Player *const player = order[row].player;
        player->row = row;
        player->rank = row && compare_scores(order[row - 1].player, player) == 0
                           ? order[row - 1].player->rank
                           : row + 1;
        event->standings.items[event->standings.count++] =
            (uint32_t)(player - event->players.items);
    }
    free(order);
    return true;
}

bool tournament_rank(Tournament *tournament) {
    for (size_t i = 0; i < tournament->events.count && !tournament->failed; i++) {
        tournament->failed = !rank_event(tournament, &tournament->events.items[i]);
    }
    return !tournament->failed;
}
