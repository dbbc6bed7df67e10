/* A game as a score sheet: tag rows, a header, and a row for each move number. A row is filled
 * token by token, and written when the next one starts.
 *
 * A move's cell is a small piece of movetext, and its comments have a column of their own. A sound
 * game leaves out its variations. Any other keeps them, with their comments, in the cell of the
 * move that they replace, so that the sheet gets the verdict that the game got. */
#include "cli/output/escape.h"
#include "cli/output/games/pgn.h"
#include "parser/record/word.h"
#include "parser/sheet/sheet.h"
#include "parser/text/text.h"
#include "rules/judge/embedded_commands.h"

#include <inttypes.h>
#include <stdio.h>

typedef struct {
    Export *export;
    Buffer *out;
    Buffer moves[2]; /* the cells of the row being filled */
    Buffer comments[2];
    size_t fragile_lengths[2]; /* of text that is unreadable only with nothing beside it; or 0 */
    uint32_t number;           /* of the row being filled */
    uint32_t last_row;         /* the number that was written last; 0 before any */
    Color side;                /* of the last ply */
    bool row_open;
    bool comment_stands_alone; /* the last in a comment cell; see stands_alone */
} Table;

/* A tag that would not read back from a plain row has its name in brackets: "Opening,e4" would be
 * a row of moves, and "White,Black" a header. */
static void write_tag_rows(Buffer *out, Export *export) {
    for (size_t i = 0; i < export->tags.count; i++) {
        const Slice name = export->tags.items[i].name;
        const Slice value = export_tag_value(export, &export->tags.items[i]);
        const bool is_like_magic = slice_starts_with(name, "GIF8"); /* at the start of a file */
        const bool brackets = is_like_magic || !sheet_reads_as_tag(name, value);
        buffer_add_text(out, brackets ? "[" : "");
        buffer_add(out, name);
        buffer_add_text(out, brackets ? "]," : ",");
        escape_csv(out, value);
        buffer_add_char(out, '\n');
    }
}

/* With no player or event beside it, "Result,1-0" would read as the foot of the sheet above. So it
 * goes at the foot of its own. */
static bool tags_go_below(const Export *export) {
    size_t results = 0;
    for (size_t i = 0; i < export->tags.count; i++) {
        const TagId id = tag_id(export->tags.items[i].name);
        if (id != TAG_RESULT && id != TAG_TERMINATION && id != TAG_PIECE_LETTERS &&
            id != TAG_BOARD_MARKS && id != TAG_EN_PASSANT) {
            return false;
        }
        results += id == TAG_RESULT;
    }
    return results == 1;
}

static void add_words(Buffer *cell, Slice text) {
    buffer_add_text(cell, cell->length && text.length ? " " : "");
    buffer_add(cell, text);
}

static void mark_unread(Buffer *cell) {
    add_words(cell, slice_of("{[%unread cell]}"));
}

/* "65" is unreadable alone in its cell, but in "65 $1" it would pass for a move number. Two digits
 * side by side, as in the row "9,1,0", would pass for the players' scores. */
static void mark_fragile_cells(Table *table) {
    const bool are_scores =
        table->fragile_lengths[WHITE] == 1 && table->fragile_lengths[BLACK] == 1;
    for (size_t side = 0; side < 2; side++) {
        const size_t length = table->fragile_lengths[side];
        if (are_scores || (length && length < table->moves[side].length)) {
            mark_unread(&table->moves[side]);
        }
        table->fragile_lengths[side] = 0;
    }
}

static bool is_like_label(Slice cell) {
    for (size_t i = 0; i < cell.length; i++) {
        if (is_digit(cell.data[i]) || is_one_of(cell.data[i], "-{")) {
            return false;
        }
    }
    return cell.length > 2 && word_read(cell, false).token.kind == TOKEN_JUNK;
}

/* In the row "9,Result:,0-1" the stray word would be the result's label, and no fault. */
static void mark_label(Buffer *const cells[], size_t count) {
    Buffer *last_move = NULL;
    for (size_t i = 0; i < count; i++) {
        if (!cells[i]->length) {
            continue;
        }
        bool forfeit = false;
        if (last_move && is_like_label(buffer_slice(last_move)) &&
            word_outcome(buffer_slice(cells[i]), &forfeit) != OUTCOME_ABSENT) {
            mark_unread(last_move);
        }
        last_move = i <= BLACK ? cells[i] : NULL;
    }
}

static void end_row(Table *table) {
    mark_fragile_cells(table);
    Buffer *const cells[] = {&table->moves[WHITE], &table->moves[BLACK], &table->comments[WHITE],
                             &table->comments[BLACK]};
    size_t count = COUNT_OF(cells);
    while (count > 2 && !cells[count - 1]->length) {
        count--;
    }
    if (!table->row_open && count == 2 && !cells[0]->length && !cells[1]->length) {
        return;
    }
    if (!table->export->sound) {
        mark_label(cells, count);
    }
    if (table->row_open) {
        /* A row 0 or a second row 1, from a wrong number, would start another game. */
        table->last_row = table->number <= 1 ? table->last_row + 1 : table->number;
        buffer_add_number(table->out, table->last_row);
    }
    for (size_t i = 0; i < count; i++) {
        buffer_add_char(table->out, ',');
        escape_csv(table->out, buffer_slice(cells[i]));
        cells[i]->length = 0;
    }
    buffer_add_char(table->out, '\n');
    table->row_open = false;
}

