/* A cell of an .xlsx worksheet has an address, a type, a style and a stored value (ECMA-376 part 1,
 * 18.3.1.4):
 *
 *     <row r="11"><c r="B11" s="2"><f>B10+1</f><v>4</v></c><c r="C11" t="s"><v>17</v></c></row>
 *
 * Text is usually an index into a table of shared strings, and the style tells a date from a
 * number. So those two parts are read first, and then each worksheet. */
#include "cli/import/grid.h"

#include "cli/import/cell_value.h"
#include "cli/import/xlsx_parts.h"
#include "parser/text/index.h"
#include "rules/checks/spreadsheet_values.h"

#include <stdlib.h>

typedef enum { TYPE_NUMBER, TYPE_SHARED, TYPE_TEXT, TYPE_BOOLEAN, TYPE_ISO_DATE } CellType;

typedef struct {
    WorkbookGrid *grid;
    bool from_1904;
    bool may_be_uncalculated;

    Buffer strings;
    ARRAY(size_t) string_ends;
    Index format_ids;     /* of the formats that the workbook defines */
    ARRAY(Shown) formats; /* for each of those */
    ARRAY(Shown) styles;

    bool has_cells; /* the worksheet has the element that holds them */
    Location cell;
    CellType type;
    Shown shown;
    bool has_formula;
    bool has_value; /* though it may be empty */
    bool in_value;  /* the text that comes belongs to `stored` */
    Buffer stored;
    Buffer value;
} XlsxReader;

/* XML cannot hold control characters, so "_x000D_" stands for a carriage return, and "_x005F_" for
 * the underscore of such a sequence that is meant as it is. */
static bool read_escape(Slice text, uint32_t *code) {
    if (text.length < sizeof "_x000D_" - 1 || text.data[1] != 'x' || text.data[6] != '_') {
        return false;
    }
    char digits[5] = "";
    memcpy(digits, text.data + 2, 4);
    *code = (uint32_t)strtoul(digits, NULL, 16);
    return strspn(digits, "0123456789abcdefABCDEF") == 4;
}

static void add_unescaped(Buffer *out, Slice text) {
    enum { ESCAPE_LENGTH = 7, FIRST_SURROGATE = 0xd800, LAST_SURROGATE = 0xdfff };
    while (text.length) {
        const size_t plain = text_find_char(text, '_');
        buffer_add(out, (Slice){text.data, plain});
        text = slice_from(text, plain);
        uint32_t code = 0;
        if (read_escape(text, &code) && code && (code < FIRST_SURROGATE || code > LAST_SURROGATE)) {
            utf8_add(out, code);
            text = slice_from(text, ESCAPE_LENGTH);
        } else if (text.length) {
            buffer_add_char(out, '_');
            text = slice_from(text, 1);
        }
    }
}

static void on_text(void *context, Slice text) {
    XlsxReader *const reader = context;
    if (reader->in_value) {
        buffer_add(&reader->stored, text);
    }
}

/* A string is one <t>, or several in runs <r> that each have a font. <rPh> only tells how to
 * pronounce it. */
static bool start_in_string(XlsxReader *reader, const Element *element) {
    reader->in_value |= element_is(element, "t");
    return element_is(element, "t") || element_is(element, "r");
}

static bool on_strings_start(void *context, const Element *element) {
    return element_is(element, "sst") || element_is(element, "si") ||
           start_in_string(context, element);
}

static void on_strings_end(void *context, const char *name) {
    XlsxReader *const reader = context;
    reader->in_value = false;
    if (strcmp(name, "si") == 0) {
        add_unescaped(&reader->strings, buffer_slice(&reader->stored));
        reader->stored.length = 0;
        reader->grid->out->failed |=
            reader->strings.failed || !ARRAY_PUSH(reader->string_ends, reader->strings.length);
    }
}

