/* Spells the cells of an event's table. A round robin is a grid of players, and a Swiss has a
 * column for each round. Where neither fits the width, or rounds are not numbered, results are
 * listed. */
#include "cli/output/events/crosstable.h"

#include "cli/output/tree.h"

#include <inttypes.h>

enum { MOST_GRID_PLAYERS = 20, WIDEST_PAGE_COLUMN = 24 };

/* In characters. A spreadsheet has one column for results, so they are always listed. */
static const size_t WIDEST_RESULTS[] = {
    [MEDIUM_TERMINAL] = 100, [MEDIUM_PAGE] = 130, [MEDIUM_SPREADSHEET] = 0};

Slice event_title(const Event *event) {
    return name_is_known(event->name) ? event->name : slice_of("Games without an Event");
}

static const char *result_sign(const Pairing *pairing, uint64_t score) {
    if (pairing->kind == PAIRING_UNFINISHED) {
        return "*";
    }
    if (score == HALF_POINT) {
        return "½";
    }
    if (pairing->kind == PAIRING_FORFEIT) {
        return score ? "+" : "-";
    }
    return score ? "1" : "0";
}

/* A listed result shows its round as the record wrote it, unless the official list decides. */
static void add_round(Crosstable *table, const Result *result) {
    if (table->event->follows_list) {
        buffer_printf(&table->text, "R%" PRIu32 ":", result->pairing.round);
    } else {
        const Slice round = table->event->encounters.items[result->encounter].round;
        buffer_printf(&table->text, "R%s:", phrase_quote(round).text);
    }
}

/* "R3:5w1" in a list, "5w1" in a round's column, and "1" in a grid. */
static void add_result(Crosstable *table, const Result *result, uint32_t player) {
    const Event *const event = table->event;
    const Pairing *const pairing = &result->pairing;
    Buffer *const cell = &table->text;
    if (table->view == RESULTS_LIST) {
        add_round(table, result);
    }
    if (pairing->kind == PAIRING_BYE) {
        const int64_t points = scoring_points(&event->scoring, pairing, player);
        buffer_add_text(cell, table->view == RESULTS_GRID ? "" : "bye");
        buffer_add_text(cell, points == HALF_POINT ? "½" : points_text(points).text);
        return;
    }
    if (table->view != RESULTS_GRID) {
        const char *const colour = pairing_side(pairing, player) == WHITE ? "w" : "b";
        buffer_add_number(cell, event->players.items[pairing_opponent(pairing, player)].row + 1U);
        buffer_add_text(cell, pairing->colourless ? "/" : colour);
    }
    buffer_add_text(cell, result_sign(pairing, pairing_score(pairing, player)));
}

Slice crosstable_result(Crosstable *table, size_t row, const Result *result) {
    buffer_cleared(&table->text);
    add_result(table, result, table->event->standings.items[row - 1]);
    return buffer_slice(&table->text);
}

/* `place` counts the result columns from 0. A grid's byes follow its players. */
static bool belongs_in(const Crosstable *table, const Pairing *pairing, uint32_t player,
                       size_t place) {
    if (table->view == RESULTS_GRID && pairing->kind == PAIRING_BYE) {
        return place == table->event->standings.count;
    }
    if (table->view == RESULTS_GRID) {
        return table->event->players.items[pairing_opponent(pairing, player)].row == place;
    }
    return table->view == RESULTS_LIST || pairing->round == place + 1;
}

const Result *crosstable_next(const Crosstable *table, size_t row, size_t column, size_t *next) {
    const Player *const player = player_in_row(table->event, row - 1);
    while (*next < player->results.count) {
        const Result *const result = player_result(table->event, player, (*next)++);
        if (belongs_in(table, &result->pairing, player_number(table->event, player),
                       column - table->first_result_column)) {
            return result;
        }
    }
    return NULL;
}

static void add_results(Crosstable *table, size_t row, size_t column) {
    Buffer *const cell = &table->text;
    const Result *result;
    buffer_add_text(cell, crosstable_is_diagonal(table, row, column) ? "x" : "");
    for (size_t next = 0; (result = crosstable_next(table, row, column, &next));) {
        const Encounter *const record = record_of_result(table->event, result);
        buffer_add_text(cell, cell->length ? " " : "");
        add_result(table, result, table->event->standings.items[row - 1]);
        buffer_add_text(cell, record && record->status == STATUS_INVALID ? "!" : "");
        buffer_add_text(cell, record && record->disputed ? "?" : "");
    }
}

static Slice heading(Crosstable *table, size_t column) {
    static const char *const HEADINGS[COLUMN_TIEBREAKS] = {"No", "Rank", "Player", "Games",
                                                           "Points"};
    if (column < COLUMN_TIEBREAKS) {
        return slice_of(HEADINGS[column]);
    }
    if (column < table->first_result_column) {
        return slice_of(event_criteria(table->event)->items[column - COLUMN_TIEBREAKS]->heading);
    }
    if (table->view == RESULTS_LIST) {
        return slice_of("Rounds");
    }
    if (table->view == RESULTS_GRID && column == table->first_result_column + table->rows - 1) {
        return slice_of("Bye");
    }
    buffer_add_text(&table->text, table->view == RESULTS_ROUNDS ? "R" : "");
    buffer_add_number(&table->text, column - table->first_result_column + 1);
    return buffer_slice(&table->text);
}

