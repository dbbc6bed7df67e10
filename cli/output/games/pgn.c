#include "cli/output/games/pgn.h"

#include "cli/output/escape.h"
#include "cli/output/games/annotations.h"
#include "parser/text/text.h"

typedef struct {
    const Export *export;
    Wrap wrap;
    Annotations notes;
    bool notes_due;    /* once the last move's glyphs and claims are out */
    bool needs_number; /* even before a move of Black's */
    bool numbered;     /* the next move's number is out already */
    bool begun;        /* some number is out */
    const Step *last_moves[MAX_DEPTH + 1];
    Walk walk;
} Writer;

static void write_tags(Buffer *out, const Export *export) {
    const Record *const record = export->record;
    for (size_t i = 0; i < export->tags.count; i++) {
        buffer_add_char(out, '[');
        buffer_add(out, export->tags.items[i].name);
        buffer_add_char(out, ' ');
        escape_pgn_value(out, export_tag_value(export, &export->tags.items[i]));
        buffer_add_text(out, "]\n");
    }
    for (uint32_t i = 0; i < record->token_count && !export->respell; i++) {
        if (record->tokens[i].kind == TOKEN_FAULT && record->tokens[i].detail == FAULT_BROKEN_TAG) {
            buffer_add(out, token_text(record, &record->tokens[i]));
            buffer_add_char(out, '\n');
        }
    }
    buffer_add_char(out, '\n');
}

/* Text that becomes a comment must not become one of our commands. */
static void disarm_commands(Buffer *text) {
    for (size_t i = 0; i + 2 < text->length; i++) {
        char *const at = &text->data[i];
        if (at[0] == '[' && at[1] == '%' && (is_command_initial(at[2]) || at[2] == 'e')) {
            *at = '(';
        }
    }
}

/* Other programs take the last of two tags, so export format has one; the other is not lost. */
static void write_duplicate_tags(Writer *writer) {
    const Export *const export = writer->export;
    const Record *const record = export->record;
    for (uint32_t i = 0;
         i < record->tag_count && export->respell && !(export->strip & STRIP_COMMENTS); i++) {
        if (record->tags[i].flags & TAG_DUPLICATE) {
            Buffer *const text = buffer_cleared(&export->scratch[1]);
            buffer_add_text(text, "also ");
            buffer_add(text, tag_name(record, &record->tags[i]));
            buffer_add_char(text, ' ');
            escape_pgn_value(text, tag_value(record, &record->tags[i], &export->scratch[0]));
            disarm_commands(text);
            wrap_comment(&writer->wrap, buffer_slice(text));
        }
    }
}

static void write_number(Writer *writer, const Counter *counter) {
    char text[16];
    size_t first = sizeof text - 3;
    memset(text + first, '.', 3);
    uint32_t number = counter->number;
    do {
        text[--first] = (char)('0' + number % 10);
        number /= 10;
    } while (number);
    wrap_word(&writer->wrap,
              (Slice){text + first, sizeof text - first - (counter->side == WHITE ? 2 : 0)});
    writer->begun = true;
}

/* Before the game's first number, a line that starts with no move would read back as a title. */
static void begin_moves(Writer *writer) {
    if (!writer->begun) {
        const Counter start = counter_at(&writer->export->verdict->start);
        write_number(writer, &start);
    }
}

static const Step **last_move(Writer *writer) {
    return &writer->last_moves[writer->walk.line - writer->walk.lines];
}

static void write_as_written(Writer *writer) {
    const Slice text = export_token(writer->export, &writer->walk, *last_move(writer));
    if (text.length) {
        wrap_text(&writer->wrap, "", text, "");
    }
}

static void write_ply(Writer *writer) {
    const Export *const export = writer->export;
    const Walk *const walk = &writer->walk;
    if (!writer->numbered && (walk->line->last.side == WHITE || writer->needs_number)) {
        write_number(writer, &walk->line->last);
    }
    writer->numbered = false;
    writer->needs_number = false;
    *last_move(writer) = walk->step;
    if (export->respell && walk->step->state == STEP_PLAYED) {
        char text[MOVE_TEXT_SIZE];
        wrap_word(&writer->wrap, (Slice){text, san_write(text, walk->step->move, walk->step->facts,
                                                         &export->notation)});
    } else {
        write_as_written(writer);
    }
    if (export->style->annotate) {
        annotations_pass_ply(&writer->notes, walk);
        writer->notes_due = true;
    }
}

