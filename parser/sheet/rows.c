/* A row's kind depends on its neighbours as well as its cells. Directly below a header or a row of
 * play, a row is play unless it has a label, so that an unreadable move is an error and never a tag
 * or a title. Elsewhere a row is play only if it shows a move. */
#include "parser/sheet/rows.h"

#include "parser/sheet/fields.h"
#include "parser/sheet/headers.h"
#include "parser/sheet/panels.h"

RowSorter rows_start(void) {
    return (RowSorter){
        .header = NO_ROW, .move_columns = {NO_COLUMN, NO_COLUMN}, .number_column = NO_COLUMN};
}

uint32_t row_first_ply(const Table *table, const Row *row) {
    uint32_t index = 0;
    while (index < row->cell_count &&
           (row_cell(table, row, index)->in_field || !cell_is_ply(row_cell(table, row, index)))) {
        index++;
    }
    return index;
}

static uint32_t number_in(const Table *table, const Cell *cell) {
    uint64_t number = 0;
    if (cell_is(cell, CELL_NUMBER) && !cell->in_field) {
        slice_read_number(table_text(table, cell), &number);
    }
    return (uint32_t)number;
}

uint32_t row_number(const RowSorter *sorter, const Table *table, const Row *row) {
    const Cell *const headed = row_cell_in(table, row, sorter->number_column);
    if (cell_is(headed, CELL_NUMBER)) {
        return number_in(table, headed);
    }
    const uint32_t ply = row_first_ply(table, row);
    if (ply > 0 && ply < row->cell_count) {
        const uint32_t before_move = number_in(table, row_cell(table, row, ply - 1));
        return before_move ? before_move : number_in(table, row_cell(table, row, 0));
    }
    const Cell *const first = row_cell(table, row, 0);
    const Cell *const second = row_cell(table, row, 1);
    const bool is_result = row->cell_count == 2 &&
                           result_of_scores(table_text(table, first), table_text(table, second));
    return is_result ? 0 : number_in(table, first);
}

/* Sorts a row of labels together with the row of values below it. False if it is none. */
static bool sort_labels_across(RowSorter *sorter, Table *table, uint32_t index) {
    if (!row_holds_only_labels(table, table_row(table, index))) {
        return false;
    }
    table_reach(table, index + 2);
    Row *const labels = table_row(table, index);
    Row *const values = table_row(table, index + 1);
    row_find_surnames_below(table, labels, values);
    if (!row_holds_values_of(table, labels, values)) {
        return false;
    }
    if (!row_heads_list(table, index)) {
        fields_read_across(table, labels, values);
        labels->kind = values->kind = ROW_FIELDS;
    }
    sorter->sorted++;
    return true;
}

static bool has_label(const Table *table, const Cell *cell) {
    return label_names_field(cell->label) || text_starts_with_label(table_text(table, cell));
}

/* Whether some number has a move directly after it, as in "White:,Ada,,1,e4,d5". */
static bool has_numbered_move(const Table *table, const Row *row) {
    for (uint32_t i = 1; i < row->cell_count; i++) {
        const Cell *const cell = row_cell(table, row, i);
        if (cell->kind == CELL_MOVE && cell[-1].kind == CELL_NUMBER &&
            cell[-1].column + 1 == cell->column && cell_is_single_move(table_text(table, cell))) {
            return true;
        }
    }
    return false;
}

static bool has_headed_move(const RowSorter *sorter, const Table *table, const Row *row) {
    return cell_is(row_cell_in(table, row, sorter->move_columns[SIDE_WHITE]), CELL_MOVE) ||
           cell_is(row_cell_in(table, row, sorter->move_columns[SIDE_BLACK]), CELL_MOVE);
}

/* ",,,A quiet start" below "No,White,Black,Comment", whatever the comment looks like. */
static bool starts_in_comment_column(const RowSorter *sorter, const Table *table, const Row *row) {
    const uint32_t column = row_cell(table, row, 0)->column;
    const Cell *const heading = row_cell_in(table, table_row(table, sorter->header), column);
    return heading && heading->label.meaning == LABEL_REMARK &&
           column > sorter->move_columns[SIDE_WHITE];
}

static bool holds_only_numbers(const Table *table, const Row *row) {
    for (uint32_t i = 0; i < row->cell_count; i++) {
        if (row_cell(table, row, i)->kind != CELL_NUMBER) {
            return false;
        }
    }
    return true;
}

