/* OpenDocument keeps every worksheet in the one part content.xml (ODF 1.3 part 3, chapter 9):
 *
 *     <table:table table:name="Round 1">
 *       <table:table-row table:number-rows-repeated="2">
 *         <table:table-cell table:number-columns-repeated="3"/>
 *         <table:table-cell office:value-type="string"><text:p>e4</text:p></table:table-cell>
 *
 * Cells have no addresses, and rows and cells may be repeated. So the filled cells of a row are
 * gathered, and written out as often as the row's end says; empty ones only move a counter. */
#include "cli/import/grid.h"

#include "cli/import/cell_value.h"
#include "rules/checks/spreadsheet_values.h"

#include <stdlib.h>

/* Filled cells side by side that hold the same text. */
typedef struct {
    uint64_t column;
    uint64_t repeats;
    size_t start; /* in the row's text */
    size_t length;
} CellRun;

typedef struct {
    WorkbookGrid *grid;
    bool has_sheets;
    Location next; /* the cell that is being read, or comes next */
    uint64_t row_repeats;
    ARRAY(CellRun) runs; /* of the current row */
    Buffer row_text;
    CellRun cell;
    bool in_cell;
    bool lacks_value; /* the cell has a formula, and nothing so far that it came to */
    size_t paragraphs;
    bool in_paragraph;
    bool after_space;
} OdsReader;

static uint64_t read_repeats(const Element *element, const char *attribute) {
    /* More than this is past every limit, and a sum of such counts cannot overflow. */
    enum { MOST = GRID_MAX_ROWS + 1 };
    const uint64_t repeats = element_number(element, attribute, 1);
    if (repeats == 0) {
        return 1;
    }
    return repeats < MOST ? repeats : MOST;
}

/* Writes the value that the attributes hold. False if it is the cell's paragraphs instead. */
static bool add_stored_value(Buffer *out, const Element *cell) {
    const Slice type = element_attribute(cell, "office:1.0 value-type");
    const Slice text = element_attribute(cell, "office:1.0 string-value");
    const size_t start = out->length;
    /* LibreOffice stores an error such as #DIV/0! as an empty string or a zero, and shows it. */
    if (slice_is(element_attribute(cell, "calcext:1.0 value-type"), "error")) {
        return false;
    }
    if (slice_is(type, "date")) {
        value_add_iso_date(out, element_attribute(cell, "office:1.0 date-value"), SHOWN_AS_DATE);
    } else if (slice_is(type, "time")) {
        value_add_iso_duration(out, element_attribute(cell, "office:1.0 time-value"));
    } else if (slice_is(type, "boolean")) {
        const bool value = element_flag(cell, "office:1.0 boolean-value", false);
        buffer_add_text(out, value ? "TRUE" : "FALSE");
    } else if (slice_is(type, "string")) {
        buffer_add(out, text);
    } else {
        value_add_number(out, element_attribute(cell, "office:1.0 value"), SHOWN_AS_NUMBER, false);
    }
    return out->length > start;
}

static void end_cell(OdsReader *reader) {
    CellRun *const cell = &reader->cell;
    if (reader->lacks_value) {
        buffer_add_text(&reader->row_text, UNCALCULATED_FORMULA);
    }
    cell->length = reader->row_text.length - cell->start;
    if (cell->length && grid_has_room(reader->grid, reader->next, reader->row_text.length)) {
        reader->grid->out->failed |= !ARRAY_PUSH(reader->runs, *cell);
    }
    reader->grid->out->failed |= reader->row_text.failed;
    reader->next.column += cell->repeats;
    reader->in_cell = false;
}

/* False if the cell is complete without its content. */
static bool begin_cell(OdsReader *reader, const Element *element) {
    reader->cell = (CellRun){.column = reader->next.column,
                             .repeats = read_repeats(element, "table:1.0 number-columns-repeated"),
                             .start = reader->row_text.length};
    if (element_is(element, "covered-table-cell")) { /* a merged range hides whatever it holds */
        reader->next.column += reader->cell.repeats;
        return false;
    }
    reader->paragraphs = 0;
    reader->in_cell = !add_stored_value(&reader->row_text, element);
    reader->lacks_value = reader->in_cell &&
                          element_attribute(element, "table:1.0 formula").length &&
                          !element_has(element, "office:1.0 string-value");
    if (!reader->in_cell) {
        end_cell(reader);
    }
    return reader->in_cell;
}

static void write_row(OdsReader *reader, uint64_t row) {
    WorkbookGrid *const grid = reader->grid;
    for (size_t i = 0; i < reader->runs.count; i++) {
        const CellRun *const run = &reader->runs.items[i];
        const Slice text = {reader->row_text.data + run->start, run->length};
        for (uint64_t n = 0; n < run->repeats && !imported_has_stopped(grid->out); n++) {
            grid_add_cell(grid, (Location){row, run->column + n}, text);
        }
    }
}

