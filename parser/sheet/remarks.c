/* Outside the grids, a line of plain words is a title, and what stands with a signature is a
 * harmless remark. Both are kept as comments. Anything else is stray: it is kept too, and flagged,
 * because it may be a result, a player or a game that was not read. */
#include "parser/sheet/remarks.h"

#include "parser/record/resemblance.h"
#include "parser/sheet/fields.h"

void push_token_over(Scanner *scanner, Slice text, bool quoted, Token token) {
    const uint32_t start = (uint32_t)(text.data - scanner->text);
    scanner->at = start + (uint32_t)text.length;
    token.flags |= quoted ? TOKEN_QUOTED : 0;
    scanner_push(scanner, start, token);
}

void remarks_push_comment(Scanner *scanner, const Table *table, const Cell *cell,
                          CommentStyle style) {
    push_token_over(scanner, table_text(table, cell), cell->quoted,
                    (Token){.kind = TOKEN_COMMENT, .detail = (uint8_t)style});
}

/* A lone "B2" may as well be a room, and a lone number a rating. */
static bool holds_moves(const Table *table, const Cell *cell) {
    const Slice text = table_text(table, cell);
    if (cell->kind != CELL_MOVE) {
        return false;
    }
    const Word word = word_read(text, false);
    return word.token.kind != TOKEN_GAP && !word.capital_file && looks_like_game(text);
}

void remarks_push_stray(Scanner *scanner, const Table *table, const Cell *cell) {
    if (holds_moves(table, cell)) {
        push_token_over(scanner, table_text(table, cell), cell->quoted,
                        (Token){.kind = TOKEN_FAULT, .detail = FAULT_STRAY_MOVES});
    } else {
        remarks_push_comment(scanner, table, cell, COMMENT_STRAY);
    }
}

static bool signs(const Table *table, const Row *row) {
    for (uint32_t i = 0; i < row->field_count; i++) {
        const Meaning meaning = row_field(table, row, i)->label.meaning;
        if (meaning == LABEL_SIGNATURE || meaning == LABEL_ARBITER) {
            return true;
        }
    }
    return false;
}

static bool is_plain_text(const Cell *cell) {
    return cell->kind == CELL_TEXT || cell->kind == CELL_NUMBER;
}

/* "Club night,,2026" and "No,Ada,Bo" above the moves, or "Well played" below them. */
static bool is_title_row(const Table *table, const Row *row, bool above_moves) {
    const Cell *const first = row_cell(table, row, 0);
    for (uint32_t i = 0; i < row->cell_count; i++) {
        if (!is_plain_text(row_cell(table, row, i))) {
            return false;
        }
    }
    if (above_moves) {
        return row->cell_count <= 2 || first->label.meaning >= LABEL_NUMBER;
    }
    return row->cell_count == 1 && !cell_is_date(table_text(table, first));
}

/* In "White: Sample, Bo" the cell after the field is likely the rest of its value, while in
 * "Club night,,Date:,14.03.2026" the first cell is a title. */
static bool is_title_beside_fields(const Table *table, const Row *row, uint32_t index) {
    const Cell *const cell = row_cell(table, row, index);
    return row->field_count && cell->kind == CELL_TEXT &&
           (index == 0 || cell[-1].column + 1 < cell->column);
}

static void push_row(Scanner *scanner, const Table *table, const Row *row, bool is_signed,
                     bool above_moves) {
    const bool is_title = row->kind == ROW_TEXT && is_title_row(table, row, above_moves);
    for (uint32_t i = 0; i < row->cell_count; i++) {
        const Cell *const cell = row_cell(table, row, i);
        if (cell->in_field) {
            continue;
        }
        if (is_signed && cell->kind == CELL_TEXT) {
            remarks_push_comment(scanner, table, cell, COMMENT_BARE);
        } else if (!row->is_stray && (is_title || is_title_beside_fields(table, row, i))) {
            remarks_push_comment(scanner, table, cell, i == 0 ? COMMENT_TITLE : COMMENT_BARE);
        } else {
            remarks_push_stray(scanner, table, cell);
        }
    }
}

/* "Played under protest" in a header, or "Hall:" with nothing after it, is no word of a known form.
 */
static void push_unknown_labels(Scanner *scanner, const Table *table, const Row *row) {
    for (uint32_t i = 0; i < row->cell_count && row->kind == ROW_HEADER; i++) {
        const Cell *const cell = row_cell(table, row, i);
        if (!cell->in_field &&
            (cell->label.meaning == LABEL_NONE || cell->label.meaning == LABEL_PAGE)) {
            remarks_push_comment(scanner, table, cell, COMMENT_TITLE);
        }
    }
    for (uint32_t i = 0; i < row->field_count; i++) {
        const Field *const field = row_field(table, row, i);
        if (field->label.meaning == LABEL_NONE && !field_is_filled(field)) {
            push_token_over(scanner, field->written_label, false,
                            (Token){.kind = TOKEN_COMMENT, .detail = COMMENT_TITLE});
        }
    }
}

void remarks_push_rows(Scanner *scanner, const Table *table, uint32_t first, uint32_t end) {
    bool is_signed = false;
    for (uint32_t index = first; index < end; index++) {
        const Row *const row = table_row(table, index);
        const bool goes_on_signing = is_signed && !row->after_blank && row->kind != ROW_BREAK;
        is_signed = first > 0 && (signs(table, row) || goes_on_signing);
        if (row->kind == ROW_TEXT || row->kind == ROW_FIELDS) {
            push_row(scanner, table, row, is_signed, first == 0);
        }
        push_unknown_labels(scanner, table, row);
    }
}
