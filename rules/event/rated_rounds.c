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

int64_t points_for_absence(const Event *event) {
    /* A stray round number must not multiply these past what the tie-breaks can hold. */
    enum { MOST_ROUNDS_SCORED = 999 };
    return event->rounds > MOST_ROUNDS_SCORED ? 0 : scoring_worth(&event->scoring, RESULT_ZERO_BYE);
}

static int64_t points_for_draw(const Event *event) {
    return scoring_worth(&event->scoring, RESULT_WHITE_DRAW);
}

static int64_t points_for_win(const Event *event) {
    return scoring_worth(&event->scoring, RESULT_WHITE_WIN);
}

int64_t adjusted_points(const Event *event, const Player *player) {
    const uint32_t number = player_number(event, player);
    int64_t points = player->points;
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
            points += points_for_draw(event) - scoring_points(&event->scoring, pairing, number);
        }
    }
    /* Of the rounds with no result, those that lie after it count as draws too. */
    const uint32_t attended = rounds_attended(event, player);
    const uint32_t last = kept ? player_result(event, player, kept - 1)->pairing.round : 0;
    const uint32_t attended_before = attended - count_rounds(event, player, kept);
    const uint32_t missed = event->rounds - attended;
    const uint32_t missed_before =
        last != NO_ROUND && last > attended_before ? last - attended_before : 0;
    const uint32_t missed_after = missed > missed_before ? missed - missed_before : 0;
    return points + (points_for_draw(event) - points_for_absence(event)) * missed_after;
}

/* The dummy opponent's points. Since 2026 they have a ceiling. */
static int64_t dummy_points(const Event *event, const Player *player, int64_t ceiling) {
    const bool has_ceiling = event->rules == TIEBREAK_RULES_2026;
    return has_ceiling && ceiling < player->points ? ceiling : player->points;
}

static RatedRound rate_bye(const Event *event, const Player *player) {
    RatedRound round = {.times = 1};
    if (event->system == SYSTEM_SWISS) {
        round.has_value = true;
        round.value = dummy_points(event, player, points_for_draw(event) * event->rounds);
    }
    return round;
}

/* In a round robin of an odd number, each player sits out one round of every cycle. */
static int64_t most_possible_points(const Event *event) {
    const size_t players = event->players.count - event->first_entrant;
    uint32_t games = event->rounds;
    if (event->system == SYSTEM_ROUND_ROBIN && players % 2 && games % players == 0) {
        games -= (uint32_t)(games / players);
    }
    return points_for_win(event) * games;
}

static RatedRound rate_result(const Event *event, const Player *player, const Pairing *pairing) {
    const uint32_t number = player_number(event, player);
    const bool is_swiss = event->system == SYSTEM_SWISS;
    RatedRound round = rate_bye(event, player);
    round.score = scoring_points(&event->scoring, pairing, number);
    round.played = pairing->kind == PAIRING_PLAYED;
    round.as_black = pairing_side(pairing, number) == BLACK;
    round.worth_a_win = round.played ? pairing_score(pairing, number) == FULL_POINT
                                     : round.score >= points_for_win(event);
    round.elected = !is_voluntarily_unplayed(pairing, number);
    round.voluntarily_unplayed = is_swiss && !round.elected;
    if (pairing_is_game(pairing)) {
        const Player *const opponent = &event->players.items[pairing_opponent(pairing, number)];
        const int64_t theirs = opponent->adjusted_points;
        round.has_value = true;
        round.value = is_swiss && !round.played ? dummy_points(event, player, theirs) : theirs;
        round.rating = event->all_rated ? opponent->rating : 0;
        round.against_upper_half = 2 * opponent->points >= most_possible_points(event);
    }
    return round;
}

bool rate_rounds(RatedRounds *rounds, const Event *event, const Player *player) {
    RatedRound missed = rate_bye(event, player);
    uint32_t place = 0;
    rounds->count = 0;
    if (!ARRAY_RESERVE(*rounds, player->results.count + 1)) {
        return false;
    }
    /* The missed rounds are held for as long as all rounds together, less the attended ones. */
    missed.rounds_held = (int64_t)(event->rounds * (event->rounds + UINT64_C(1)) / 2);
    for (size_t i = 0; i < player->results.count; i++) {
        const Pairing *const pairing = &player_result(event, player, i)->pairing;
        const uint32_t before = place;
        RatedRound round = rate_result(event, player, pairing);
        place = pairing->round == NO_ROUND ? place + (place < event->rounds) : pairing->round;
        round.rounds_held = (int64_t)event->rounds - place + 1;
        missed.rounds_held -= place == before ? 0 : round.rounds_held;
        rounds->items[rounds->count++] = round;
    }
    missed.times = event->rounds - rounds_attended(event, player);
    missed.score = points_for_absence(event);
    missed.voluntarily_unplayed = true;
    if (missed.times) {
        rounds->items[rounds->count++] = missed;
    }
    return true;
}