static void end_row(OdsReader *reader) {
    const uint64_t copies = reader->runs.count ? reader->row_repeats : 0;
    for (uint64_t n = 0; n < copies && !imported_has_stopped(reader->grid->out); n++) {
        write_row(reader, reader->next.line + n);
    }
    reader->next = (Location){reader->next.line + reader->row_repeats, 1};
    reader->runs.count = 0;
    reader->row_text.length = 0;
}

/* Whether the cell may grow by `length` bytes. */
static bool has_room(OdsReader *reader, uint64_t length) {
    const size_t held = reader->row_text.length - reader->cell.start;
    if (length > GRID_MAX_CELL_BYTES || held + length > GRID_MAX_CELL_BYTES) {
        grid_refuse_long_cell(reader->grid, reader->next);
        return false;
    }
    return true;
}

/* Spans and links only dress the text. Notes and drawings inside it are no part of it. */
static bool start_in_paragraph(OdsReader *reader, const Element *element) {
    static const char *const ASIDES[] = {"annotation", "note", "frame", "ruby-text", "p", "h"};
    if (element_is(element, "s")) {
        const uint64_t count = element_number(element, "text:1.0 c", 1);
        if (has_room(reader, count)) {
            buffer_add_repeated(&reader->row_text, ' ', (size_t)count);
        }
    } else if (element_is(element, "tab")) {
        buffer_add_char(&reader->row_text, '\t');
    } else if (element_is(element, "line-break")) {
        buffer_add_char(&reader->row_text, '\n');
    } else {
        return slice_choice(slice_of(element->name), ASIDES, COUNT_OF(ASIDES)) < 0;
    }
    reader->after_space = false;
    return false;
}

static bool is_paragraph(const char *name) {
    return strcmp(name, "p") == 0 || strcmp(name, "h") == 0;
}

static bool is_cell(const char *name) {
    return strcmp(name, "table-cell") == 0 || strcmp(name, "covered-table-cell") == 0;
}

static bool start_in_cell(OdsReader *reader, const Element *element) {
    if (!is_paragraph(element->name)) {
        return element_is(element, "list") || element_is(element, "list-item");
    }
    if (reader->paragraphs++) {
        buffer_add_char(&reader->row_text, '\n');
    }
    reader->in_paragraph = true;
    reader->after_space = true;
    reader->lacks_value = false;
    return true;
}

static bool on_start(void *context, const Element *element) {
    static const char *const CONTAINERS[] = {"document-content", "body",
                                             "spreadsheet",      "table-rows",
                                             "table-row-group",  "table-header-rows"};
    OdsReader *const reader = context;
    if (reader->in_paragraph) {
        return start_in_paragraph(reader, element);
    }
    if (reader->in_cell) {
        return start_in_cell(reader, element);
    }
    if (is_cell(element->name)) {
        return strcmp(element->parent, "table-row") == 0 && begin_cell(reader, element);
    }
    if (element_is(element, "table-row")) {
        reader->row_repeats = read_repeats(element, "table:1.0 number-rows-repeated");
        return true;
    }
    if (element_is_in(element, "spreadsheet", "table")) {
        grid_begin_sheet(reader->grid, element_attribute(element, "table:1.0 name"));
        reader->next = (Location){1, 1};
        reader->has_sheets = true;
        return true;
    }
    return slice_choice(slice_of(element->name), CONTAINERS, COUNT_OF(CONTAINERS)) >= 0;
}

/* In a paragraph, a run of white space counts as one space, and as none at the start. */
static void on_text(void *context, Slice text) {
    OdsReader *const reader = context;
    if (!reader->in_paragraph || !has_room(reader, text.length)) {
        return;
    }
    for (size_t i = 0; i < text.length; i++) {
        const bool is_space = is_one_of(text.data[i], " \t\r\n");
        if (!is_space) {
            buffer_add_char(&reader->row_text, text.data[i]);
        } else if (!reader->after_space) {
            buffer_add_char(&reader->row_text, ' ');
        }
        reader->after_space = is_space;
    }
}

static void on_end(void *context, const char *name) {
    OdsReader *const reader = context;
    if (reader->in_paragraph) {
        reader->in_paragraph = !is_paragraph(name);
    } else if (is_cell(name)) {
        end_cell(reader);
    } else if (strcmp(name, "table-row") == 0) {
        end_row(reader);
    }
}

bool ods_read(Package *package, WorkbookGrid *grid) {
    static const XmlHandlers HANDLERS = {on_start, on_text, on_end};
    OdsReader reader = {.grid = grid};
    package_read(package, "content.xml", &HANDLERS, &reader);
    free(reader.runs.items);
    buffer_free(&reader.row_text);
    return reader.has_sheets;
}