/* Whatever stands before the first move, other than comments, shares its row. */
static Buffer *start_cell(Table *table, Counter counter) {
    const bool skips_moves = table->export->walk.line->stopped && counter.number != table->number;
    if (table->row_open && (counter.side == WHITE || table->side == BLACK || skips_moves)) {
        end_row(table);
    }
    Buffer *const cell = &table->moves[counter.side];
    if (!table->row_open) {
        table->number = counter.number;
        /* A sheet that starts at move 7 would read as the next page of the sheet before it. */
        if (!table->last_row && counter.number != 1 &&
            !record_tag(table->export->record, TAG_FEN)) {
            buffer_printf(cell, "%s%" PRIu32 ".", cell->length ? " " : "", counter.number);
            table->number = 1;
        }
    }
    table->row_open = true;
    table->side = counter.side;
    return cell;
}

/* A cell may join a move's comments, and annotating again would remove the author's with its own.
 */
static bool keeps_comment(const Export *export, const Token *comment) {
    return export_keeps(export, comment) && !export_is_annotation(export, comment);
}

/* A comment above the first move has a row to itself. */
static void write_comment_row(Table *table, Slice text) {
    add_words(&table->comments[WHITE], text);
    end_row(table);
}

static void add_in_braces(Buffer *cell, Slice text) {
    const bool holds_brace = text_find(text, '{', '}', '}') < text.length;
    add_words(cell, slice_of(holds_brace ? "; " : "{"));
    buffer_add(cell, text);
    buffer_add_char(cell, holds_brace ? '\n' : '}');
}

/* "{mate in 2}" is a claim only as a whole comment, and "[%allow" must not find its end in the
 * next one. Such comments are not joined with others. */
static bool stands_alone(const Export *export, Slice text) {
    size_t end = text.length;
    while (end > 0 && text.data[end - 1] != ']' && text.data[end - 1] != '[') {
        end--;
    }
    const bool ends_in_bracket = end > 0 && text.data[end - 1] == '[';
    return !export->sound || ends_in_bracket ||
           comment_is_ours(export->record, export->walk.token) ||
           comment_makes_claim(export->record, export->walk.token);
}

static void add_comment(Table *table) {
    Export *const export = table->export;
    Buffer *const move = &table->moves[table->side];
    Buffer *const comments = &table->comments[table->side];
    if (export_needs_parentheses(export)) {
        add_words(move, slice_of("("));
        buffer_add(move, export_remark(export));
        buffer_add_char(move, ')');
        return;
    }
    const Slice text = export_comment(export);
    /* Alone in a row, "[sic]" would be a tag. */
    const bool is_like_tag = slice_starts_with(text, "[") && !slice_starts_with(text, "[%");
    if (walk_in_variation(&export->walk) || (!table->row_open && (move->length || is_like_tag))) {
        add_in_braces(move, text);
    } else if (!table->row_open) {
        write_comment_row(table, text);
    } else if (text.length) {
        const bool alone = stands_alone(export, text);
        if (comments->length && (alone || table->comment_stands_alone)) {
            add_in_braces(move, buffer_slice(comments));
            comments->length = 0;
        }
        add_words(comments, text);
        table->comment_stands_alone = alone;
    }
}

static void add_nag(Table *table) {
    Buffer *const cell = &table->moves[table->side];
    char text[sizeof "$4294967295"];
    snprintf(text, sizeof text, "$%" PRIu32, table->export->walk.token->value);
    const Token *const nag = table->export->walk.token;
    if (!table->export->sound && !(nag->flags & TOKEN_JOINED)) {
        add_words(cell, export_token(table->export));
    } else if (table->row_open || cell->length) {
        add_words(cell, slice_of(text));
    } else {
        write_comment_row(table, slice_of(text));
    }
}

static void add_junk(Table *table) {
    const Slice text = export_token(table->export);
    add_words(&table->moves[table->side], text);
    /* A cell with only a dash is an empty one, and an invisible character may hide in a number. */
    uint64_t number = 0;
    const bool vanishes =
        slice_is(text, "-") || slice_is(text, "–") ||
        (word_read(text, false).token.kind == TOKEN_NUMBER && !slice_is_number(text, &number));
    if (vanishes || export_junk_holds_move(text)) {
        mark_unread(&table->moves[table->side]);
    } else if (!export_junk_is_plain(table->export, false)) {
        table->fragile_lengths[table->side] = text.length;
    }
}