static bool has_small_letter(Slice text) {
    for (size_t i = 0; i < text.length; i++) {
        if (is_lower(text.data[i])) {
            return true;
        }
    }
    return false;
}

/* Whether a row with no label and no grid directly above it is play. */
static bool shows_play(const RowSorter *sorter, const Table *table, const Row *row) {
    const Cell *const first = row_cell(table, row, 0);
    const Cell *const second = row_cell(table, row, 1);
    const Cell *const third = row_cell(table, row, 2);
    if (first->kind != CELL_NUMBER) {
        /* "Hall,B2" is a field, but "x,d5" has a move in it. */
        return cell_is_ply(first) || (first->kind == CELL_RESULT && row->cell_count == 1) ||
               (cell_is_ply(second) && has_small_letter(table_text(table, second)));
    }
    const uint32_t number = number_in(table, first);
    if (cell_is_ply(second) || cell_is_ply(third) ||
        (cell_is(second, CELL_RESULT) && (!third || sorter->in_grid))) {
        return true;
    }
    /* Without a move, the number must be the next one: "1,Ada,3" starts the standings. */
    if (sorter->last_number && number == sorter->last_number + 1) {
        return true;
    }
    return (number == 1 || sorter->in_grid) && holds_only_numbers(table, row);
}

/* Whether a row with no label, directly below a grid, is part of it. "Annotator,Bo" and "Signed"
 * are not, where they start in the column of the move numbers. */
static bool goes_on_with_grid(const RowSorter *sorter, const Table *table, const Row *row) {
    const Cell *const first = row_cell(table, row, 0);
    if (row->after_blank && row->cell_count == 1 && first->kind == CELL_TEXT) {
        return false; /* a title below the header of an unused page */
    }
    return first->kind != CELL_TEXT || first->column >= sorter->first_move_column ||
           cell_is_ply(row_cell(table, row, 1)) || cell_is_ply(row_cell(table, row, 2));
}

static void take_as_header(RowSorter *sorter, Table *table, uint32_t index) {
    Row *const row = table_row(table, index);
    const Cell *const numbers = heading_of_numbers(table, row);
    const uint32_t white = heading_of_side(table, row, SIDE_WHITE)->column;
    const uint32_t black = heading_of_side(table, row, SIDE_BLACK)->column;
    row->kind = ROW_HEADER;
    sorter->header = index;
    sorter->move_columns[SIDE_WHITE] = white;
    sorter->move_columns[SIDE_BLACK] = black;
    sorter->first_move_column = white < black ? white : black;
    const bool numbers_first_block = numbers && (numbers->column < white || black < white);
    sorter->number_column = numbers_first_block ? numbers->column : NO_COLUMN;
    sorter->in_grid = true;
    sorter->awaits_play = true;
    fields_read_beside_grid(table, row, NULL);
}

static void take_as_play(RowSorter *sorter, Table *table, Row *row, bool below_grid) {
    row->kind = ROW_PLAY;
    fields_read_beside_grid(table, row, table_row(table, sorter->header));
    const uint32_t number = row_number(sorter, table, row);
    if (!below_grid) {
        sorter->first_move_column = row_cell(table, row, 0)->column + (number > 0);
    }
    sorter->last_number = number ? number : sorter->last_number;
    sorter->in_grid = true;
    sorter->awaits_play = false;
}

/* Directly below a header, the columns of the two sides may say who plays:
 *
 *     No,White,Black        ,White,Black
 *     ,Ada,Bo               Name,Ada,Bo
 *     1,e4,d5               Elo,1850,1900
 */
static bool sort_row_of_sides(const RowSorter *sorter, Table *table, uint32_t index) {
    table_reach(table, index + 1);
    Row *const row = table_row(table, index);
    const Row *const below = table_row(table, index + 1);
    Cell *const label = row->cell_count == 3 ? row_cell(table, row, 0) : NULL;
    Cell *const values[2] = {row_cell_in(table, row, sorter->move_columns[SIDE_WHITE]),
                             row_cell_in(table, row, sorter->move_columns[SIDE_BLACK])};
    if (!values[SIDE_WHITE] || !values[SIDE_BLACK] || row->cell_count > 3) {
        return false;
    }
    const bool is_labelled = label && label->column < sorter->first_move_column &&
                             label->label.meaning >= LABEL_RATING &&
                             label->label.meaning <= LABEL_NAME;
    const bool has_names = !label && cell_could_be_name(table, values[SIDE_WHITE]) &&
                           cell_could_be_name(table, values[SIDE_BLACK]) && below &&
                           number_in(table, row_cell(table, below, 0)) == 1;
    if (is_labelled || has_names) {
        fields_read_sides(table, row, label, values);
        row->kind = ROW_FIELDS;
    }
    return is_labelled || has_names;
}

