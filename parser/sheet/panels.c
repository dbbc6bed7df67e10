/* A panel is a run of labels at one end of a row, parted from the rest by an empty column, with its
 * values in the row below:
 *
 *     No,White,Black,,White,Black,Result
 *     1,e4,d5,,Ada,Bo,1-0
 *
 * It is read before the two rows are sorted and is then cut off them, so that nothing later can
 * take its labels for headings or its values for moves. */
#include "parser/sheet/panels.h"

#include "parser/sheet/fields.h"
#include "parser/sheet/headers.h"

enum { MOST_LABELS = 32 };

/* The row with only its cells from `first` up to `end`. */
static Row part_of(const Row *row, uint32_t first, uint32_t end) {
    Row part = *row;
    part.first_cell += first;
    part.cell_count = end - first;
    return part;
}

/* Whether an empty column, or the edge of the row, comes before the cell at this place. */
static bool is_parted_at(const Table *table, const Row *row, uint32_t index) {
    const Cell *const cell = row_cell(table, row, index);
    return index == 0 || !cell || cell[-1].column + 1 < cell->column;
}

/* In "Arbiter,,Eve" the name has its label already, whatever stands above it. */
static bool follows_label(const Table *table, const Row *row, uint32_t index) {
    return index > 0 && label_names_field(row_cell(table, row, index - 1)->label) &&
           !row_is_header(table, row, NULL);
}

/* "Comment" and "Score" head columns, and so does "Board" above "A" or "B". */
static bool is_panel(const Table *table, const Row *labels, const Row *values, const Row *header) {
    const Cell *const first = row_cell(table, labels, 0);
    if (!values->cell_count || first->label.meaning == LABEL_REMARK ||
        first->label.meaning == LABEL_POINTS || row_cell_in(table, header, first->column)) {
        return false;
    }
    for (uint32_t i = 0; i < values->cell_count; i++) {
        if (row_cell(table, values, i)->label.has_colon) {
            return false;
        }
    }
    const bool marks_board = first->label.meaning == LABEL_BOARD &&
                             cell_board(table_text(table, row_cell(table, values, 0)));
    return !marks_board && row_holds_only_labels(table, labels) &&
           row_holds_values_of(table, labels, values);
}

/* A row keeps at least one cell. */
static void cut_off_fields(const Table *table, Row *row) {
    while (row->cell_count > 1 && row_cell(table, row, row->cell_count - 1)->in_field) {
        row->cell_count--;
    }
    while (row->cell_count > 1 && row_cell(table, row, 0)->in_field) {
        row->first_cell++;
        row->cell_count--;
    }
}

/* Tries the row's cells from `first` up to `end`, which reach one of its ends. */
static bool read_panel(Table *table, uint32_t index, uint32_t first, uint32_t end,
                       uint32_t header) {
    if (!table_reach(table, index + 1)) {
        return false;
    }
    Row *const row = table_row(table, index);
    Row *const below = row + 1;
    if (row_holds_only_labels(table, row) && row_holds_values_of(table, row, below)) {
        return false; /* all of the row is labels, with empty columns between them */
    }
    /* The values are parted from the rest of their row in the same place. */
    const uint32_t column =
        first ? row_cell(table, row, first)->column : row_cell(table, row, end - 1)->column + 1;
    const uint32_t edge = row_search(table, below, column);
    Row labels = part_of(row, first, end);
    Row values = first ? part_of(below, edge, below->cell_count) : part_of(below, 0, edge);
    if (!is_parted_at(table, below, edge) || (first && follows_label(table, below, edge)) ||
        !is_panel(table, &labels, &values, table_row(table, header))) {
        return false;
    }
    fields_read_across(table, &labels, &values);
    row->first_field = labels.first_field;
    row->field_count = labels.field_count;
    cut_off_fields(table, row);
    cut_off_fields(table, below);
    return true;
}

static void read_right_panel(Table *table, uint32_t index, uint32_t header) {
    const uint32_t count = table_row(table, index)->cell_count;
    for (uint32_t first = count > MOST_LABELS ? count - MOST_LABELS : 1; first < count; first++) {
        const Row *const row = table_row(table, index);
        if (label_names_field(row_cell(table, row, first)->label) &&
            is_parted_at(table, row, first) && read_panel(table, index, first, count, header)) {
            return;
        }
    }
}

static void read_left_panel(Table *table, uint32_t index, uint32_t header) {
    const uint32_t count = table_row(table, index)->cell_count;
    for (uint32_t end = count > MOST_LABELS ? MOST_LABELS : count - 1; end > 0; end--) {
        const Row *const row = table_row(table, index);
        /* Only a grid shows that "White,,Ada" is not one field. */
        const Cell *const next = row_cell(table, row, end);
        const bool grid_follows = next->label.meaning != LABEL_NONE || cell_is_ply(next) ||
                                  (next->kind == CELL_NUMBER && end + 1 < count &&
                                   (next[1].kind == CELL_MOVE || table_row(table, header)));
        if (grid_follows && is_parted_at(table, row, end) &&
            read_panel(table, index, 0, end, header)) {
            return;
        }
    }
}

void panels_read(Table *table, uint32_t index, uint32_t header) {
    const Row *row = table_row(table, index);
    if (row_cell(table, row, row->cell_count - 1)->kind == CELL_TEXT) {
        read_right_panel(table, index, header);
    }
    row = table_row(table, index);
    if (label_names_field(row_cell(table, row, 0)->label)) {
        read_left_panel(table, index, header);
    }
}
