/* The rows of a table: which are tags, headers, titles and moves, and where a game ends. */
#include "parser/sheet/columns.h"

#include <stdlib.h>

static bool is_ply_cell(const Cell *cell) {
    return cell->kind == CELL_MOVE || cell->kind == CELL_MISWRITTEN;
}

static bool is_tag(const Sheet *sheet, const Row *row, bool *certainly) {
    const Cell *const first = row_cell(sheet, row, 0);
    const Slice name = cell_tag_name(sheet_text(sheet, first), certainly);
    if (!name.length || row->cell_count > 2) {
        *certainly = false;
        return false;
    }
    if (*certainly || row->cell_count == 1) {
        return *certainly;
    }
    return tag_id(name) != TAG_OTHER ||
           (first->kind == CELL_TEXT && !is_ply_cell(row_cell(sheet, row, 1)));
}

/* A move counts in the cells where one could stand: the first two, or the two after a number. */
static bool has_moves(const Sheet *sheet, const Row *row) {
    const Cell *const first = row_cell(sheet, row, 0);
    const bool numbered = first->kind == CELL_NUMBER;
    if (sheet_has_headed_move(sheet, row)) {
        return true;
    }
    if (sheet_is_comment_column(sheet, first->column) && first->column > 0) {
        return false;
    }
    if (numbered && (sheet->rows.count || sheet->header.kind == ROW_HEADER ||
                     slice_is(sheet_text(sheet, first), "1"))) {
        return true;
    }
    for (uint32_t i = numbered; i < row->cell_count && i < 2U + numbered; i++) {
        const Cell *const cell = row_cell(sheet, row, i);
        const bool alone = row->cell_count == 1U + numbered;
        if (is_ply_cell(cell) || (cell->kind == CELL_RESULT && (alone || sheet->rows.count))) {
            return true;
        }
    }
    return false;
}

static RowKind classify_row(const Sheet *sheet, const Row *row) {
    bool certainly_tag = false;
    char separator = '\0';
    if (!row->cell_count ||
        cells_declare_separator(scanner_slice(sheet->scanner, row->start, row->end), &separator)) {
        return ROW_EMPTY;
    }
    const bool tag = is_tag(sheet, row, &certainly_tag);
    if (certainly_tag) {
        return ROW_TAG;
    }
    if (!tag && has_moves(sheet, row)) {
        return ROW_MOVES;
    }
    if (cells_are_header(scanner_slice(sheet->scanner, row->start, row->end), sheet->separator)) {
        return ROW_HEADER;
    }
    return tag ? ROW_TAG : ROW_TEXT;
}

static Row read_row(Sheet *sheet) {
    Scanner *const scanner = sheet->scanner;
    CellReader reader = {
        .text = scanner_rest(scanner, 0), .separator = sheet->separator, .at = scanner->at};
    Row row = {.start = scanner->at, .first_cell = (uint32_t)sheet->cells.count};
    scanner_begin_item(scanner);
    do {
        const Cell cell = cells_next(&reader);
        /* Blanks are the value of a tag in brackets, and otherwise nothing. */
        const bool exact_value =
            cell.end > cell.start && cell.column == 1 && scanner->text[row.start] == '[';
        const bool dots = cell.kind == CELL_EMPTY && cell.column == 1 && row.cell_count &&
                          row_cell(sheet, &row, 0)->kind == CELL_TEXT &&
                          cell_text(reader.text, &cell, false).length;
        if (cell.kind != CELL_EMPTY || exact_value || dots) {
            scanner->list->failed |= !ARRAY_PUSH(sheet->cells, cell);
            row.cell_count = (uint32_t)sheet->cells.count - row.first_cell;
        }
    } while (reader.column);
    scanner->starved |= reader.saw_end;
    scanner->at = row.end = reader.at;
    row.kind = classify_row(sheet, &row);
    return row;
}

static uint32_t offset_of(const Sheet *sheet, const char *text) {
    return (uint32_t)(text - sheet->scanner->text);
}

static Tag row_tag(const Sheet *sheet, const Row *row) {
    bool bracketed = false;
    const Slice name = cell_tag_name(sheet_text(sheet, row_cell(sheet, row, 0)), &bracketed);
    const Cell *const cell = row->cell_count > 1 ? row_cell(sheet, row, 1) : NULL;
    const Slice value = cell ? cell_text(sheet->scanner->record.text, cell, bracketed)
                             : slice_from(name, name.length);
    return (Tag){
        .start = offset_of(sheet, name.data),
        .end = offset_of(sheet, value.data + value.length),
        .name_start = offset_of(sheet, name.data),
        .name_end = offset_of(sheet, name.data + name.length),
        .value_start = offset_of(sheet, value.data),
        .value_end = offset_of(sheet, value.data + value.length),
        .id = (uint8_t)tag_id(name),
        .flags = cell && cell->quoted ? TAG_QUOTED : 0,
    };
}

