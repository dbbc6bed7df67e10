/* Writes a game afresh, in export format: one pass over its tokens, with the move numbers counted
 * anew and the lines filled.
 *
 * A faulty game comes here only if it has no PGN to copy, as a score sheet has none. Its moves
 * keep their spelling. Whatever a cell held that would mean something else in PGN is written as an
 * [%unread] comment, which reads back as an error. */
#include "cli/output/games/pgn_writers.h"

typedef struct {
    Export *export;
    const Walk *walk;
    Wrap *wrap;
    Annotations *notes;
    bool needs_number; /* even before a move of Black's */
    bool numbered;     /* the next move's number is out already */
    bool after_mate;   /* the last move has a mate sign */
    bool begun;        /* some number is out */
} Writer;

static void write_number(Writer *writer, const Counter *counter) {
    pgn_write_number(writer->wrap, counter);
    writer->begun = true;
}

/* Before the game's first number, a line that starts with no move would read back as a title. */
static void begin_moves(Writer *writer) {
    if (!writer->begun) {
        const Counter start = counter_at(&writer->export->verdict->start);
        write_number(writer, &start);
    }
}

static void write_as_written(Writer *writer) {
    const Slice text = export_token(writer->export);
    if (text.length) {
        wrap_text(writer->wrap, "", text, "");
    }
}

static void write_unread(Writer *writer, UnreadKind kind) {
    wrap_comment(writer->wrap, export_unread(writer->export, kind));
    writer->needs_number = true;
}

static void write_junk(Writer *writer) {
    Wrap *const wrap = writer->wrap;
    if (!export_junk_is_plain(writer->export, true)) {
        wrap_word(wrap, slice_of("--")); /* holds the move's place */
        write_unread(writer, UNREAD_CELL);
    } else if (pgn_may_sign_off(writer->export, writer->after_mate)) {
        wrap_verbatim(wrap, slice_of(wrap->joins ? "" : " "));
        wrap_verbatim(wrap, export_token(writer->export));
    } else {
        write_as_written(writer);
    }
    writer->needs_number = true; /* keeps "White" and "wins" in two cells from joining */
}

static void write_played_move(Writer *writer) {
    Export *const export = writer->export;
    if (!wrap_has_room(writer->wrap, MOVE_TEXT_SIZE)) {
        write_as_written(writer);
        return;
    }
    char *const room = wrap_room(writer->wrap);
    if (export->respell) {
        const Step *const step = export->walk.step;
        wrap_took(writer->wrap, san_write(room, step->move, step->facts, &export->notation));
    } else {
        const Slice move = export_move(export, room);
        if (move.data == room) {
            wrap_took(writer->wrap, move.length);
        } else {
            wrap_text(writer->wrap, "", move, "");
        }
    }
}

static void write_ply(Writer *writer) {
    const Walk *const walk = writer->walk;
    if (!writer->numbered && (walk->line->last.side == WHITE || writer->needs_number)) {
        write_number(writer, &walk->line->last);
    }
    writer->numbered = false;
    writer->needs_number = false;
    if (walk->token->kind == TOKEN_MOVE) {
        writer->after_mate = walk->token->flags & SAYS_MATE;
    }
    if (walk->step->state == STEP_PLAYED) {
        write_played_move(writer);
    } else if (walk->token->kind == TOKEN_JUNK) {
        write_junk(writer);
    } else {
        write_as_written(writer);
    }
}

static void write_escape_line(Wrap *wrap, Slice line) {
    wrap_end_line(wrap);
    const size_t start = wrap->out->length;
    buffer_add(wrap->out, line);
    replace_tabs(wrap->out, start);
    wrap_end_line(wrap);
}

static void write_comment(Writer *writer) {
    Export *const export = writer->export;
    const Walk *const walk = writer->walk;
    if (walk->token->detail == COMMENT_ESCAPE) {
        write_escape_line(writer->wrap, token_text(walk->record, walk->token));
    } else if (export_needs_parentheses(export)) {
        wrap_text(writer->wrap, "(", export_remark(export), ")");
    } else {
        wrap_comment(writer->wrap, export_comment(export));
    }
    writer->needs_number = true;
}

static void open_variation(Writer *writer) {
    enum { ROOM_FOR_A_NUMBER = 8 };
    if (writer->export->strip & STRIP_VARIATIONS) {
        walk_skip_variation(&writer->export->walk);
        return;
    }
    begin_moves(writer);
    wrap_make_way(writer->wrap, ROOM_FOR_A_NUMBER);
    buffer_add_char(writer->wrap->out, '(');
    writer->wrap->joins = true;
    writer->needs_number = true;
    writer->numbered = false;
    write_as_written(writer);
}

