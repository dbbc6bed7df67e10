#include "parser/sheet/cells.h"

#include "parser/pgn/scanner.h"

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
    *cell = (Cell){.start = opening + 1, .end = at, .column = cell->column, .quoted = true};
    reader->at = after;
    return true;
}

bool cell_needs_guard(Slice content) {
    return content.length && is_one_of(content.data[0], "=+-@'\t\r\n");
}

Slice cell_text(Slice text, const Cell *cell, bool exact) {
    Slice content = {text.data + cell->start, cell->end - cell->start};
    const Slice trimmed = text_trim(content);
    const Slice guard =
        exact ? content : slice_from(content, (size_t)(trimmed.data - content.data));
    if (slice_starts_with(guard, "'") && cell_needs_guard(slice_from(guard, 1))) {
        return exact || trimmed.length == 1 ? slice_from(guard, 1) : slice_from(trimmed, 1);
    }
    return exact ? content : trimmed;
}

/* Spreadsheets and data frames may save a whole number as "1.0" or "1,00". */
static bool is_number(Slice content) {
    size_t at = 0;
    while (at < content.length && is_digit(content.data[at])) {
        at++;
    }
    const Slice rest = slice_from(content, at);
    for (size_t i = 0; i < rest.length; i++) {
        if (!is_one_of(rest.data[i], i ? ".0" : ".,)")) {
            return at > 0 && slice_is(rest, "…");
        }
    }
    return at > 0 && at < 10;
}

CellKind cell_classify(Slice content) {
    content = text_trim(content);
    if (!content.length) {
        return CELL_EMPTY;
    }
    if (is_number(content)) {
        return CELL_NUMBER;
    }
    Word word = word_read(content, false);
    if (word_is_dots(&word) && word.token.end == content.length) {
        return CELL_EMPTY;
    }
    if ((word.token.kind == TOKEN_NUMBER || word_is_dots(&word)) &&
        word.token.end < content.length) {
        content = text_trim(slice_from(content, word.token.end));
        word = word_read(content, false);
    }
    const Slice rest = text_trim(slice_from(content, word.token.end));
    const bool prose_follows =
        rest.length && is_letter(rest.data[0]) && word_read(rest, false).token.kind == TOKEN_JUNK;
    if (word.token.kind == TOKEN_GAP || word.token.kind == TOKEN_MOVE) {
        return prose_follows && (word.token.kind == TOKEN_GAP || word.token.to >= FILE_ONLY)
                   ? CELL_TEXT
                   : CELL_MOVE;
    }
    if ((word.token.kind == TOKEN_RESULT && !prose_follows) || word_lookup(FORFEITS, content)) {
        return CELL_RESULT;
    }
    return word_resembles_move(content) ? CELL_MISWRITTEN : CELL_TEXT;
}

Cell cells_next(CellReader *reader) {
    const Slice text = reader->text;
    Cell cell = {.start = reader->at, .column = reader->column};
    if (!read_quoted(reader, &cell)) {
        reader->at +=
            (uint32_t)text_find(slice_from(text, reader->at), reader->separator, '\n', '\n');
        cell.end = reader->at;
    }
    reader->saw_end |= reader->at == text.length;
    reader->column =
        reader->at < text.length && text.data[reader->at] != '\n' ? reader->column + 1 : 0;
    reader->at += reader->at < text.length;
    cell.kind = (uint8_t)cell_classify(cell_text(text, &cell, false));
    return cell;
}

int cell_heading(Slice content) {
    const Spelling *const heading = word_lookup(COLUMN_HEADINGS, content);
    return heading ? heading->meaning : -1;
}

Slice cell_tag_name(Slice content, bool *bracketed) {
    *bracketed =
        content.length > 2 && content.data[0] == '[' && content.data[content.length - 1] == ']';
    if (*bracketed) {
        content = (Slice){content.data + 1, content.length - 2};
    } else if (content.length && content.data[content.length - 1] == ':') {
        content.length--;
    }
    for (size_t i = 0; i < content.length; i++) {
        if (!tag_is_name_character(content.data[i]) ||
            !(*bracketed || is_letter(content.data[0]))) {
            content.length = 0;
        }
    }
    return content;
}

bool cells_are_header(Slice row, char separator) {
    CellReader reader = {.text = row, .separator = separator};
    bool seen[2] = {false, false};
    size_t filled = 0;
    do {
        const Cell cell = cells_next(&reader);
        const int side = cell.kind == CELL_TEXT ? cell_heading(cell_text(row, &cell, false)) : -1;
        if (side == 1 && seen[0]) {
            return true;
        }
        if (side >= 0) {
            seen[side] = true;
        }
        filled += cell.kind != CELL_EMPTY;
    } while (reader.column);
    return seen[0] && seen[1] && filled > 2;
}

bool cells_start_game(Slice row, char separator) {
    CellReader reader = {.text = row, .separator = separator};
    bool bracketed = false;
    do {
        const Cell cell = cells_next(&reader);
        const Slice content = cell_text(row, &cell, false);
        if (cell_heading(content) == 0 ||
            (cell.column == 0 && tag_id(cell_tag_name(content, &bracketed)) != TAG_OTHER)) {
            return true;
        }
    } while (reader.column);
    return false;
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
