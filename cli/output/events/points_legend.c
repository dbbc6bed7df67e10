/* A table shows who won each game, so a reader can add up the points only if the legend gives the
 * point system, and every point that was awarded outside it. */
#include "cli/output/events/points_legend.h"

#include <inttypes.h>

/* A kind is named only if it is not worth the same as the kind that it is `like`. Byes show their
 * points in the table. */
static void add_scoring(Buffer *text, const Scoring *scoring) {
    static const struct {
        const char *name;
        ResultKind kind;
        ResultKind like;
    } OTHERS[] = {{"a win with Black", RESULT_BLACK_WIN, RESULT_WHITE_WIN},
                  {"a draw with Black", RESULT_BLACK_DRAW, RESULT_WHITE_DRAW},
                  {"a loss with Black", RESULT_BLACK_LOSS, RESULT_WHITE_LOSS},
                  {"a win by forfeit", RESULT_FORFEIT_WIN, RESULT_WHITE_WIN},
                  {"a loss by forfeit", RESULT_FORFEIT_LOSS, RESULT_WHITE_LOSS},
                  {"an absence", RESULT_ZERO_BYE, RESULT_PENDING}};
    buffer_printf(text, " A win scores %s, a draw %s, a loss %s",
                  points_text(scoring_worth(scoring, RESULT_WHITE_WIN)).text,
                  points_text(scoring_worth(scoring, RESULT_WHITE_DRAW)).text,
                  points_text(scoring_worth(scoring, RESULT_WHITE_LOSS)).text);
    for (size_t i = 0; i < COUNT_OF(OTHERS); i++) {
        const int64_t points = scoring_worth(scoring, OTHERS[i].kind);
        if (points != scoring_worth(scoring, OTHERS[i].like)) {
            buffer_printf(text, ", %s %s", OTHERS[i].name, points_text(points).text);
        }
    }
    buffer_add_char(text, '.');
}

static void add_awards(Buffer *text, const Event *event, const Player *player) {
    const uint32_t number = player_number(event, player);
    const int64_t adjustment = player->adjustment;
    for (size_t i = 0; i < player->results.count; i++) {
        const Pairing *const pairing = &player_result(event, player, i)->pairing;
        if (!pairing->extra[pairing_side(pairing, number)] || pairing->kind == PAIRING_BYE) {
            continue;
        }
        buffer_printf(text, " No %" PRIu32 " scored %s against No %" PRIu32 ".", player->row + 1,
                      points_text(scoring_points(&event->scoring, pairing, number)).text,
                      event->players.items[pairing_opponent(pairing, number)].row + 1);
    }
    if (adjustment) {
        buffer_printf(text, " No %" PRIu32 " has a %s of %s.", player->row + 1,
                      adjustment < 0 ? "penalty" : "bonus",
                      points_text(adjustment < 0 ? -adjustment : adjustment).text);
    }
}

void legend_add_points(Buffer *text, const Event *event) {
    if (!scoring_equal(&event->scoring, &(Scoring){0})) {
        add_scoring(text, &event->scoring);
    }
    for (size_t row = 0; row < event->standings.count; row++) {
        add_awards(text, event, player_in_row(event, row));
    }
    bool has_points_to_come = false;
    for (size_t i = 0; i < event->advance_byes.count; i++) {
        has_points_to_come |= event->advance_byes.items[i].scores[WHITE] > 0;
    }
    if (has_points_to_come) {
        buffer_add_text(text, " Byes for later rounds do not count yet.");
    }
}