static void add_fault(Table *table) {
    Export *const export = table->export;
    Buffer *const cell = &table->moves[table->side];
    const Fault fault = (Fault) export->walk.token->detail;
    if (fault == FAULT_BROKEN_TAG || fault == FAULT_STRAY_MOVES) {
        const Slice unread =
            export_unread(export, fault == FAULT_BROKEN_TAG ? UNREAD_TAG : UNREAD_CELL);
        if (table->row_open || cell->length) {
            add_in_braces(cell, unread);
        } else {
            write_comment_row(table, unread);
        }
        return;
    }
    const Slice text = export_token(export);
    add_words(cell, text);
    if (slice_starts_with(text, "[") && text.data[text.length - 1] != ']') {
        buffer_add_char(cell, '\n'); /* a bracket with no partner takes the rest of its line */
    }
}

static void add_token(Table *table) {
    Export *const export = table->export;
    const Walk *const walk = &export->walk;
    if (token_is_ply(walk->token) && !walk_in_variation(walk)) {
        start_cell(table, walk->line->last);
    }
    Buffer *const cell = &table->moves[table->side];
    switch ((TokenKind)walk->token->kind) {
    case TOKEN_MOVE:
    case TOKEN_GAP:
    case TOKEN_CLAIM: add_words(cell, export_token(export)); break;
    case TOKEN_JUNK: add_junk(table); break;
    case TOKEN_NUMBER:
        if (walk_in_variation(walk)) {
            add_words(cell, export_token(export));
        }
        break;
    case TOKEN_NAG:
        if (export_keeps(export, walk->token)) {
            add_nag(table);
        }
        break;
    case TOKEN_COMMENT:
        if (keeps_comment(export, walk->token)) {
            add_comment(table);
        }
        break;
    case TOKEN_OPEN:
        add_words(cell, slice_of("("));
        add_words(cell, export_token(export));
        break;
    case TOKEN_CLOSE: add_words(cell, slice_of(")")); break;
    case TOKEN_FAULT: add_fault(table); break;
    case TOKEN_RESULT:
        if (export_result_is_early(export)) {
            add_in_braces(cell, export_unread(export, UNREAD_CELL));
        }
        break;
    }
}

/* A NAG or a fault before the first move has only a comment cell to go to. */
static bool has_comments(const Export *export) {
    const Record *const record = export->record;
    bool after_move = false;
    for (uint32_t i = 0; i < record->tag_count; i++) {
        if (export_tag_becomes_comment(export, &record->tags[i])) {
            return true;
        }
    }
    for (uint32_t i = 0; i < record->token_count; i++) {
        const Token *const token = &record->tokens[i];
        const bool is_nag = token->kind == TOKEN_NAG && export_keeps(export, token);
        after_move |= token_is_ply(token);
        if ((token->kind == TOKEN_COMMENT && keeps_comment(export, token)) ||
            (!after_move && (is_nag || token->kind == TOKEN_FAULT))) {
            return true;
        }
    }
    return export_start_mark(export).length > 0;
}

static void write_heading(Table *table) {
    Export *const export = table->export;
    if (!tags_go_below(export)) {
        write_tag_rows(table->out, export);
    }
    buffer_add_text(table->out, has_comments(export)
                                    ? "No,White,Black,White comment,Black comment\n"
                                    : "No,White,Black\n");
    write_comment_row(table, export_start_mark(export));
    for (uint32_t i = 0; i < export->record->tag_count; i++) {
        if (export_tag_becomes_comment(export, &export->record->tags[i])) {
            write_comment_row(table, export_tag_comment(export, &export->record->tags[i]));
        }
    }
}

/* A sheet with no moves needs a result, or the next game's tags would join its own. */
static void write_result(Table *table) {
    Export *const export = table->export;
    const Line *const line = export->walk.line;
    Slice markers = export_markers(export);
    if (!markers.length && !line->has_ply) {
        markers = slice_of(outcome_text(verdict_result(export->verdict)));
    }
    if (markers.length) {
        add_words(start_cell(table, line->next), markers);
    }
    end_row(table);
}

bool csv_write_game(Buffer *out, const Record *record, const Verdict *verdict,
                    const ExportStyle *style, const JudgeOptions *options) {
    Export export;
    Table table = {.export = &export, .out = out, .number = 1};
    bool left_out = false;
    export_start(&export, record, verdict, style);
    export_plan_tags(&export, options, false);
    write_heading(&table);
    while (export_next(&export)) {
        if (export.walk.token->kind == TOKEN_OPEN && export.respell) {
            left_out = !(export.strip & STRIP_VARIATIONS);
            walk_skip_variation(&export.walk);
        } else {
            add_token(&table);
        }
    }
    write_result(&table);
    if (tags_go_below(&export)) {
        write_tag_rows(out, &export);
    }
    buffer_add_char(out, '\n');
    for (size_t side = 0; side < 2; side++) {
        out->failed |= table.moves[side].failed || table.comments[side].failed;
        buffer_free(&table.moves[side]);
        buffer_free(&table.comments[side]);
    }
    out->failed |= !export_finish(&export);
    return left_out;
}
