/* Only filled cells are handed in, so the empty rows and columns that a file declares cost nothing.
 * The gaps between them are written as commas and a few empty lines. Every worksheet starts with
 * the line "sep=,", which tells the parser its separator and ends the games before it.
 *
 * An .xlsx worksheet lists its merged ranges after its cells, so the cells are held until it ends.
 */
#include "cli/import/grid.h"

#include <stdlib.h>

/* A longer gap between rows means no more to the layout of a sheet than this one. */
enum { MAX_EMPTY_ROWS = 2 };

/* Writes a field as RFC 4180 says, with the line ends that decoding would have left. */
static void add_field(Buffer *out, Slice text) {
    const bool quoted =
        text_find(text, ',', '"', '\n') < text.length || text_find_char(text, '\r') < text.length;
    if (!quoted) {
        buffer_add(out, text);
        return;
    }
    buffer_add_char(out, '"');
    for (size_t i = 0; i < text.length; i++) {
        if (text.data[i] == '"') {
            buffer_add_text(out, "\"\"");
        } else if (text.data[i] != '\r') {
            buffer_add_char(out, text.data[i]);
        } else if (!slice_starts_with(slice_from(text, i), "\r\n")) {
            buffer_add_char(out, '\n');
        }
    }
    buffer_add_char(out, '"');
}

/* Writes and marks what lies between the last cell that was written, if any, and the next. */
static void move_on(WorkbookGrid *grid, Location last, Location next) {
    Imported *const out = grid->out;
    if (!last.line) {
        imported_mark_sheet(out, buffer_slice(&grid->sheet_name));
        imported_mark(out, (Location){1, 1});
        buffer_add_text(&out->text, "sep=,");
    }
    if (next.line > last.line) {
        const uint64_t gap = next.line - last.line - 1;
        buffer_add_repeated(&out->text, '\n', 1 + (gap < MAX_EMPTY_ROWS ? gap : MAX_EMPTY_ROWS));
        last.column = 0;
    } else {
        buffer_add_char(&out->text, ',');
    }
    /* A run of empty cells is marked too, since a missing move is reported at one. */
    if (next.column > last.column + 1) {
        imported_mark(out, (Location){next.line, last.column + 1});
        buffer_add_repeated(&out->text, ',', next.column - last.column - 1);
    }
    imported_mark(out, next);
}

static void end_sheet(WorkbookGrid *grid) {
    Imported *const out = grid->out;
    out->failed |= grid->held_text.failed || !merged_ranges_sort(&grid->merged, GRID_MAX_COLUMNS);
    const char *text = grid->held_text.data;
    Location last = {0};
    for (size_t i = 0; i < grid->held.count && !imported_has_stopped(out); i++) {
        const HeldCell *const held = &grid->held.items[i];
        const Location cell = {held->row, held->column};
        if (!merged_ranges_hide(&grid->merged, cell)) {
            move_on(grid, last, cell);
            add_field(&out->text, (Slice){text, held->length});
            last = cell;
        }
        text += held->length;
    }
    if (last.line) {
        buffer_add_char(&out->text, '\n');
    }
    merged_ranges_free(&grid->merged);
    grid->held.count = 0;
    grid->held_text.length = 0;
    grid->last = (Location){0};
}

/* The whole characters that fit in `most` bytes. */
static Slice start_of(Slice text, size_t most) {
    size_t length = text.length < most ? text.length : most;
    while (length < text.length && is_continuation(text.data[length])) {
        length--;
    }
    return (Slice){text.data, length};
}

void grid_begin_sheet(WorkbookGrid *grid, Slice name) {
    enum { LONGEST_NAME = 255 }; /* since every finding repeats it */
    end_sheet(grid);
    buffer_add(buffer_cleared(&grid->sheet_name), start_of(name, LONGEST_NAME));
}

void grid_finish(WorkbookGrid *grid) {
    end_sheet(grid);
    grid->out->failed |= grid->sheet_name.failed;
    free(grid->held.items);
    buffer_free(&grid->held_text);
    buffer_free(&grid->sheet_name);
}

void grid_refuse_cell(WorkbookGrid *grid, Location cell, const char *problem) {
    enum { LONGEST_NAME = 60 };
    const Slice sheet = start_of(buffer_slice(&grid->sheet_name), LONGEST_NAME);
    char name[CELL_NAME_SIZE];
    cell_name(name, cell);
    set_error(&grid->out->error, "%.*s!%s %s", (int)sheet.length, sheet.data, name, problem);
}

void grid_refuse_long_cell(WorkbookGrid *grid, Location cell) {
    grid_refuse_cell(grid, cell, "holds more than 1 MB, which is the limit");
}

bool grid_has_room(WorkbookGrid *grid, Location cell, size_t bytes) {
    Imported *const out = grid->out;
    if (!cell.line || cell.line > GRID_MAX_ROWS || !cell.column || cell.column > GRID_MAX_COLUMNS) {
        set_error(&out->error,
                  "the workbook has a cell outside the limit of %d columns and %d rows",
                  GRID_MAX_COLUMNS, GRID_MAX_ROWS);
    }
    return package_allows_bytes(grid->package, grid->bytes + bytes, "MB of text") &&
           !imported_has_stopped(out);
}

static bool accepts_cell(WorkbookGrid *grid, Location cell, Slice text) {
    const bool same_row = cell.line == grid->last.line;
    if (!grid_has_room(grid, cell, text.length)) {
        return false;
    }
    if (cell.line < grid->last.line || (same_row && cell.column <= grid->last.column)) {
        grid_refuse_cell(grid, cell, "is out of order: the workbook is damaged");
        return false;
    }
    grid->cells += cell.column - (same_row ? grid->last.column : 0);
    if (grid->cells > GRID_MAX_CELLS) {
        set_error(&grid->out->error, "the workbook has more than %d cells, which is the limit",
                  GRID_MAX_CELLS);
    } else if (text.length > GRID_MAX_CELL_BYTES) {
        grid_refuse_long_cell(grid, cell);
    }
    grid->bytes += text.length;
    return package_allows(grid->package, ++grid->filled_cells, GRID_MAX_CELLS, "filled cells") &&
           !imported_has_stopped(grid->out);
}

void grid_add_cell(WorkbookGrid *grid, Location cell, Slice text) {
    if (!text.length || !accepts_cell(grid, cell, text)) {
        return;
    }
    const HeldCell held = {(uint32_t)cell.line, (uint32_t)cell.column, (uint32_t)text.length};
    grid->out->failed |= !ARRAY_PUSH(grid->held, held);
    buffer_add(&grid->held_text, text);
    grid->last = cell;
}

void grid_merge(WorkbookGrid *grid, CellRange range) {
    if (range.first.column <= GRID_MAX_COLUMNS) {
        grid->out->failed |= !ARRAY_PUSH(grid->merged.ranges, range);
    }
}
