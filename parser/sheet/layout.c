/* A sheet is a head, one or more pages of play, and a foot. The head runs to the first row of play.
 * After each run of play the rows up to the next run are read as well, since only that run shows
 * what they are. If it goes on with the game, they lie between two pages. If it starts a new game,
 * boundary.c shares them out between this foot and the next head. */
#include "parser/sheet/layout.h"

#include "parser/sheet/boundary.h"
#include "parser/sheet/fields.h"
#include "parser/sheet/rows.h"

#include <stdlib.h>

typedef struct {
    Table *table;
    RowSorter sorter;
    Known known;
    Layout layout;
    uint32_t last_number; /* of the latest numbered row of play */
} Survey;

static bool reach(Survey *survey, uint32_t row) {
    return rows_sort(&survey->sorter, survey->table, row);
}

static Row *row_at(const Survey *survey, uint32_t row) {
    return table_row(survey->table, row);
}

/* Whether the rows name a player, a result or a position, as a game without moves does. */
static bool describe_game(const Table *table, uint32_t first, uint32_t end) {
    for (const Row *row = table_row(table, first); first < end; first++, row++) {
        for (uint32_t i = 0; i < row->field_count; i++) {
            const Field *const field = row_field(table, row, i);
            if (field_is_filled(field) &&
                (label_names_player(field->label) || field->label.meaning == LABEL_RESULT ||
                 slice_is(field->name, "FEN"))) {
                return true;
            }
        }
    }
    return false;
}

static void mark_as_stray(Table *table, uint32_t first, uint32_t end) {
    for (uint32_t index = first; index < end; index++) {
        Row *const row = table_row(table, index);
        if (row->kind == ROW_TEXT || row->kind == ROW_FIELDS) {
            fields_forget(table, row);
            row->is_stray = true;
        }
    }
}

/* The first row from `row` on that is play or starts a worksheet, or the number of rows. */
static uint32_t find_play_or_break(Survey *survey, uint32_t row) {
    while (reach(survey, row) && row_at(survey, row)->kind != ROW_PLAY &&
           row_at(survey, row)->kind != ROW_BREAK) {
        row++;
    }
    return row;
}

static bool is_kind(const Survey *survey, uint32_t row, RowKind kind) {
    return row < survey->sorter.sorted && row_at(survey, row)->kind == kind;
}

/* A worksheet that holds no game, such as the standings, goes with the game before it. Returns the
 * row after the last such worksheet from `row` on. */
static uint32_t adopt_worksheets(Survey *survey, uint32_t row) {
    while (is_kind(survey, row, ROW_BREAK)) {
        const uint32_t end = find_play_or_break(survey, row + 1);
        if (is_kind(survey, end, ROW_PLAY) || describe_game(survey->table, row, end)) {
            break;
        }
        mark_as_stray(survey->table, row, end);
        row = end;
    }
    return row;
}

/* Reads up to the first row of play, and returns it. A game without moves ends at a field that is
 * repeated below an empty row or a header; then `*has_play` is false, and its end is returned. */
static uint32_t survey_head(Survey *survey, bool *has_play) {
    uint32_t worksheet = 0;
    bool below_header = false;
    uint32_t index = 0;
    for (; reach(survey, index); index++) {
        const Row *const row = row_at(survey, index);
        if (row->kind == ROW_PLAY) {
            *has_play = true;
            break;
        }
        if (row->kind == ROW_BREAK) {
            if (describe_game(survey->table, worksheet, index)) {
                return adopt_worksheets(survey, index);
            }
            mark_as_stray(survey->table, worksheet, index);
            known_clear(&survey->known);
            worksheet = index;
            below_header = false;
        } else if ((row->after_blank || below_header) &&
                   known_has_first_field(&survey->known, survey->table, row)) {
            break;
        }
        below_header |= row->kind == ROW_HEADER;
        known_add_row(&survey->known, survey->table, row);
    }
    return index;
}

/* The last header among the rows, or NO_ROW. */
static uint32_t find_header(const Survey *survey, uint32_t first, uint32_t end) {
    for (; end > first && !is_kind(survey, end - 1, ROW_BREAK); end--) {
        if (is_kind(survey, end - 1, ROW_HEADER)) {
            return end - 1;
        }
    }
    return NO_ROW;
}

static void start_page(Survey *survey, uint32_t header, uint32_t first_row) {
    const Page page = {header, first_row, first_row,
                       header == NO_ROW && survey->layout.pages.count};
    survey->table->failed |= !ARRAY_PUSH(survey->layout.pages, page);
}

static Page *last_page(const Survey *survey) {
    return &survey->layout.pages.items[survey->layout.pages.count - 1];
}

/* Whether the row holds moves that could be the first of a game. */
static bool opens_game(const Table *table, const Row *row) {
    const uint32_t first = row_first_ply(table, row);
    const Cell *const white = row_cell(table, row, first);
    if (!white || !cell_is_opening_move(table_text(table, white), true)) {
        return false;
    }
    const Cell *const black = row_cell(table, row, first + 1);
    return !cell_is_ply(black) || cell_is_opening_move(table_text(table, black), false);
}

static bool ends_with_result(const Table *table, const Row *row) {
    return row_cell(table, row, row->cell_count - 1)->kind == CELL_RESULT;
}

/* Whether the last row of a page leaves no room for another: it has a result, or lacks a move. */
static bool ends_game(const Table *table, const Row *row) {
    uint32_t plies = 0;
    for (uint32_t i = 0; i < row->cell_count; i++) {
        plies += cell_is_ply(row_cell(table, row, i));
    }
    return plies == 0 || plies % 2 == 1 || ends_with_result(table, row);
}

