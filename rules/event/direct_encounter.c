/* Direct encounter ranks level players by their scores against each other. If they all met, those
 * scores decide. If not, a player is placed only when no result of the missing games could have
 * changed it. Whoever is still level afterwards is a new group, to which it applies afresh. */
#include "rules/event/ladder.h"

#include <stdlib.h>

/* Scores are multiplied by this, so that the average of up to 16 meetings is a whole number. */
#define SCALE INT64_C(720720)

/* One player's games against one opponent. */
typedef struct {
    int64_t score;
    int64_t games;
} HeadToHead;

/* The row of the opponent if this result counts within the group; else the group's end. */
static size_t opponent_row(const Event *event, const Pairing *pairing, uint32_t player,
                           Group group) {
    const bool counts =
        event->system == SYSTEM_SWISS ? pairing->kind == PAIRING_PLAYED : pairing_is_game(pairing);
    const size_t row =
        counts ? event->players.items[pairing_opponent(pairing, player)].row : group.end;
    return row >= group.start && row < group.end ? row : group.end;
}

/* Sets the rung's key and reach. `against` has a zeroed entry for each row, before and after. */
static void add_up(const Event *event, Rung *rung, Group group, HeadToHead *against) {
    const Player *const player = rung->player;
    const uint32_t number = player_number(event, player);
    int64_t unmet = (int64_t)(group.end - group.start - 1);
    for (size_t i = 0; i < player->results.count; i++) {
        const Pairing *const pairing = &player_result(event, player, i)->pairing;
        const size_t row = opponent_row(event, pairing, number, group);
        if (row < group.end) {
            against[row].score += scoring_points(&event->scoring, pairing, number);
            against[row].games++;
        }
    }
    rung->key = 0;
    for (size_t i = 0; i < player->results.count; i++) {
        const size_t row =
            opponent_row(event, &player_result(event, player, i)->pairing, number, group);
        if (row < group.end && against[row].games) {
            rung->key += against[row].score * SCALE / against[row].games;
            against[row] = (HeadToHead){0};
            unmet--;
        }
    }
    rung->reach = rung->key + unmet * scoring_worth(&event->scoring, RESULT_WHITE_WIN) * SCALE;
}

/* Splits off the leaders of a sorted group, for as long as nobody below could reach them. */
static bool split_off_leaders(const Ladder *ladder, Group group) {
    Rung *const rungs = ladder->rungs;
    for (size_t row = group.end - 1; row > group.start; row--) {
        if (rungs[row].reach > rungs[row - 1].reach) {
            rungs[row - 1].reach = rungs[row].reach; /* now the best reach from this row down */
        }
    }
    size_t row = group.start;
    while (row + 1 < group.end && rungs[row].key > rungs[row + 1].reach) {
        rungs[++row].starts_group = true;
    }
    return row > group.start;
}

/* False if the group stays whole. */
static bool split_once(const Ladder *ladder, Group group, HeadToHead *against) {
    bool all_met = true;
    for (size_t row = group.start; row < group.end; row++) {
        add_up(ladder->event, &ladder->rungs[row], group, against);
        all_met &= ladder->rungs[row].reach == ladder->rungs[row].key;
    }
    ladder_sort(ladder, group);
    return all_met ? ladder_split(ladder, group) : split_off_leaders(ladder, group);
}

static void split_fully(const Ladder *ladder, Group whole, size_t column, HeadToHead *against) {
    if (!split_once(ladder, whole, against)) {
        return; /* scores that decide nothing are not shown */
    }
    for (size_t row = whole.start; row < whole.end; row++) {
        ladder->rungs[row].player->tiebreaks[column] = (ladder->rungs[row].key + SCALE / 2) / SCALE;
    }
    for (size_t start = whole.start; start < whole.end;) {
        const Group group = ladder_group_at(ladder, start);
        if (!split_once(ladder, group, against)) {
            start = group.end;
        }
    }
}

bool ladder_split_by_encounters(const Ladder *ladder, size_t column) {
    HeadToHead *const against = calloc(ladder->count + 1, sizeof *against);
    if (!against) {
        return false;
    }
    for (size_t start = 0; start < ladder->count;) {
        const Group group = ladder_group_at(ladder, start);
        split_fully(ladder, group, column, against);
        start = group.end;
    }
    free(against);
    return true;
}