void sheet_push_comment(const Sheet *sheet, const Cell *cell, CommentStyle style) {
    Scanner *const scanner = sheet->scanner;
    const Slice text = sheet_text(sheet, cell);
    const uint32_t at = scanner->at;
    scanner->at = offset_of(sheet, text.data + text.length);
    scanner_push(scanner, offset_of(sheet, text.data),
                 (Token){.kind = TOKEN_COMMENT,
                         .detail = (uint8_t)style,
                         .flags = cell->quoted ? TOKEN_QUOTED : 0});
    scanner->at = at;
}

void sheet_push_text_row(const Sheet *sheet, const Row *row) {
    for (uint32_t i = 0; i < row->cell_count; i++) {
        const Cell *const cell = row_cell(sheet, row, i);
        sheet_push_comment(sheet, cell, i == 0 && cell->column < 3 ? COMMENT_TITLE : COMMENT_BARE);
    }
}

/* Reads the rows above the moves. False if the game ends without any. */
static bool read_heading(Sheet *sheet) {
    Scanner *const scanner = sheet->scanner;
    bool after_empty_row = false;
    while (!scanner_stopped(scanner) && scanner->at < scanner->end) {
        const Row row = read_row(sheet);
        if (row.kind == ROW_MOVES) {
            scanner->list->failed |= !ARRAY_PUSH(sheet->rows, row);
            return true;
        }
        if (row.kind == ROW_TAG) {
            const Tag tag = row_tag(sheet, &row);
            if (scanner_has_tag(scanner, &tag) &&
                (after_empty_row || sheet->header.kind == ROW_HEADER)) {
                scanner->at = row.start;
                return false;
            }
            scanner_push_tag(scanner, &tag);
        } else if (row.kind == ROW_TEXT) {
            sheet_push_text_row(sheet, &row);
        }
        if (row.kind == ROW_HEADER) {
            sheet_set_header(sheet, row);
        } else {
            sheet->cells.count = row.first_cell;
        }
        after_empty_row = row.kind == ROW_EMPTY;
    }
    scanner->starved = true;
    return false;
}

/* On paper the result is often the last row; a game of that one tag would be no use to anyone. */
static bool take_closing_result(const Sheet *sheet, const Row *row) {
    Scanner *const scanner = sheet->scanner;
    const Tag tag = row_tag(sheet, row);
    if (tag.id != TAG_RESULT || scanner_has_tag(scanner, &tag)) {
        return false;
    }
    uint32_t at = row->end;
    while (is_one_of(scanner_peek(scanner, at), ",;\t\n \"")) {
        at++;
    }
    if (at == scanner->end) {
        scanner_push_tag(scanner, &tag);
    }
    return at == scanner->end;
}

static bool restarts_at_one(const Sheet *sheet, const Row *row) {
    const Cell *const first = row_cell(sheet, row, 0);
    const Slice number = sheet_text(sheet, first);
    return row->kind == ROW_MOVES && row->cell_count > 1 && first->kind == CELL_NUMBER &&
           number.data[0] == '1' && (number.length == 1 || !is_digit(number.data[1]));
}

/* Rows of text below the last move are the title of the next game, if one follows. */
static void end_before_next_game(Sheet *sheet, const Row *row) {
    sheet->scanner->at = row->start;
    while (sheet->rows.items[sheet->rows.count - 1].kind == ROW_TEXT &&
           row_cell(sheet, &sheet->rows.items[sheet->rows.count - 1], 0)->column < 3) {
        sheet->scanner->at = sheet->rows.items[--sheet->rows.count].start;
    }
}

static bool is_break(const Sheet *sheet, const Row *row) {
    return row->kind != ROW_MOVES || row_cell(sheet, row, row->cell_count - 1)->kind == CELL_RESULT;
}

static void read_body(Sheet *sheet) {
    Scanner *const scanner = sheet->scanner;
    bool after_break = sheet->rows.count && is_break(sheet, &sheet->rows.items[0]);
    scanner->in_moves = true;
    while (!scanner_stopped(scanner) && scanner->at < scanner->end) {
        const Row row = read_row(sheet);
        if (row.kind == ROW_TAG && take_closing_result(sheet, &row)) {
            continue;
        }
        if (row.kind == ROW_TAG || row.kind == ROW_HEADER ||
            (after_break && row.kind == ROW_MOVES && restarts_at_one(sheet, &row))) {
            end_before_next_game(sheet, &row);
            return;
        }
        if (row.kind != ROW_EMPTY) {
            scanner->list->failed |= !ARRAY_PUSH(sheet->rows, row);
        }
        after_break = is_break(sheet, &row);
    }
    scanner->starved = true;
}

bool table_read_game(Scanner *scanner, char separator) {
    Sheet sheet = {.scanner = scanner, .separator = separator};
    sheet_set_header(&sheet, (Row){.kind = ROW_EMPTY});
    scanner->record.from_table = true;
    const bool has_rows = read_heading(&sheet);
    if (has_rows) {
        read_body(&sheet);
    }
    if (has_rows && !scanner_stopped(scanner)) {
        sheet_read_moves(&sheet);
        movetext_settle_forfeit(scanner);
    }
    free(sheet.cells.items);
    free(sheet.rows.items);
    return has_rows || scanner_has_tags(scanner);
}
