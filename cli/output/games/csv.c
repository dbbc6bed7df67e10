/* A game as a score sheet: tag rows, a header, and a row for each two plies. The emitter writes
 * each token, and this file only chooses its cell:
 *
 *     a ply of the main line           the next move cell
 *     the last comment on a ply        that side's comment column
 *     an aside above the first ply     a row of its own, in the comment column
 *     anything else                    the move cell that is being filled
 *
 * So a move cell starts with its ply, and a comment cell is plain text or one raw comment. */
#include "cli/output/games/csv.h"
#include "cli/output/escape.h"
#include "parser/record/raw.h"
#include "parser/record/word.h"
#include "parser/sheet/content.h"
#include "parser/sheet/sheet.h"
#include "rules/claims/embedded_commands.h"
#include "rules/write/emitter.h"

typedef struct {
    Emitter *emitter;   /* apart, because it is too large to clear for each game */
    Buffer item;        /* what the emitter wrote last */
    Buffer rows;        /* below the header, which depends on them */
    Buffer moves[2];    /* the cells of the row being filled */
    Buffer comments[2]; /* each as the emitter wrote it, in braces */
    uint32_t number;    /* of that row; 0 if it shows none */
    Color side;         /* of the move cell being filled */
    bool has_ply;       /* in that cell */
    bool has_comment_column;
    Vocabulary vocabulary;
} SheetWriter;

static void add_words(Buffer *cell, Slice text) {
    const bool joins =
        !cell->length || !text.length || cell->data[cell->length - 1] == '(' || text.data[0] == ')';
    buffer_add_text(cell, joins ? "" : " ");
    buffer_add(cell, text);
}

static Slice without_braces(Slice comment) {
    return comment.length < 2 ? comment : (Slice){comment.data + 1, comment.length - 2};
}

static void add_comment_cell(SheetWriter *sheet, Slice comment) {
    buffer_add_char(&sheet->rows, ',');
    escape_csv(&sheet->rows, raw_kind_at(comment).length ? comment : without_braces(comment));
    sheet->has_comment_column = true;
}

static void end_row(SheetWriter *sheet) {
    Buffer *const rows = &sheet->rows;
    if (sheet->number) {
        buffer_add_number(rows, sheet->number);
    }
    for (Color side = WHITE; side <= BLACK; side++) {
        buffer_add_char(rows, ',');
        escape_csv(rows, buffer_slice(&sheet->moves[side]));
        buffer_cleared(&sheet->moves[side]);
    }
    for (Color side = WHITE; side <= BLACK; side++) {
        if (sheet->comments[side].length || sheet->comments[BLACK].length) {
            add_comment_cell(sheet, buffer_slice(&sheet->comments[side]));
        }
        buffer_cleared(&sheet->comments[side]);
    }
    buffer_add_char(rows, '\n');
}

/* Moves on to the cell for a ply with this number, and returns whether its row shows that. The
 * first row has the start's number, and no later one has 0 or 1, which would start another game. */
static bool start_cell(SheetWriter *sheet, uint32_t number, bool is_known) {
    if (!sheet->has_ply) {
        return number == sheet->number && !sheet->emitter->is_renumbered;
    }
    sheet->side = color_other(sheet->side);
    if (sheet->side == BLACK) {
        return false;
    }
    end_row(sheet);
    sheet->number = is_known && number > 1 && number <= MAX_MOVE_NUMBER ? number : 0;
    return sheet->number != 0;
}

/* Takes what the emitter has written, and makes way for more. It holds until that is written. */
static Slice take_item(SheetWriter *sheet) {
    const Slice item = buffer_slice(&sheet->item);
    sheet->emitter->wrap = wrap_nothing(buffer_cleared(&sheet->item));
    return item;
}

/* Keeps the order of a move's comments, where something else is to follow them. */
static void move_comment_to_cell(SheetWriter *sheet) {
    add_words(&sheet->moves[sheet->side], buffer_slice(&sheet->comments[sheet->side]));
    buffer_cleared(&sheet->comments[sheet->side]);
}