/* Sorts the rows that their labels explain. False if this is none. */
static bool sort_labelled_row(RowSorter *sorter, Table *table, uint32_t index) {
    if (sorter->awaits_play && row_is_subheader(table, table_row(table, index)) &&
        !row_is_header(table, table_row(table, index), NULL)) {
        table_row(table, index)->kind = ROW_SUBHEADER;
        return true;
    }
    if (sort_labels_across(sorter, table, index)) {
        return true;
    }
    table_reach(table, index + 1);
    Row *const row = table_row(table, index);
    row_find_values_like_labels(table, row, table_row(table, index + 1));
    if (row_is_header(table, row, table_row(table, index + 1))) {
        if (!table_row(table, index + 1) || !row_heads_pairings(table, row, row + 1)) {
            take_as_header(sorter, table, index);
        }
        return true;
    }
    if (fields_read_pairs(table, row)) {
        row->kind = ROW_FIELDS;
    }
    return row->kind == ROW_FIELDS;
}

static void sort_unlabelled_row(RowSorter *sorter, Table *table, Row *row, bool below_grid) {
    if (!below_grid && fields_read_bare_result(table, row)) {
        row->kind = ROW_FIELDS;
        return;
    }
    if (below_grid ? goes_on_with_grid(sorter, table, row) : shows_play(sorter, table, row)) {
        take_as_play(sorter, table, row, below_grid);
    } else if (fields_read_guess(table, row)) {
        row->kind = ROW_FIELDS;
    }
}

static void sort_row(RowSorter *sorter, Table *table, uint32_t index) {
    Row *const row = table_row(table, index);
    const Cell first = *row_cell(table, row, 0);
    const bool below_play = index > 0 && row[-1].kind == ROW_PLAY && !row->after_blank;
    const bool below_grid = below_play || sorter->awaits_play;
    const bool starts_like_play = cell_is_ply(&first) || (below_grid && first.kind == CELL_NUMBER);
    if (below_grid && starts_in_comment_column(sorter, table, row)) {
        row->kind = below_play ? ROW_PLAY : ROW_TEXT;
        return;
    }
    if (fields_read_exact(table, row)) {
        row->kind = ROW_FIELDS;
        return;
    }
    const bool is_labelled = has_label(table, &first);
    if (has_numbered_move(table, row) || (starts_like_play && !is_labelled) ||
        (below_grid && has_headed_move(sorter, table, row) &&
         (!is_labelled || row->cell_count > 2))) {
        take_as_play(sorter, table, row, below_grid);
        return;
    }
    if (!sort_labelled_row(sorter, table, index)) {
        sort_unlabelled_row(sorter, table, table_row(table, index), below_grid);
    }
}

bool rows_sort(RowSorter *sorter, Table *table, uint32_t row) {
    while (sorter->sorted <= row && table_reach(table, sorter->sorted)) {
        const uint32_t index = sorter->sorted++;
        if (table_row(table, index)->kind == ROW_BREAK) {
            *sorter = rows_start();
            sorter->sorted = index + 1;
            continue;
        }
        Row *const next = table_row(table, index);
        if (next->cell_count == 1 && row_cell(table, next, 0)->in_field) {
            next->kind = ROW_FIELDS; /* it holds nothing but the values of a panel */
            continue;
        }
        panels_read(table, index, sorter->header);
        if (sorter->awaits_play && sort_row_of_sides(sorter, table, index)) {
            continue;
        }
        sort_row(sorter, table, index);
        /* Fields end the wait, since the header may have been that of an empty sheet. */
        sorter->awaits_play &= table_row(table, index)->kind != ROW_FIELDS;
    }
    return row < sorter->sorted && !table->failed;
}