static void write_claim(Writer *writer) {
    if (!writer->export->respell) {
        begin_moves(writer);
    }
    write_as_written(writer);
}

/* A parenthesis before a variation's first move may be all that makes it read as one. */
static bool opens_its_variation(const Walk *walk) {
    const Token *const token = walk->token;
    return (token->detail == COMMENT_PROSE || token->detail == COMMENT_OFFER) &&
           !(token->flags & TOKEN_UNCLOSED) && walk_in_variation(walk) && !walk->line->has_ply;
}

static void write_comment(Writer *writer) {
    Wrap *const wrap = &writer->wrap;
    const Walk *const walk = &writer->walk;
    bool is_claim = false;
    const Slice text = export_comment(writer->export, walk, *last_move(writer), &is_claim);
    if (walk->token->detail == COMMENT_ESCAPE) {
        wrap_end_line(wrap);
        buffer_add(wrap->out, token_text(walk->record, walk->token));
        wrap_end_line(wrap);
    } else if (is_claim || opens_its_variation(walk)) {
        wrap_text(wrap, "(", walk->token->detail == COMMENT_OFFER ? slice_of("=") : text, ")");
    } else {
        wrap_comment(wrap, text);
    }
    writer->needs_number = true;
}

static void write_nag(Writer *writer) {
    Buffer *const text = buffer_cleared(&writer->export->scratch[1]);
    buffer_add_char(text, '$');
    buffer_add_number(text, writer->walk.token->value);
    wrap_word(&writer->wrap, buffer_slice(text));
}

static void open_variation(Writer *writer) {
    enum { ROOM_FOR_A_NUMBER = 8 };
    Walk *const walk = &writer->walk;
    if (writer->export->strip & STRIP_VARIATIONS) {
        walk_skip_variation(walk);
        return;
    }
    begin_moves(writer);
    wrap_make_way(&writer->wrap, ROOM_FOR_A_NUMBER);
    buffer_add_char(writer->wrap.out, '(');
    writer->wrap.joins = true;
    writer->needs_number = true;
    writer->numbered = false;
    *last_move(writer) = NULL;
    write_as_written(writer);
    writer->notes_due = writer->export->style->annotate;
}

static void close_variation(Writer *writer) {
    writer->wrap.joins = true;
    wrap_word(&writer->wrap, slice_of(")"));
    writer->needs_number = true;
    writer->numbered = false;
}

/* For text that would split the game in its new place: it becomes a comment, and a lone bracket
 * keeps the error. */
static void write_stray(Writer *writer, Slice text) {
    if (!slice_is(text, "]")) {
        Buffer *const copy = buffer_cleared(&writer->export->scratch[1]);
        buffer_add(copy, text_trim(text));
        disarm_commands(copy);
        wrap_comment(&writer->wrap, buffer_slice(copy));
    }
    begin_moves(writer);
    wrap_word(&writer->wrap, slice_of("]"));
    writer->needs_number = true;
}

static void keep_early_result(Writer *writer) {
    if (export_result_is_early(writer->export, &writer->walk)) {
        write_stray(writer, slice_of(outcome_text((Outcome)writer->walk.step->outcome)));
    }
}

static void write_fault(Writer *writer) {
    const Fault fault = (Fault)writer->walk.token->detail;
    if (fault == FAULT_STRAY_BRACKET) {
        write_stray(writer, export_token(writer->export, &writer->walk, NULL));
    } else if (fault != FAULT_BROKEN_TAG) {
        if (fault > FAULT_UNCLOSED_REMARK) {
            begin_moves(writer);
        }
        write_as_written(writer);
    }
    writer->needs_number = true;
    writer->notes_due = writer->export->style->annotate;
}

/* A line that holds a wrong first number and no move would read back as a title. */
static void guard_first_number(Writer *writer) {
    enum { ROOM_WITH_A_MOVE = 40 };
    const Walk *const walk = &writer->walk;
    if (writer->begun || walk->token->value == 1 || record_tag(walk->record, TAG_FEN)) {
        return;
    }
    if (walk->index + 1 < walk->record->token_count && walk->token[1].kind == TOKEN_MOVE &&
        walk->token[1].to < FILE_ONLY) {
        wrap_make_way(&writer->wrap, ROOM_WITH_A_MOVE);
        writer->wrap.joins = true;
    } else {
        begin_moves(writer);
    }
}