static void add_to_cell(SheetWriter *sheet) {
    Buffer *const cell = &sheet->moves[sheet->side];
    move_comment_to_cell(sheet);
    if (!cell->length && !raw_kind_at(buffer_slice(&sheet->item)).length) {
        Emitter *const emitter = sheet->emitter;
        const Wrap wrap = emitter->wrap;
        emitter->wrap = wrap_nothing(cell);
        emit_raw_number(emitter, sheet->number);
        emitter->wrap = wrap;
    }
    add_words(cell, take_item(sheet));
}

/* Joining could make or unmake a claim, and a command must not find its end in the next. */
static bool is_only_prose(SheetWriter *sheet, Slice comment) {
    const Slice text = without_braces(comment);
    size_t end = text.length;
    while (end > 0 && !is_one_of(text.data[end - 1], "[]")) {
        end--;
    }
    return !(end > 0 && text.data[end - 1] == '[') && is_plain_comment(text) &&
           !slice_contains_nocase(text, "[%finding") && !slice_contains_nocase(text, "[%ending") &&
           !slice_contains_nocase(text, "[%upheld") &&
           !vocabulary_finds(&sheet->vocabulary, text, WORD_KEY_TO_POSITION | WORD_KEY_TO_WINNER);
}

/* A sound game's comments on one move share their column, as a clock time and a remark do. */
static bool join_comment(SheetWriter *sheet, Slice comment) {
    enum { LONGEST_JOINED = 4096 };
    Buffer *const column = &sheet->comments[sheet->side];
    const size_t length = column->length;
    if (!length || length > LONGEST_JOINED || !sheet->emitter->export.respell ||
        !is_only_prose(sheet, buffer_slice(column)) || !is_only_prose(sheet, comment)) {
        return false;
    }
    column->data[length - 1] = ' ';
    buffer_add(column, slice_from(comment, 1));
    if (is_only_prose(sheet, buffer_slice(column))) {
        return true;
    }
    column->data[length - 1] = '}';
    column->length = length;
    return false;
}

/* Places a comment or a raw comment, if a comment cell can hold it here. */
static void add_aside(SheetWriter *sheet) {
    const Slice aside = buffer_slice(&sheet->item);
    const Slice text = without_braces(aside);
    const bool fills_cell = (text.length && (is_letter(text.data[0]) || text.data[0] == '[')) ||
                            cell_classify(text) != CELL_EMPTY;
    if (!fills_cell || walk_in_variation(&sheet->emitter->export.walk) ||
        (!sheet->has_ply && sheet->moves[sheet->side].length)) {
        add_to_cell(sheet);
    } else if (!sheet->has_ply) {
        buffer_add_text(&sheet->rows, ",,");
        add_comment_cell(sheet, take_item(sheet));
        buffer_add_char(&sheet->rows, '\n');
    } else if (!join_comment(sheet, take_item(sheet))) {
        move_comment_to_cell(sheet);
        buffer_add(&sheet->comments[sheet->side], aside);
    }
}

static void add_doubts(SheetWriter *sheet) {
    while (emitter_has_doubt(sheet->emitter)) {
        emit_doubt(sheet->emitter);
        add_aside(sheet);
    }
}

static void add_token(SheetWriter *sheet) {
    Emitter *const emitter = sheet->emitter;
    const Walk *const walk = &emitter->export.walk;
    const TokenKind kind = (TokenKind)walk->token->kind;
    if (token_is_ply(walk->token) && !walk_in_variation(walk)) {
        const Token *const written = emitter->written_number;
        const bool is_counted = emitter_can_count(emitter);
        const bool is_authors =
            !is_counted && written && !number_is_blacks(token_text(walk->record, written));
        const bool is_shown = start_cell(sheet, walk->line->last.number, is_counted || is_authors);
        emitter->omits_number = is_shown || !(emitter->is_renumbered || is_authors);
        emitter->after_misspelling = false;
        emit_token(emitter);
        add_words(&sheet->moves[sheet->side], take_item(sheet));
        sheet->has_ply = true;
        return;
    }
    emit_token(emitter);
    if (kind == TOKEN_COMMENT || kind == TOKEN_FAULT) {
        add_aside(sheet);
    } else {
        add_to_cell(sheet);
    }
}