/* In hundredths. */
static int64_t figure(const Player *player, size_t column) {
    switch (column) {
    case COLUMN_NUMBER: return 100 * ((int64_t)player->row + 1);
    case COLUMN_RANK: return 100 * (int64_t)player->rank;
    case COLUMN_GAMES: return 100 * (int64_t)player->games;
    case COLUMN_POINTS: return player->points;
    default: return player->tiebreaks[column - COLUMN_TIEBREAKS];
    }
}

Slice crosstable_cell(Crosstable *table, size_t row, size_t column) {
    buffer_cleared(&table->text);
    if (row == 0) {
        return heading(table, column);
    }
    const Player *const player = player_in_row(table->event, row - 1);
    if (column == COLUMN_NAME) {
        return player->name;
    }
    if (column < table->first_result_column) {
        buffer_add_text(&table->text, decimal_of(figure(player, column)).text);
    } else {
        add_results(table, row, column);
    }
    return buffer_slice(&table->text);
}

size_t crosstable_width(Crosstable *table, size_t column) {
    size_t most = 0;
    for (size_t row = 0; row < table->rows; row++) {
        const size_t width = text_count_characters(crosstable_cell(table, row, column));
        most = width > most ? width : most;
    }
    return most;
}

/* Takes the view, and returns whether its results fit. A table that `may_spread` can be of any
 * width, if no one column is wide. */
static bool try_view(Crosstable *table, ResultsView view, size_t columns, bool may_spread) {
    if (columns > (may_spread ? MOST_PAGE_RESULT_COLUMNS : MOST_RESULT_COLUMNS)) {
        return false;
    }
    size_t total = 0;
    bool spreads = may_spread;
    table->view = view;
    table->columns = table->first_result_column + columns;
    for (size_t column = table->first_result_column; column < table->columns; column++) {
        const size_t width = crosstable_width(table, column);
        total += width + 2;
        spreads &= width <= WIDEST_PAGE_COLUMN;
    }
    return spreads || total <= WIDEST_RESULTS[table->medium];
}

/* Whether the results, each in two rows, would fill half of so many columns. */
static bool fills_half(const Event *event, size_t columns) {
    return (uint64_t)event->results.count * 4 >= (uint64_t)event->standings.count * columns;
}

/* Takes the first view with columns that fits. A round robin that is not over looks like a Swiss,
 * so a page also turns to the grid when many have met and their rounds are too wide. */
static bool try_columns(Crosstable *table) {
    const Event *const event = table->event;
    const size_t players = event->standings.count;
    const bool is_page = table->medium == MEDIUM_PAGE;
    const bool may_spread = is_page && event->system != SYSTEM_MATCH;
    bool has_scoring_byes = false;
    bool suits_rounds = event->rounds > 1;
    for (size_t i = 0; i < event->results.count; i++) {
        const Pairing *const pairing = &event->results.items[i].pairing;
        has_scoring_byes |= pairing->kind == PAIRING_BYE &&
                            scoring_points(&event->scoring, pairing, pairing->players[WHITE]) != 0;
        suits_rounds &= pairing->round >= 1 && pairing->round <= event->rounds;
    }
    /* Only a page's grid has a column that shows where a bye's points came from. */
    const size_t grid = players + has_scoring_byes;
    const bool suits_grid = event->system != SYSTEM_SWISS &&
                            (is_page || (players <= MOST_GRID_PLAYERS && !has_scoring_byes));
    if ((suits_grid && try_view(table, RESULTS_GRID, grid, may_spread)) ||
        (suits_rounds && try_view(table, RESULTS_ROUNDS, event->rounds, false))) {
        return true;
    }
    return may_spread &&
           ((fills_half(event, players - 1) && try_view(table, RESULTS_GRID, grid, true)) ||
            (suits_rounds && fills_half(event, event->rounds) &&
             try_view(table, RESULTS_ROUNDS, event->rounds, true)));
}

Crosstable crosstable_start(const Tournament *tournament, const Event *event, Medium medium) {
    Crosstable table = {.tournament = tournament,
                        .event = event,
                        .medium = medium,
                        .rows = event->standings.count + 1,
                        .first_result_column = COLUMN_TIEBREAKS + event_criteria(event)->count};
    if (!try_columns(&table)) {
        table.view = RESULTS_LIST;
        table.columns = table.first_result_column + 1;
    }
    return table;
}

void crosstable_end(Crosstable *table, Buffer *out) {
    out->failed |= table->text.failed;
    buffer_free(&table->text);
}