/* A wrong number is kept, and so is any number in a line that no longer replays. */
static void keep_number(Writer *writer) {
    const Walk *const walk = &writer->walk;
    writer->numbered = !writer->export->respell && (walk->step->false_claim || walk->line->stopped);
    if (writer->numbered) {
        guard_first_number(writer);
        write_number(writer, &walk->line->next);
    }
}

static void write_token(Writer *writer) {
    const Token *const token = writer->walk.token;
    switch ((TokenKind)token->kind) {
    case TOKEN_NUMBER: keep_number(writer); break;
    case TOKEN_NAG:
    case TOKEN_COMMENT:
        if (export_keeps(writer->export, token)) {
            (token->kind == TOKEN_NAG ? write_nag : write_comment)(writer);
        }
        break;
    case TOKEN_CLAIM: write_claim(writer); break;
    case TOKEN_OPEN: open_variation(writer); break;
    case TOKEN_CLOSE: close_variation(writer); break;
    case TOKEN_FAULT: write_fault(writer); break;
    case TOKEN_RESULT: keep_early_result(writer); break;
    default: write_ply(writer);
    }
}

static void write_notes(Writer *writer, int32_t token) {
    writer->needs_number |=
        annotations_write(&writer->notes, &writer->wrap, &writer->walk.line->now, token);
    writer->notes_due = false;
}

static bool comes_before_notes(const Token *token) {
    return token->kind == TOKEN_NAG || token->kind == TOKEN_CLAIM || token->flags & TOKEN_JOINED ||
           (token->kind == TOKEN_FAULT && token->detail == FAULT_UNCLOSED_VARIATION);
}

/* Annotating must not change the verdict: a game that is warned about for its missing result
 * stays open (the next starts with tags), and one that is not gets the result it has. */
static Slice closing_markers(const Export *export) {
    const Verdict *const verdict = export->verdict;
    const Slice markers = export_markers(export);
    if (markers.length ||
        (export->style->annotate && verdict->raised & CODE_BIT(CODE_MISSING_RESULT))) {
        return markers;
    }
    const bool learned = export->style->annotate && verdict->tag_result == OUTCOME_ABSENT &&
                         !(verdict->raised & CODE_BIT(CODE_DRAW_OVERRUN));
    return slice_of(outcome_text(learned && verdict->replayed ? verdict_ending_result(verdict)
                                                              : verdict_result(verdict)));
}

static void write_movetext(Writer *writer) {
    const Export *const export = writer->export;
    Walk *const walk = &writer->walk;
    write_duplicate_tags(writer);
    write_notes(writer, AT_HEADER);
    while (walk_next(walk)) {
        write_token(writer);
        if (writer->notes_due && (walk->index + 1 == export->record->token_count ||
                                  !comes_before_notes(walk->token + 1))) {
            write_notes(writer, (int32_t)walk->index);
        }
    }
    write_notes(writer, AT_END);
    const Slice markers = closing_markers(export);
    if (markers.length) {
        wrap_word(&writer->wrap, markers);
    }
    wrap_end_line(&writer->wrap);
    buffer_add_char(writer->wrap.out, '\n');
}

void pgn_write(Buffer *out, Export *export, const JudgeOptions *options) {
    Writer writer;
    export_plan_tags(export, options, true);
    write_tags(out, export);
    writer.export = export;
    writer.wrap = (Wrap){out, out->length, false};
    writer.notes_due = false;
    writer.needs_number = true;
    writer.numbered = false;
    writer.begun = false;
    writer.last_moves[0] = NULL;
    walk_start(&writer.walk, export->record, export->verdict,
               (export->respell ? 0U : WALK_WRITTEN_NUMBERS) |
                   (export->style->positions ? WALK_POSITIONS : 0U));
    export->failed |= !annotations_start(&writer.notes, export);
    write_movetext(&writer);
    annotations_free(&writer.notes);
    out->failed |= export->failed;
}