/* A tag has its name in brackets unless the row has the plain shape of a field. */
static void write_tags(Buffer *out, SheetWriter *sheet) {
    Export *const export = &sheet->emitter->export;
    for (size_t i = 0; i < export->tags.count; i++) {
        const Slice name = export->tags.items[i].name;
        const Slice value = export_tag_value(export, &export->tags.items[i]);
        if (export_tag_is_raw(&export->tags.items[i], value)) {
            emit_raw_tag(sheet->emitter, name, value);
            add_aside(sheet);
            continue;
        }
        const bool brackets = !sheet_is_plain_field(name, value);
        buffer_add_text(out, brackets ? "[" : "");
        buffer_add(out, name);
        buffer_add_text(out, brackets ? "]," : ",");
        escape_csv(out, value);
        buffer_add_char(out, '\n');
    }
    for (uint32_t i = 0; i < export->record->tag_count; i++) {
        if (export_tag_becomes_comment(export, &export->record->tags[i])) {
            emit_comment(sheet->emitter, export_tag_comment(export, &export->record->tags[i]));
            add_aside(sheet);
        }
    }
}

/* A sheet that has its result has ended, so the fields below it are the next game's. */
static void write_result(SheetWriter *sheet) {
    const Export *const export = &sheet->emitter->export;
    const Verdict *const verdict = export->verdict;
    const bool is_in_tag = verdict->marker_result == OUTCOME_ABSENT &&
                           verdict->tag_result != OUTCOME_ABSENT && !verdict->forfeit;
    if (!is_in_tag || !sheet->has_ply) {
        sheet->has_ply |= sheet->moves[sheet->side].length > 0;
        start_cell(sheet, export->walk.line->next.number, true);
        buffer_add_text(&sheet->moves[sheet->side], outcome_text(verdict_result(verdict)));
    }
    end_row(sheet);
}

bool csv_write_game(Buffer *out, const Record *record, const Verdict *verdict,
                    const ExportStyle *style, const JudgeOptions *options) {
    Emitter emitter;
    SheetWriter sheet = {
        .emitter = &emitter, .number = verdict->start.fullmove, .side = verdict->start.turn};
    Export *const export = &emitter.export;
    emitter_start(&emitter, wrap_nothing(&sheet.item), record, verdict, style);
    emitter.drops_annotations = true;
    const bool leaves_out = export->respell && !(export->strip & STRIP_VARIATIONS) &&
                            token_from(record, 0, TOKEN_OPEN) != NO_TOKEN;
    export->strip |= leaves_out ? STRIP_VARIATIONS : 0U;
    export_plan_tags(export, options, false);
    write_tags(out, &sheet);
    for (add_doubts(&sheet); emitter_next(&emitter); add_doubts(&sheet)) {
        add_token(&sheet);
    }
    add_doubts(&sheet);
    write_result(&sheet);
    buffer_add_text(out, sheet.has_comment_column ? "No,White,Black,White comment,Black comment\n"
                                                  : "No,White,Black\n");
    buffer_add(out, buffer_slice(&sheet.rows));
    buffer_add_char(out, '\n');
    Buffer *const buffers[] = {&sheet.item,
                               &sheet.rows,
                               &sheet.moves[WHITE],
                               &sheet.moves[BLACK],
                               &sheet.comments[WHITE],
                               &sheet.comments[BLACK]};
    for (size_t i = 0; i < COUNT_OF(buffers); i++) {
        out->failed |= buffers[i]->failed;
        buffer_free(buffers[i]);
    }
    out->failed |= !export_finish(export);
    return leaves_out;
}