static void close_variation(Writer *writer) {
    writer->wrap->joins = true;
    wrap_word(writer->wrap, slice_of(")"));
    writer->needs_number = true;
    writer->numbered = false;
}

/* "[sic]" is no tag wherever it stands; `[White "Ada"]` would start the next game, and "[pgn]" and
 * "[code]" would be passed over as fences. */
static bool is_word_in_brackets(Slice text) {
    size_t end = 1;
    while (end < text.length && is_letter(text.data[end])) {
        end++;
    }
    return text.data[0] == '[' && slice_is(slice_from(text, end), "]") &&
           !slice_is_nocase(text, "[pgn]") && !slice_is_nocase(text, "[code]");
}

static void write_fault(Writer *writer) {
    const Walk *const walk = writer->walk;
    const Fault fault = (Fault)walk->token->detail;
    if (fault <= FAULT_UNCLOSED_REMARK) {
        write_as_written(writer);
    } else if (fault == FAULT_STRAY_PARENTHESIS || fault == FAULT_STRAY_BRACE ||
               is_word_in_brackets(token_text(walk->record, walk->token))) {
        begin_moves(writer);
        write_as_written(writer);
    } else {
        write_unread(writer, fault == FAULT_BROKEN_TAG ? UNREAD_TAG : UNREAD_CELL);
    }
    writer->needs_number = true;
}

/* A wrong number is kept, and so is any number in a line that no longer replays. */
static void keep_number(Writer *writer) {
    enum { ROOM_WITH_A_MOVE = 40 };
    const Walk *const walk = writer->walk;
    writer->numbered = walk->step->false_claim || walk->line->stopped;
    if (!writer->numbered) {
        return;
    }
    /* A first number other than 1 opens the moves only with a move on its line. */
    if (!writer->begun && walk->token->value != 1) {
        if (pgn_opens_movetext(writer->export)) {
            wrap_make_way(writer->wrap, ROOM_WITH_A_MOVE);
            writer->wrap->joins = true;
        } else {
            begin_moves(writer);
        }
    }
    write_number(writer, &walk->line->next);
}

static void write_other_token(Writer *writer) {
    Export *const export = writer->export;
    const Token *const token = writer->walk->token;
    switch ((TokenKind)token->kind) {
    case TOKEN_NUMBER: keep_number(writer); break;
    case TOKEN_NAG:
        if (export_keeps(export, token)) {
            pgn_write_nag(writer->wrap, token);
        }
        break;
    case TOKEN_COMMENT:
        if (export_keeps(export, token)) {
            write_comment(writer);
        }
        break;
    case TOKEN_CLAIM:
        if (!export->respell) {
            begin_moves(writer);
            write_as_written(writer);
        }
        break;
    case TOKEN_OPEN: open_variation(writer); break;
    case TOKEN_CLOSE: close_variation(writer); break;
    case TOKEN_FAULT: write_fault(writer); break;
    case TOKEN_RESULT:
        if (export_result_is_early(export)) {
            write_unread(writer, UNREAD_CELL);
        }
        break;
    default: break;
    }
}

void pgn_write_from_moves(Wrap *wrap, Export *export, Annotations *notes) {
    Writer writer = {export, &export->walk, wrap, notes, .needs_number = true};
    pgn_write_tags(wrap, export);
    wrap_verbatim(wrap, slice_of("\n"));
    for (uint32_t i = 0; i < export->record->tag_count; i++) {
        if (export_tag_becomes_comment(export, &export->record->tags[i])) {
            wrap_comment(wrap, export_tag_comment(export, &export->record->tags[i]));
        }
    }
    if (annotations_pending(notes, AT_HEADER)) {
        annotations_write(notes, wrap, AT_HEADER);
        wrap_end_line(wrap);
    }
    if (!export->sound && export_start_mark(export).length) {
        wrap_comment(wrap, export_start_mark(export));
        wrap_end_line(wrap);
    }
    while (export_next(export)) {
        const Token *const token = export->walk.token;
        if (token->kind == TOKEN_NUMBER && export->sound) {
            continue; /* its move writes the number that is due */
        }
        if (token_is_ply(token)) {
            write_ply(&writer);
        } else {
            write_other_token(&writer);
        }
        /* The result is written last, so it is no place for a finding yet. */
        if (annotations_due(notes) && token->kind != TOKEN_RESULT) {
            annotations_write(notes, wrap, (int32_t) export->walk.index);
            writer.needs_number = true;
        }
    }
    annotations_write(notes, wrap, AT_END);
    const Slice markers = export_markers(export);
    const Slice result = markers.length ? markers : pgn_missing_result(export);
    if (result.length) {
        pgn_write_result(wrap, result);
    }
}