static bool on_styles_start(void *context, const Element *element) {
    XlsxReader *const reader = context;
    bool *const failed = &reader->grid->out->failed;
    const Slice id = element_attribute(element, "numFmtId");
    if (element_is_in(element, "numFmts", "numFmt")) {
        if (index_add(&reader->format_ids, id) == reader->formats.count) {
            const Shown shown = shown_by_format_code(element_attribute(element, "formatCode"));
            *failed |= !ARRAY_PUSH(reader->formats, shown);
        }
        *failed |= reader->format_ids.failed;
    } else if (element_is_in(element, "cellXfs", "xf")) {
        const size_t defined = index_find(&reader->format_ids, id);
        const Shown shown = defined != INDEX_NONE
                                ? reader->formats.items[defined]
                                : shown_by_builtin_format(element_number(element, "numFmtId", 0));
        *failed |= !ARRAY_PUSH(reader->styles, shown);
    }
    return element_is(element, "styleSheet") || element_is(element, "numFmts") ||
           element_is(element, "cellXfs");
}

/* "D11" is row 11, column 4. What is no address gives a zero, which the grid refuses. */
static Location read_address(Slice address) {
    enum { ALPHABET = 26, MOST_LETTERS = 4 };
    Location cell = {0};
    size_t at = 0;
    for (; at < address.length && at < MOST_LETTERS && is_letter(address.data[at]); at++) {
        cell.column = cell.column * ALPHABET + (uint64_t)(to_upper(address.data[at]) - 'A' + 1);
    }
    return slice_is_number(slice_from(address, at), &cell.line) ? cell : (Location){0};
}

static CellType read_type(Slice type) {
    if (!type.length || slice_is(type, "n")) {
        return TYPE_NUMBER;
    }
    if (slice_is(type, "s")) {
        return TYPE_SHARED;
    }
    if (slice_is(type, "b")) {
        return TYPE_BOOLEAN;
    }
    return slice_is(type, "d") ? TYPE_ISO_DATE : TYPE_TEXT;
}

static void begin_cell(XlsxReader *reader, const Element *element) {
    const Slice address = element_attribute(element, "r");
    const uint64_t style = element_number(element, "s", 0);
    reader->cell.column++;
    if (address.length) {
        reader->cell = read_address(address);
    }
    reader->type = read_type(element_attribute(element, "t"));
    reader->shown = style < reader->styles.count ? reader->styles.items[style] : SHOWN_AS_NUMBER;
    reader->has_formula = false;
    reader->has_value = false;
    reader->stored.length = 0;
}

static void add_shared_string(XlsxReader *reader, Slice stored) {
    uint64_t index = 0;
    if (!slice_is_number(text_trim(stored), &index) || index >= reader->string_ends.count) {
        grid_refuse_cell(reader->grid, reader->cell, "has lost its text: the workbook is damaged");
        return;
    }
    const size_t start = index ? reader->string_ends.items[index - 1] : 0;
    const Slice strings = {buffer_slice(&reader->strings).data, reader->string_ends.items[index]};
    buffer_add(&reader->value, slice_from(strings, start));
}

/* XlsxWriter stores 0 or nothing for each formula whose value it is not given, and asks for all to
 * be calculated. Elsewhere text can be empty, as the value of IF(A1, A1, "") is. */
static bool lacks_result(const XlsxReader *reader, Slice stored) {
    if (stored.length) {
        return reader->may_be_uncalculated && reader->type == TYPE_NUMBER && slice_is(stored, "0");
    }
    return reader->may_be_uncalculated || reader->type != TYPE_TEXT || !reader->has_value;
}