/* Whether the row of play at the end of the gap starts another game. */
static bool starts_new_game(const Survey *survey, Gap gap, uint32_t number, bool has_header) {
    const Table *const table = survey->table;
    const Row *const last = row_at(survey, gap.first - 1);
    const Row *const next = row_at(survey, gap.end);
    const GapFields fields = boundary_compare(&survey->known, table, gap);
    const bool has_ply = row_first_ply(table, next) < next->cell_count;
    if (fields.contradict) {
        return true;
    }
    if (number == 1) {
        const bool after_break =
            gap.end > gap.first || next->after_blank || ends_with_result(table, last);
        if (after_break) {
            return has_header || fields.are_new || fields.are_repeated || next->cell_count > 1;
        }
        return survey->last_number > 1 && opens_game(table, next);
    }
    if (number > 1) {
        return number <= survey->last_number && (has_header || fields.are_new);
    }
    /* Without numbers, the fields and the moves themselves have to tell. */
    if (fields.are_new || !has_ply) {
        return fields.are_new;
    }
    if (fields.have_result || (has_header && ends_game(table, last))) {
        return true;
    }
    if (fields.name_page || !opens_game(table, next)) {
        return false;
    }
    /* Where a sheet names its players, the next sheet would name its own. */
    return fields.are_repeated || fields.are_guessed || (has_header && !survey->known.has_player);
}

/* Takes the gap, and the row of play after it, into the game. */
static void continue_game(Survey *survey, Gap gap, uint32_t number, uint32_t header) {
    const bool after_break = gap.end > gap.first || row_at(survey, gap.end)->after_blank;
    /* Blocks side by side leave the numbers of the first column to jump at a new page. */
    const bool jumps = survey->last_number && number > survey->last_number + 1;
    if (header != NO_ROW) {
        start_page(survey, header, header + 1);
    } else if (after_break && jumps) {
        start_page(survey, NO_ROW, gap.end);
    }
    for (uint32_t index = gap.first; index < gap.end; index++) {
        Row *const row = row_at(survey, index);
        if (index >= last_page(survey)->first_row && row->field_count &&
            row_field(survey->table, row, 0)->is_guessed) {
            fields_forget(survey->table, row);
        }
        known_add_row(&survey->known, survey->table, row);
    }
}

/* Returns the row after the game's foot, which lies in the gap. */
static uint32_t end_foot(Survey *survey, Gap gap, bool game_follows) {
    const Known *const known = &survey->known;
    const uint32_t end = game_follows ? boundary_before_game(known, survey->table, gap)
                                      : boundary_before_end(known, survey->table, gap);
    survey->layout.has_doubtful_end =
        boundary_is_doubtful(known, survey->table, gap, end, game_follows);
    return end;
}

/* Follows the game from its first row of play, and returns the row after its foot. */
static uint32_t survey_play(Survey *survey, uint32_t index) {
    const uint32_t first_header = find_header(survey, 0, index);
    start_page(survey, first_header, first_header == NO_ROW ? index : first_header + 1);
    uint32_t number = row_number(&survey->sorter, survey->table, row_at(survey, index));
    while (!survey->table->failed) {
        known_add_row(&survey->known, survey->table, row_at(survey, index));
        survey->last_number = number ? number : survey->last_number;
        last_page(survey)->end_row = index + 1;

        const Gap gap = {index + 1, find_play_or_break(survey, index + 1)};
        if (!is_kind(survey, gap.end, ROW_PLAY)) {
            boundary_read_figures(&survey->known, survey->table, gap, false);
            const uint32_t end = end_foot(survey, gap, false);
            return end < gap.end ? end : adopt_worksheets(survey, end);
        }
        const uint32_t header = find_header(survey, gap.first, gap.end);
        const Gap above_grid = {gap.first, header == NO_ROW ? gap.end : header};
        boundary_read_figures(&survey->known, survey->table, above_grid, true);
        number = row_number(&survey->sorter, survey->table, row_at(survey, gap.end));
        if (starts_new_game(survey, gap, number, header != NO_ROW)) {
            return end_foot(survey, above_grid, true);
        }
        continue_game(survey, gap, number, header);
        index = gap.end;
    }
    return index;
}

/* Below moves without numbers, "Kf,Nc" is no tag, even after an empty row. */
static void forget_guesses_in_foot(Survey *survey, uint32_t end) {
    for (uint32_t index = last_page(survey)->end_row; index < end; index++) {
        Row *const row = row_at(survey, index);
        if (row->field_count && row_field(survey->table, row, 0)->is_guessed) {
            fields_forget(survey->table, row);
        }
    }
}

/* Whether the row's labels have their values in the row below, which must then stay with it. */
static bool has_values_below(const Table *table, const Row *row) {
    for (uint32_t i = 0; i < row->field_count; i++) {
        const Field *const field = row_field(table, row, i);
        if (field->value.length && table_offset(table, field->value.data) >= row->end) {
            return true;
        }
    }
    return false;
}

Layout layout_find(Table *table) {
    Survey survey = {.table = table, .sorter = rows_start()};
    bool has_play = false;
    uint32_t end = survey_head(&survey, &has_play);
    if (has_play) {
        survey.known.head_is_over = true;
        end = survey_play(&survey, end);
    }
    if (has_play && !survey.last_number && !table->failed) {
        forget_guesses_in_foot(&survey, end);
    }
    while (end > 0 && !table->failed && has_values_below(table, table_row(table, end - 1))) {
        end++;
    }
    const Row *const next = table_row(table, end);
    survey.layout.row_count = end;
    survey.layout.end = next ? next->start : table->reader.at;
    known_free(&survey.known, table);
    return survey.layout;
}
