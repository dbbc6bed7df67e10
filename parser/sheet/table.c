/* Keeps the filled cells of each row, with the label that each spells. Nothing here knows what a
 * row is for. */
#include "parser/sheet/table.h"

#include <stdlib.h>

/* Blanks are the value of a tag in brackets, and otherwise nothing. */
static bool is_worth_keeping(const Table *table, const Row *row, const Cell *cell) {
    const bool in_brackets = row->cell_count == 1 && table->reader.text.data[row->start] == '[';
    return cell->kind != CELL_EMPTY ||
           (in_brackets && cell->column == 1 && cell->end > cell->start);
}

static Row read_row(Table *table) {
    CellReader *const reader = &table->reader;
    Row row = {.start = reader->at, .first_cell = (uint32_t)table->cells.count};
    do {
        Cell cell = cells_next(reader);
        if (is_worth_keeping(table, &row, &cell)) {
            cell.label = cell.kind == CELL_TEXT ? label_read(table_text(table, &cell))
                                                : (Label){.side = SIDE_NONE};
            table->failed |= !ARRAY_PUSH(table->cells, cell);
            row.has_text |= cell.kind == CELL_TEXT;
            row.cell_count = (uint32_t)table->cells.count - row.first_cell;
        }
    } while (reader->column);
    char separator = '\0';
    if (cells_declare_separator((Slice){reader->text.data + row.start, reader->at - row.start},
                                &separator)) {
        row.kind = ROW_BREAK;
    }
    return row;
}

static void note_starving(Table *table, uint32_t at) {
    if (!table->starved) {
        table->starved = true;
        table->starved_at = at;
    }
}

bool table_reach(Table *table, uint32_t row) {
    bool after_blank = false;
    while (table->rows.count <= row && !table->failed) {
        if (table->reader.at == table->reader.text.length) {
            note_starving(table, table->reader.at);
            return false;
        }
        Row next = read_row(table);
        if (table->reader.saw_end) {
            note_starving(table, next.start);
        }
        next.after_blank = after_blank;
        after_blank = !next.cell_count;
        if (next.cell_count) {
            table->failed |= !ARRAY_PUSH(table->rows, next);
        }
    }
    return !table->failed;
}

void table_free(Table *table) {
    free(table->cells.items);
    free(table->rows.items);
    free(table->fields.items);
}

uint32_t row_search(const Table *table, const Row *row, uint32_t column) {
    uint32_t low = 0;
    uint32_t high = row->cell_count;
    while (low < high) {
        const uint32_t middle = (low + high) / 2;
        if (table->cells.items[row->first_cell + middle].column < column) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

Cell *row_cell_in(const Table *table, const Row *row, uint32_t column) {
    Cell *const cell = row ? row_cell(table, row, row_search(table, row, column)) : NULL;
    return cell && cell->column == column && !cell->in_field ? cell : NULL;
}

uint32_t row_first_ply(const Table *table, const Row *row) {
    uint32_t index = 0;
    while (index < row->cell_count &&
           (row_cell(table, row, index)->in_field || !cell_is_ply(row_cell(table, row, index)))) {
        index++;
    }
    return index;
}

const Field *row_field_of(const Table *table, const Row *row, Meaning meaning) {
    for (uint32_t i = 0; row && i < row->field_count; i++) {
        if (row_field(table, row, i)->label.meaning == meaning) {
            return row_field(table, row, i);
        }
    }
    return NULL;
}

SideWords row_side_words(const Table *table, const Row *row) {
    SideWords words = SIDES_BY_NAME;
    for (uint32_t i = 0; i < row->cell_count; i++) {
        const Label label = row_cell(table, row, i)->label;
        if (label_moves_of(label) == SIDE_WHITE && label_side_words(label) > words) {
            words = label_side_words(label);
        }
    }
    return words;
}
