#include "cli/output/events/crosstable.h"

#include "cli/output/tree.h"

#include <inttypes.h>

enum { MOST_GRID_PLAYERS = 20, MOST_GRID_WIDTH = 64 };

static const Player *player_in_row(const Event *event, size_t row) {
    return &event->players.items[event->standings.items[row]];
}

static void add_result(Buffer *cell, const Encounter *encounter, Color side) {
    const uint64_t score = encounter_score(encounter, side);
    if (encounter->forfeit) {
        buffer_add_char(cell, score == 100 ? '+' : '-');
    } else {
        buffer_add_text(cell, !encounter_is_played(encounter) ? "*"
                              : score == 100                  ? "1"
                              : score                         ? "½"
                                                              : "0");
    }
    buffer_add_text(cell, encounter->status == STATUS_INVALID ? "!" : "");
}

/* Against the player in `opponent_row`, or in a list against all. */
static void add_results(const Crosstable *table, size_t row, size_t opponent_row) {
    const EventView *const view = table->view;
    const Event *const event = view->event;
    const Player *const player = player_in_row(event, row);
    for (size_t i = 0; i < player->encounters.count; i++) {
        const Encounter *const encounter = &event->encounters.items[player->encounters.items[i]];
        const Color side = encounter_side(encounter, event->standings.items[row]);
        const Player *const opponent = &event->players.items[encounter->players[color_other(side)]];
        if (table->is_grid && opponent->row != opponent_row) {
            continue;
        }
        buffer_add_text(view->cell, view->cell->length ? " " : "");
        if (!table->is_grid) {
            buffer_printf(view->cell, "R%s:%" PRIu32 "%c",
                          phrase_quote(tournament_text(view->tournament, encounter->round)).text,
                          opponent->row + 1, side == WHITE ? 'w' : 'b');
        }
        add_result(view->cell, encounter, side);
    }
}

Slice crosstable_cell(const Crosstable *table, size_t row, size_t column) {
    static const char *const HEADINGS[FIRST_RESULT_COLUMN] = {"No",     "Rank", "Player",  "Games",
                                                              "Points", "SB",   "Buchholz"};
    Buffer *const cell = buffer_cleared(table->view->cell);
    if (row == 0 && (column < FIRST_RESULT_COLUMN || !table->is_grid)) {
        return slice_of(column < FIRST_RESULT_COLUMN ? HEADINGS[column] : "Rounds");
    }
    if (row == 0) {
        buffer_add_number(cell, column - FIRST_RESULT_COLUMN + 1);
        return buffer_slice(cell);
    }
    const Player *const player = player_in_row(table->view->event, row - 1);
    const uint64_t hundredths[FIRST_RESULT_COLUMN] = {100 * (uint64_t)row,
                                                      100 * (uint64_t)player->rank,
                                                      0,
                                                      100 * (uint64_t)player->games,
                                                      player->points,
                                                      player->sonneborn_berger,
                                                      player->buchholz};
    if (column == NAME_COLUMN) {
        return tournament_text(table->view->tournament, player->name);
    }
    if (column < FIRST_RESULT_COLUMN) {
        buffer_add_text(cell, decimal_of(hundredths[column]).text);
    } else if (table->is_grid && column - FIRST_RESULT_COLUMN == row - 1) {
        buffer_add_char(cell, 'x');
    } else {
        add_results(table, row - 1, column - FIRST_RESULT_COLUMN);
    }
    return buffer_slice(cell);
}

static size_t grid_width(const Crosstable *table) {
    size_t total = 0;
    for (size_t column = FIRST_RESULT_COLUMN; column < table->columns; column++) {
        size_t widest = 0;
        for (size_t row = 0; row < table->rows; row++) {
            const size_t width = text_count_characters(crosstable_cell(table, row, column));
            widest = width > widest ? width : widest;
        }
        total += widest + 2;
    }
    return total;
}

Crosstable crosstable_of(const EventView *view, bool may_be_grid) {
    const size_t players = view->event->players.count;
    const Crosstable grid = {view, players + 1, FIRST_RESULT_COLUMN + players, true};
    if (may_be_grid && players <= MOST_GRID_PLAYERS && grid_width(&grid) <= MOST_GRID_WIDTH) {
        return grid;
    }
    return (Crosstable){view, players + 1, FIRST_RESULT_COLUMN + 1, false};
}

Slice crosstable_legend(const Crosstable *table) {
    const Event *const event = table->view->event;
    Buffer *const text = buffer_cleared(table->view->cell);
    size_t uncounted = 0;
    bool forfeits = false;
    bool unfinished = false;
    bool invalid = false;
    for (size_t i = 0; i < event->encounters.count; i++) {
        const Encounter *const encounter = &event->encounters.items[i];
        uncounted += !encounter->counted;
        forfeits |= encounter->counted && encounter->forfeit;
        unfinished |= encounter->counted && !encounter_is_played(encounter);
        invalid |= encounter->counted && encounter->status == STATUS_INVALID;
    }
    buffer_printf(text, "SB is Sonneborn-Berger.%s%s%s%s",
                  table->is_grid ? "" : " R3:5w1 is round 3, against No 5, as White, a win.",
                  forfeits ? " + and - are forfeits." : "", unfinished ? " * is unfinished." : "",
                  invalid ? " ! marks an invalid record." : "");
    if (uncounted) {
        buffer_printf(text, " Not counted: %zu record%s, repeated or without two named players.",
                      uncounted, uncounted == 1 ? "" : "s");
    }
    return buffer_slice(text);
}
