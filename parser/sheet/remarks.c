/* Outside the grids, a line of plain words is a title, and what stands with a signature is a
 * harmless remark. Both are kept as comments. Anything else is stray: it is kept too, and flagged,
 * because it may be a result, a player or a game that was not read. */
#include "parser/sheet/writing.h"

void push_token_over(Scanner *scanner, Slice text, bool quoted, Token token) {
    const uint32_t start = (uint32_t)(text.data - scanner->text);
    scanner->at = start + (uint32_t)text.length;
    token.flags |= quoted ? TOKEN_QUOTED : 0;
    scanner_push(scanner, start, token);
}

void remarks_push(Scanner *scanner, Slice text, bool quoted, CommentStyle style) {
    push_token_over(scanner, text, quoted,
                    (Token){.kind = TOKEN_COMMENT, .detail = (uint8_t)style});
}

void remarks_push_cell(Scanner *scanner, const Table *table, const Cell *cell, CommentStyle style) {
    const Slice text = table_text(table, cell);
    if (style == COMMENT_STRAY && cell->kind == CELL_MOVE && cell_is_surely_play(text)) {
        push_token_over(scanner, text, cell->quoted,
                        (Token){.kind = TOKEN_FAULT, .detail = FAULT_STRAY_MOVES});
    } else {
        remarks_push(scanner, text, cell->quoted, style);
    }
}

bool label_is_printed(const Scanner *scanner, Label label) {
    return label.has_colon || label_is_in(label, "en") ||
           label_is_in(label, scanner->record.language);
}

/* "Club night,,2026" and "No,Ada,Bo" above the moves, or "Well played" below them. */
static bool is_title_row(const Table *table, const Row *row, bool above_moves) {
    const Cell *const first = row_cell(table, row, 0);
    for (uint32_t i = 0; i < row->cell_count; i++) {
        const CellKind kind = row_cell(table, row, i)->kind;
        if (kind != CELL_TEXT && kind != CELL_NUMBER) {
            return false;
        }
    }
    if (above_moves) {
        return row->cell_count <= 2 || first->label.meaning >= LABEL_NUMBER;
    }
    return row->cell_count == 1 && !cell_is_date(table_text(table, first));
}

static void push_row(Scanner *scanner, const Table *table, const Row *row, bool is_signed,
                     bool above_moves) {
    const bool is_title = row->kind == ROW_TEXT && is_title_row(table, row, above_moves);
    for (uint32_t i = 0; i < row->cell_count; i++) {
        const Cell *const cell = row_cell(table, row, i);
        /* In "White: Sample, Bo" the cell after the field is likely the rest of its value, while in
         * "Club night,,Date:,14.03.2026" the first cell is a title. */
        const bool stands_apart =
            row->field_count && cell->kind == CELL_TEXT && cell_stands_apart(table, row, i);
        CommentStyle style = COMMENT_STRAY;
        if (is_signed && cell->kind == CELL_TEXT && !row->is_stray) {
            style = COMMENT_BARE;
        } else if ((is_title || stands_apart) && !row->is_stray) {
            style = i == 0 ? COMMENT_TITLE : COMMENT_BARE;
        }
        if (!cell->in_field || row->is_stray) {
            remarks_push_cell(scanner, table, cell, style);
        }
    }
}

/* A heading that is not known, such as "Played under protest", is kept. A side that is named again
 * in another language may be a surname, so the audit is left to flag it. */
static void push_header(Scanner *scanner, const Table *table, const Row *row) {
    bool has_side[SIDE_NONE + 1] = {false};
    for (uint32_t i = 0; i < row->cell_count && !row->is_stray; i++) {
        const Cell *const cell = row_cell(table, row, i);
        const Slice text = table_text(table, cell);
        const Label label = cell->label.meaning ? cell->label : label_read_heading(text);
        if (cell->in_field) {
            continue;
        }
        if (label.meaning == LABEL_NONE || label.meaning == LABEL_PAGE) {
            remarks_push_cell(scanner, table, cell, COMMENT_TITLE);
        } else if (!label_names_player(label) || !has_side[label.side] ||
                   label_is_printed(scanner, label)) {
            audit_pass_over(scanner, text);
        }
        has_side[label.side] |= label_names_player(label);
    }
}

void remarks_push_rows(Scanner *scanner, const Table *table, uint32_t first, uint32_t end) {
    bool is_signed = false;
    for (uint32_t index = first; index < end; index++) {
        const Row *const row = table_row(table, index);
        is_signed = (is_signed && !row->after_blank && row->kind != ROW_BREAK) ||
                    (first > 0 && (row_field_of(table, row, LABEL_SIGNATURE) ||
                                   row_field_of(table, row, LABEL_ARBITER)));
        if (row->kind == ROW_TEXT || row->kind == ROW_FIELDS) {
            push_row(scanner, table, row, is_signed, first == 0);
        } else if (row->kind == ROW_BREAK) {
            /* Only the declaration, with or without a quote: more may stand in its cell. */
            audit_pass_over(scanner, (Slice){scanner->text + row->start, strlen("\"sep=")});
        } else {
            push_header(scanner, table, row);
        }
    }
}
