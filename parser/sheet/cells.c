/* Splits a table's text into cells, by the rules of RFC 4180. Hand-typed files break those rules,
 * so a quote counts only if it opens and closes a whole cell. */
#include "parser/sheet/cells.h"

#include "parser/text/text.h"

static bool is_cell_space(Slice rest, char separator) {
    return space_length(rest) && rest.data[0] != separator && rest.data[0] != '\n';
}

static uint32_t skip_cell_space(const CellReader *reader, uint32_t at) {
    while (is_cell_space(slice_from(reader->text, at), reader->separator)) {
        at += (uint32_t)space_length(slice_from(reader->text, at));
    }
    return at;
}

/* A quote that is never closed, or is closed in mid-cell, is ordinary text: it must not swallow
 * the rows that follow. */
static bool read_quoted(CellReader *reader, Cell *cell) {
    const Slice text = reader->text;
    const uint32_t opening = skip_cell_space(reader, reader->at);
    if (opening == text.length || text.data[opening] != '"') {
        return false;
    }
    uint32_t at = opening + 1;
    for (;; at += 2) {
        at += (uint32_t)text_find_char(slice_from(text, at), '"');
        if (at + 1 >= text.length || text.data[at + 1] != '"') {
            break;
        }
    }
    const uint32_t after = at < text.length ? skip_cell_space(reader, at + 1) : at;
    reader->saw_end |= after == text.length;
    if (at == text.length || (after < text.length && text.data[after] != reader->separator &&
                              text.data[after] != '\n')) {
        return false;
    }
    cell->start = opening + 1;
    cell->end = at;
    cell->quoted = true;
    reader->at = after;
    return true;
}

bool cell_needs_guard(Slice content) {
    return content.length && is_one_of(content.data[0], "=+-@'\t\r\n");
}

static bool starts_with_guard(Slice content) {
    return slice_starts_with(content, "'") && cell_needs_guard(slice_from(content, 1));
}

Slice cell_exact_text(Slice text, const Cell *cell) {
    const Slice content = {text.data + cell->start, cell->end - cell->start};
    return slice_from(content, starts_with_guard(content));
}

static Slice trim_cell(Slice text, const Cell *cell) {
    const Slice trimmed = text_trim((Slice){text.data + cell->start, cell->end - cell->start});
    const Slice to_the_end = {trimmed.data, (size_t)(text.data + cell->end - trimmed.data)};
    if (trimmed.length && starts_with_guard(to_the_end)) {
        return text_trim(slice_from(trimmed, 1));
    }
    return trimmed;
}

Cell cells_next(CellReader *reader) {
    const Slice text = reader->text;
    Cell cell = {.start = reader->at, .column = reader->column};
    if (!read_quoted(reader, &cell)) {
        reader->at +=
            (uint32_t)text_find(slice_from(text, reader->at), reader->separator, '\n', '\n');
        cell.end = reader->at;
    }
    const bool at_end = reader->at == text.length;
    const bool row_goes_on = !at_end && text.data[reader->at] != '\n';
    reader->saw_end |= at_end;
    reader->column = row_goes_on ? reader->column + 1 : 0;
    reader->at += !at_end;
    const Slice trimmed = trim_cell(text, &cell);
    cell.trimmed_start = (uint32_t)(trimmed.data - text.data);
    cell.trimmed_length = (uint32_t)trimmed.length;
    cell.kind = cell_classify(trimmed);
    return cell;
}

bool cells_declare_separator(Slice row, char *separator) {
    const Slice bare = slice_from(row, slice_starts_with(row, "\""));
    const bool declares = bare.length >= 5 && slice_is_nocase((Slice){bare.data, 4}, "sep=") &&
                          is_one_of(bare.data[4], ",;\t|") &&
                          (bare.length == 5 || is_one_of(bare.data[5], "\"\n,;\t"));
    if (declares) {
        *separator = bare.data[4];
    }
    return declares;
}