static void end_cell(XlsxReader *reader) {
    const Slice stored = buffer_slice(&reader->stored);
    Buffer *const value = buffer_cleared(&reader->value);
    if (reader->has_formula && lacks_result(reader, stored)) {
        grid_add_cell(reader->grid, reader->cell, slice_of(UNCALCULATED_FORMULA));
        return;
    }
    if (!stored.length) {
        return;
    }
    switch (reader->type) {
    case TYPE_NUMBER: value_add_number(value, stored, reader->shown, reader->from_1904); break;
    case TYPE_SHARED: add_shared_string(reader, stored); break;
    case TYPE_TEXT: add_unescaped(value, stored); break;
    case TYPE_BOOLEAN: buffer_add_text(value, slice_is(stored, "0") ? "FALSE" : "TRUE"); break;
    case TYPE_ISO_DATE: value_add_iso_date(value, stored, reader->shown); break;
    }
    grid_add_cell(reader->grid, reader->cell, buffer_slice(value));
}

static bool on_sheet_start(void *context, const Element *element) {
    XlsxReader *const reader = context;
    if (element_is(element, "c")) {
        begin_cell(reader, element);
    } else if (element_is(element, "v")) {
        reader->in_value = true;
        reader->has_value = true;
    } else if (element_is(element, "row")) {
        reader->cell = (Location){element_number(element, "r", reader->cell.line + 1), 0};
    } else if (element_is(element, "f")) {
        reader->has_formula = true;
        return false;
    } else if (element_is(element, "is")) {
        reader->type = TYPE_TEXT;
        reader->has_value = true;
        reader->stored.length = 0;
    } else if (element_is(element, "mergeCell")) {
        Slice rest = element_attribute(element, "ref");
        const Location first = read_address(text_next_item(&rest, ':'));
        grid_merge(reader->grid, (CellRange){first, read_address(rest)});
    } else if (element_is(element, "sheetData")) {
        reader->has_cells = true;
    } else {
        return element_is(element, "worksheet") || element_is(element, "mergeCells") ||
               start_in_string(reader, element);
    }
    return true;
}

static void on_sheet_end(void *context, const char *name) {
    XlsxReader *const reader = context;
    reader->in_value = false;
    if (strcmp(name, "c") == 0) {
        end_cell(reader);
    }
}

static void read_parts(XlsxReader *reader, Package *package, const XlsxParts *parts) {
    static const XmlHandlers STRINGS = {on_strings_start, on_text, on_strings_end};
    static const XmlHandlers STYLES = {.start = on_styles_start};
    static const XmlHandlers SHEET = {on_sheet_start, on_text, on_sheet_end};
    const char *const names = parts->names.data;
    /* Some writers name a table of strings that they never write, as no cell needs it. */
    if (parts->strings && package_has(package, names + parts->strings)) {
        package_read(package, names + parts->strings, &STRINGS, reader);
    }
    if (parts->styles) {
        package_read(package, names + parts->styles, &STYLES, reader);
    }
    for (size_t i = 0; i < parts->sheets.count; i++) {
        grid_begin_sheet(reader->grid, slice_of(names + parts->sheets.items[i].name));
        reader->cell = (Location){0};
        reader->has_cells = false;
        if (package_read(package, names + parts->sheets.items[i].part, &SHEET, reader) &&
            !reader->has_cells) {
            set_error(&package->out->error, "the workbook is damaged (a worksheet is missing)");
        }
    }
}

bool xlsx_read(Package *package, WorkbookGrid *grid) {
    XlsxParts parts;
    XlsxReader reader = {.grid = grid};
    const bool has_sheets = xlsx_parts_read(&parts, package) && parts.sheets.count;
    if (has_sheets) {
        reader.from_1904 = parts.from_1904;
        reader.may_be_uncalculated = parts.may_be_uncalculated;
        read_parts(&reader, package, &parts);
    }
    package->out->failed |= reader.stored.failed || reader.value.failed;
    xlsx_parts_free(&parts);
    buffer_free(&reader.strings);
    free(reader.string_ends.items);
    index_free(&reader.format_ids);
    free(reader.formats.items);
    free(reader.styles.items);
    buffer_free(&reader.stored);
    buffer_free(&reader.value);
    return has_sheets;
}
