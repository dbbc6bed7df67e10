/* A game as a score sheet: tag rows, a header, and a row for each move number. */
#include "cli/output/escape.h"
#include "cli/output/games/pgn.h"
#include "parser/sheet/cells.h"
#include "parser/text/text.h"
#include "rules/judge/embedded_commands.h"

typedef struct {
    const Export *export;
    Buffer *out;
    Buffer moves[2]; /* the cells of the row being filled */
    Buffer comments[2];
    uint32_t number;
    Color side; /* of the last ply */
    bool row_open;
    const Step *last_move;
} Table;

/* A tag that would not read back from a plain row has its name in brackets. */
static bool needs_brackets(Slice name, Slice value) {
    const CellKind kind = cell_classify(value);
    const bool move_like =
        tag_id(name) == TAG_OTHER &&
        (!is_letter(name.data[0]) || kind == CELL_MOVE || kind == CELL_MISWRITTEN ||
         cell_classify(name) != CELL_TEXT || slice_contains_nocase(name, "sep="));
    return kind == CELL_EMPTY || move_like || text_trim(value).length != value.length ||
           cell_heading(value) == 1;
}

static void write_tag_rows(Buffer *out, const Export *export) {
    for (size_t i = 0; i < export->tags.count; i++) {
        const Slice name = export->tags.items[i].name;
        const Slice value = export_tag_value(export, &export->tags.items[i]);
        const bool brackets = needs_brackets(name, value);
        buffer_add_text(out, brackets ? "[" : "");
        buffer_add(out, name);
        buffer_add_text(out, brackets ? "]," : ",");
        escape_csv(out, value);
        buffer_add_char(out, '\n');
    }
}

static void add_words(Buffer *cell, Slice text) {
    buffer_add_text(cell, cell->length && text.length ? " " : "");
    buffer_add(cell, text);
}

static void end_row(Table *table) {
    Buffer *const cells[] = {&table->moves[WHITE], &table->moves[BLACK], &table->comments[WHITE],
                             &table->comments[BLACK]};
    size_t count = COUNT_OF(cells);
    while (count > 2 && !cells[count - 1]->length) {
        count--;
    }
    if (!table->row_open && count == 2 && !cells[0]->length && !cells[1]->length) {
        return;
    }
    if (table->row_open || cells[0]->length || cells[1]->length) {
        buffer_add_number(table->out, table->number);
    }
    for (size_t i = 0; i < count; i++) {
        buffer_add_char(table->out, ',');
        escape_csv(table->out, buffer_slice(cells[i]));

        cells[i]->length = 0;
    }
    buffer_add_char(table->out, '\n');
    table->row_open = false;
}

static Buffer *start_cell(Table *table, Counter counter) {
    if (!table->row_open || counter.side == WHITE || table->side == BLACK ||
        counter.number != table->number) {
        end_row(table);
    }
    table->row_open = true;
    table->number = counter.number;
    table->side = counter.side;
    return &table->moves[counter.side];
}

/* A cell joins a move's comments, and annotating again would remove the author's with its own. */
static bool keeps_comment(const Export *export, const Token *comment) {
    return export_keeps(export, comment) && !comment_is_ours(export->record, comment);
}

static void add_comment(Table *table, const Walk *walk) {
    Buffer *const cell = &table->moves[table->side];
    bool is_claim = false;
    const Slice text = export_comment(table->export, walk, table->last_move, &is_claim);
    if (is_claim) {
        add_words(cell, slice_of("("));
        buffer_add(cell, text);
        buffer_add_char(cell, ')');
    } else {
        add_words(&table->comments[table->side], text);
    }
}

/* Only a game that is copied as written gets here inside a variation, which stays in its cell. */
static void add_token(Table *table, const Walk *walk) {
    const Token *const token = walk->token;
    Buffer *cell = &table->moves[table->side];
    if (token->kind == TOKEN_NAG || token->kind == TOKEN_COMMENT) {
        if (token->kind == TOKEN_NAG && export_keeps(table->export, token)) {
            cell = table->row_open ? cell : &table->comments[WHITE]; /* it has no move yet */
            buffer_printf(cell, "%s$%u", cell->length ? " " : "", (unsigned)token->value);
        } else if (token->kind == TOKEN_COMMENT && keeps_comment(table->export, token)) {
            add_comment(table, walk);
        }
        return;
    }
    if (token_is_ply(token) && !walk_in_variation(walk)) {
        cell = start_cell(table, walk->line->last);
    }
    table->last_move = token_is_ply(token) ? walk->step : table->last_move;
    add_words(cell, slice_of(token->kind == TOKEN_OPEN    ? "("
                             : token->kind == TOKEN_CLOSE ? ")"
                                                          : ""));
    if (token->kind == TOKEN_RESULT ? export_result_is_early(table->export, walk)
                                    : token->kind != TOKEN_NUMBER && token->kind != TOKEN_CLOSE) {
        add_words(cell, export_token(table->export, walk, table->last_move));
    }
}

/* A NAG before the first move has only a comment cell to go to. */
static bool has_comments(const Export *export) {
    bool after_move = false;
    for (uint32_t i = 0; i < export->record->token_count; i++) {
        const Token *const token = &export->record->tokens[i];
        after_move |= token_is_ply(token);
        if (token->kind == TOKEN_COMMENT
                ? keeps_comment(export, token)
                : token->kind == TOKEN_NAG && !after_move && export_keeps(export, token)) {
            return true;
        }
    }
    return false;
}

bool csv_write(Buffer *out, Export *export, const JudgeOptions *options) {
    Table table = {.export = export, .out = out, .number = 1};
    bool left_out = false;
    Walk walk;
    export_plan_tags(export, options, false);
    write_tag_rows(out, export);
    buffer_add_text(out, has_comments(export) ? "No,White,Black,White comment,Black comment\n"
                                              : "No,White,Black\n");
    walk_start(&walk, export->record, export->verdict, export->respell ? 0U : WALK_WRITTEN_NUMBERS);
    while (walk_next(&walk)) {
        if (walk.token->kind == TOKEN_OPEN && export->respell) {
            left_out = !(export->strip & STRIP_VARIATIONS);
            walk_skip_variation(&walk);
        } else {
            add_token(&table, &walk);
        }
    }
    /* A sheet with no moves needs a result, or the next game's tags would join its own. */
    const Slice markers = export_markers(export);
    if (markers.length || !walk.line->has_ply) {
        buffer_add(start_cell(&table, walk.line->next),
                   markers.length ? markers
                                  : slice_of(outcome_text(verdict_result(export->verdict))));
    }
    end_row(&table);
    buffer_add_char(out, '\n');
    for (size_t side = 0; side < 2; side++) {
        out->failed |= table.moves[side].failed || table.comments[side].failed;
        buffer_free(&table.moves[side]);
        buffer_free(&table.comments[side]);
    }
    out->failed |= export->failed;
    return left_out;
}
