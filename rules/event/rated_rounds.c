/* Article 16 of FIDE's Tie-Break Regulations: unplayed rounds in a Swiss. A player who withdraws
 * should not drag down the opponents they met, so those see an adjusted score; and a round without
 * a game is rated as one against a dummy who has the player's own points.
 *
 * A round with no result counts as a zero-point bye. Those are counted, never listed, so a stray
 * round number like 2026 costs no memory. */
#include "rules/event/tiebreaks.h"

/* A half-point or zero-point bye. An unfinished game is a round with no result. */
static bool is_requested_bye(const Pairing *pairing) {
    return pairing->kind == PAIRING_UNFINISHED ||
           (pairing->kind == PAIRING_BYE && pairing->scores[WHITE] < FULL_POINT);
}

static bool is_voluntarily_unplayed(const Pairing *pairing, uint32_t player) {
    return is_requested_bye(pairing) ||
           (pairing->kind == PAIRING_FORFEIT && pairing_score(pairing, player) == 0);
}

/* The rounds among the player's results from `first` on, not counting one that began before. */
static uint32_t count_rounds(const Event *event, const Player *player, size_t first) {
    uint32_t count = 0;
    for (size_t i = first; i < player->results.count; i++) {
        const uint32_t round = player_result(event, player, i)->pairing.round;
        count += i == 0 || round == NO_ROUND ||
                 round != player_result(event, player, i - 1)->pairing.round;
    }
    return count;
}

uint32_t rounds_attended(const Event *event, const Player *player) {
    return count_rounds(event, player, 0);
}

uint64_t adjusted_points(const Event *event, const Player *player) {
    const uint32_t number = player_number(event, player);
    uint64_t points = player->points;
    if (event->system != SYSTEM_SWISS) {
        return points;
    }
    /* Walk back to the last round for which the player was available. */
    size_t kept = player->results.count;
    for (; kept > 0; kept--) {
        const Pairing *const pairing = &player_result(event, player, kept - 1)->pairing;
        if (!is_voluntarily_unplayed(pairing, number)) {
            break;
        }
        if (is_requested_bye(pairing)) {
            points += HALF_POINT - pairing_score(pairing, number);
        }
    }
    /* Of the rounds with no result, those that lie after it count as draws too. */
    const uint32_t attended = rounds_attended(event, player);
    const uint32_t last = kept ? player_result(event, player, kept - 1)->pairing.round : 0;
    const uint32_t attended_before = attended - count_rounds(event, player, kept);
    const uint32_t missed = event->rounds - attended;
    const uint32_t missed_before =
        last != NO_ROUND && last > attended_before ? last - attended_before : 0;
    return points + (uint64_t)HALF_POINT * (missed > missed_before ? missed - missed_before : 0);
}

/* The dummy opponent's points. Since 2026 they have a ceiling. */
static uint64_t dummy_points(const Player *player, uint64_t ceiling, TiebreakRules rules) {
    return rules == TIEBREAK_RULES_2026 && ceiling < player->points ? ceiling : player->points;
}

static RatedRound rate_bye(const Event *event, const Player *player, TiebreakRules rules) {
    RatedRound round = {.times = 1};
    if (event->system == SYSTEM_SWISS) {
        round.has_value = true;
        round.value = dummy_points(player, (uint64_t)event->rounds * HALF_POINT, rules);
    }
    return round;
}

static RatedRound rate_result(const Event *event, const Player *player, const Pairing *pairing,
                              TiebreakRules rules) {
    const uint32_t number = player_number(event, player);
    const bool is_swiss = event->system == SYSTEM_SWISS;
    RatedRound round = rate_bye(event, player, rules);
    round.score = pairing_score(pairing, number);
    round.played = pairing->kind == PAIRING_PLAYED;
    round.as_black = pairing_side(pairing, number) == BLACK;
    round.voluntarily_unplayed = is_swiss && is_voluntarily_unplayed(pairing, number);
    if (pairing_is_game(pairing)) {
        const uint64_t theirs =
            event->players.items[pairing_opponent(pairing, number)].adjusted_points;
        round.has_value = true;
        round.value = is_swiss && !round.played ? dummy_points(player, theirs, rules) : theirs;
    }
    return round;
}

bool rate_rounds(RatedRounds *rounds, const Event *event, const Player *player,
                 TiebreakRules rules) {
    rounds->count = 0;
    if (!ARRAY_RESERVE(*rounds, player->results.count + 1)) {
        return false;
    }
    for (size_t i = 0; i < player->results.count; i++) {
        rounds->items[rounds->count++] =
            rate_result(event, player, &player_result(event, player, i)->pairing, rules);
    }
    RatedRound missed = rate_bye(event, player, rules);
    missed.times = event->rounds - rounds_attended(event, player);
    missed.voluntarily_unplayed = true;
    if (missed.times) {
        rounds->items[rounds->count++] = missed;
    }
    return true;
}
