/* Writes a faulty game by copying its source. The copy goes from token to token, each with the
 * text between it and the one before, and departs from the source only to splice something in:
 *
 *     tags       in place of the game's own, with what stood among them just below
 *     marks      and, under --fix, corrected claims, in place of a move's text
 *     findings   after their tokens
 *     braces     around titles and sign-offs
 *     closers    for a comment or variation that was left open, and a missing result
 *
 * Annotating lengthens the lines, so it fills them again, but only between ordinary tokens of the
 * moves, where a space and a line end mean the same. */
#include "cli/output/games/pgn_writers.h"

#include "parser/record/word.h"
#include "parser/text/text.h"
#include "rules/judge/embedded_commands.h"

typedef struct {
    Export *export;
    const Walk *walk;
    Wrap *wrap;
    Annotations *notes;
    uint32_t copied;  /* the source is dealt with up to here */
    bool line_taken;  /* the last token would take in a splice on its line, as a ';' comment does */
    bool needs_space; /* the last thing written is not the source's */
    bool may_refill;  /* a line may end, or go on, after the last thing written */
    bool in_moves;    /* a token of the moves is out */
    bool after_mate;  /* the last move has a mate sign */
    bool owes_dot;    /* see add_owed_dot */
    bool begun;       /* something other than comments and numbers is out */
    bool closed;      /* the result is out */
} Copier;

static bool is_broken_tag(const Token *token) {
    return token->kind == TOKEN_FAULT && token->detail == FAULT_BROKEN_TAG;
}

/* Below the tags, a broken one that starts like "$1" would be read as moves. */
static bool stays_among_tags(const Record *record, const Token *token) {
    if (!is_broken_tag(token)) {
        return false;
    }
    const Slice text = token_text(record, token);
    const bool is_quoted = text.data[0] == '"' && text_find_char(text, '[') == text.length;
    return text.data[0] == '[' || is_quoted || is_letter(text.data[0]);
}

static bool is_left_open(const Token *token) {
    return token->kind == TOKEN_FAULT && token->detail <= FAULT_UNCLOSED_REMARK;
}

/* Whether the token may stand above the moves without starting them. */
static bool is_aside(const Token *token) {
    if (token->kind == TOKEN_COMMENT) {
        /* There, "mate in 2" would be a title. */
        return token->detail != COMMENT_BARE || token->flags & COMMENT_LISTS_MOVES;
    }
    return is_left_open(token) || is_broken_tag(token);
}

static bool is_unreadable(const Token *token) {
    return token->kind == TOKEN_JUNK || (token->kind == TOKEN_FAULT && !is_aside(token));
}

static bool takes_rest_of_line(const Record *record, const Token *token) {
    if (token->kind == TOKEN_COMMENT) {
        return token->detail == COMMENT_LINE || token->detail == COMMENT_ESCAPE;
    }
    const bool is_open_bracket = token->kind == TOKEN_FAULT &&
                                 token->detail == FAULT_STRAY_BRACKET &&
                                 record->text.data[token->end - 1] != ']';
    return is_open_bracket || is_broken_tag(token);
}

/* Whether the token reads the same anywhere on a line. "1." may start a game on a line's start. */
static bool is_ordinary(const Walk *walk) {
    const Token *const token = walk->token;
    switch ((TokenKind)token->kind) {
    case TOKEN_MOVE:
    case TOKEN_OPEN:
    case TOKEN_CLOSE: return true;
    case TOKEN_RESULT:
    case TOKEN_NAG: return !is_letter(walk->record->text.data[token->start]);
    case TOKEN_NUMBER: return token->value != 1 || walk->line->next.side == BLACK;
    case TOKEN_COMMENT: return token->detail == COMMENT_BRACES;
    default: return false;
    }
}

static bool at_line_start(const Copier *copier) {
    return copier->wrap->out->length == copier->wrap->line_start;
}

static void prepare_splice(Copier *copier) {
    if (copier->line_taken) {
        wrap_end_line(copier->wrap);
    }
    copier->line_taken = false;
    copier->needs_space = true;
    copier->may_refill = true;
}

static Slice last_line_of(Slice text) {
    size_t start = text.length;
    while (start > 0 && text.data[start - 1] != '\n') {
        start--;
    }
    return slice_from(text, start);
}

static bool has_dots(Slice space) {
    return text_find(space, '.', ',', ',') < space.length;
}

static bool has_fence(Slice space) {
    return text_find(space, '`', '~', '[') < space.length;
}

/* In quoted mail, a blank line still has its '>'. */
static bool has_blank_line(Slice text) {
    bool is_blank = false;
    for (size_t i = 0; i < text.length; i++) {
        if (text.data[i] == '\n' && is_blank) {
            return true;
        }
        is_blank = text.data[i] == '\n' || (is_blank && is_one_of(text.data[i], " \t>"));
    }
    return false;
}

/* Whether the current token could be the first word of prose, as "N" and "mate in 2" could. */
static bool is_like_prose(const Walk *walk) {
    const Slice text = token_text(walk->record, walk->token);
    switch ((TokenKind)walk->token->kind) {
    case TOKEN_NAG:
    case TOKEN_RESULT:
    case TOKEN_COMMENT:
        return is_letter(text.data[0]) && word_read(text, false).token.kind == TOKEN_JUNK;
    case TOKEN_GAP: return true; /* as above the signature of a mail */
    case TOKEN_NUMBER: return is_digit(text.data[text.length - 1]); /* it may read back as junk */
    default: return is_unreadable(walk->token);
    }
}

/* Whether the space could make the current token start a sign-off, as in "1. e4", a blank line, and
 * "x 1-0". It did not in the source, but that rests on what follows, which a splice may change. */
static bool sets_off_prose(const Copier *copier, Slice space) {
    if (!copier->in_moves || copier->closed || !is_like_prose(copier->walk)) {
        return false;
    }
    const Token *const token = copier->walk->token;
    if (has_fence(space) || has_blank_line(space)) {
        return true;
    }
    const bool starts_line = at_line_start(copier) || text_find_char(space, '\n') < space.length;
    /* Sound games start their lines with these too. */
    const bool is_usual =
        token->kind == TOKEN_GAP || (token->kind == TOKEN_NUMBER && token->value != 1);
    return starts_line && !is_usual &&
           (copier->export->style->annotate ||
            pgn_may_sign_off(copier->export, copier->after_mate));
}

/* Keeps the current token on the line. A dot, which says nothing, stands in for a fence, and goes
 * first if the line is taken. */
static void join_to_moves(Copier *copier, Slice space) {
    if (!copier->line_taken && !at_line_start(copier)) {
        buffer_add_text(copier->wrap->out, has_fence(space) || has_dots(space) ? " . " : " ");
        return;
    }
    wrap_end_line(copier->wrap);
    if (pgn_may_sign_off(copier->export, copier->after_mate)) {
        buffer_add_text(copier->wrap->out, ". ");
    }
}

/* Makes way for the current token, whose first line is `width` bytes long, by copying the text
 * that leads up to it. */
static void copy_space(Copier *copier, size_t width) {
    const Token *const token = copier->walk->token;
    const uint32_t start = token->start > copier->copied ? token->start : copier->copied;
    const Slice space = {copier->walk->record->text.data + copier->copied, start - copier->copied};
    const bool is_closer = token->kind == TOKEN_CLOSE;
    const bool in_filled_lines =
        copier->export->style->annotate && copier->begun && !copier->closed;
    const bool refills = in_filled_lines && copier->may_refill && is_ordinary(copier->walk);
    const bool is_single = slice_is(space, " ") || slice_is(space, "\n");
    const bool ends_line = last_line_of(space).length < space.length;
    if (copier->line_taken && copier->needs_space && !ends_line) {
        wrap_end_line(copier->wrap);
    }
    if (sets_off_prose(copier, space)) {
        join_to_moves(copier, space);
    } else if (!copier->in_moves && has_dots(space)) { /* ".d5 x y z" would be a title */
        wrap_end_line(copier->wrap);
    } else if (at_line_start(copier)) {
        wrap_verbatim(copier->wrap, ends_line ? last_line_of(space) : text_trim(space));
    } else if (refills && (is_single || (!space.length && (is_closer || copier->needs_space)))) {
        copier->wrap->joins = is_closer;
        wrap_make_way(copier->wrap, width);
    } else if (!space.length && copier->needs_space && !is_closer) {
        buffer_add_char(copier->wrap->out, ' ');
    } else {
        wrap_verbatim(copier->wrap, space);
    }
    copier->copied = start;
}

/* Writes `text` in place of the current token. */
static void put_token(Copier *copier, Slice text) {
    enum { ROOM_FOR_A_NUMBER = 8 };
    const Token *const token = copier->walk->token;
    copy_space(copier, token->kind == TOKEN_OPEN ? ROOM_FOR_A_NUMBER : text_find_char(text, '\n'));
    wrap_verbatim(copier->wrap, text);
    copier->copied = token->end > copier->copied ? token->end : copier->copied;
    copier->line_taken = takes_rest_of_line(copier->walk->record, token);
    copier->needs_space = false;
    copier->may_refill = !copier->line_taken && token->kind != TOKEN_FAULT;
}

static void copy_token(Copier *copier) {
    put_token(copier, token_text(copier->walk->record, copier->walk->token));
}

/* Writes a comment in place of the current token. Below a result it keeps a line of its own. */
static void put_comment(Copier *copier, Slice text) {
    prepare_splice(copier);
    if (copier->closed) {
        wrap_end_line(copier->wrap);
    }
    wrap_comment(copier->wrap, text);
    copier->copied = copier->walk->token->end;
}

/* The space before the token goes with it, which undoes a splice exactly. */
static void drop_token(Copier *copier) {
    const uint32_t start = copier->walk->token->start;
    if (!copier->begun && start > 0 && copier->walk->record->text.data[start - 1] == '\n') {
        wrap_end_line(copier->wrap);
    }
    copier->copied = copier->walk->token->end;
    copier->needs_space = true;
}

/* The mark that it was left open is out already, for the fault before it. */
static void close_comment(Copier *copier) {
    const Walk *const walk = copier->walk;
    const Slice text = text_trim(token_text(walk->record, walk->token));
    prepare_splice(copier);
    if (walk->token->detail == COMMENT_BRACES) {
        if (copier->closed) { /* on the next line, it would be the next game's */
            buffer_add_char(copier->wrap->out, ' ');
        } else {
            wrap_make_way(copier->wrap, text_find_char(text, '\n') + 1);
        }
        wrap_verbatim(copier->wrap, text);
        buffer_add_char(copier->wrap->out, '}');
    } else {
        wrap_comment(copier->wrap, export_comment(copier->export));
    }
    copier->copied = walk->token->end;
}

/* A title or a sign-off is prose only by its place, which the splices change. So is the warning for
 * "; Ke5 Qh1", if it rests on the game's having no result or no first number. */
static bool needs_braces(const Copier *copier) {
    const Export *const export = copier->export;
    const Token *const token = export->walk.token;
    if (comment_is_heading(export->record, token)) {
        return true;
    }
    if (token->detail == COMMENT_LINE || token->detail == COMMENT_ESCAPE) {
        const Slice text = token_text(export->record, token);
        const bool fits_braces = text_find(text, '{', '}', '}') == text.length;
        const bool is_above_moves = !copier->in_moves && fits_braces;
        return (export->verdict->marker_result == OUTCOME_ABSENT || is_above_moves) &&
               export_holds_unread_moves(export);
    }
    return token->detail == COMMENT_TITLE || token->flags & COMMENT_LISTS_MOVES;
}

/* Example: "Checkmate" on the line below the result, which must be the last line to mean that. */
static bool is_closing_line(const Copier *copier) {
    const Token *const token = copier->walk->token;
    return copier->closed && token->detail == COMMENT_BARE &&
           !pgn_shares_line_with_next(copier->export, token - 1);
}

/* vchess.club's second list of moves. As a comment below the result, it would be the next game's,
 * so it starts on the result's line; where it cannot, it stays a list. */
static void copy_list_after_result(Copier *copier) {
    const Slice text = export_comment(copier->export);
    if (copier->line_taken || text_find(text, '{', '}', '}') < text.length) {
        copy_token(copier);
        return;
    }
    prepare_splice(copier);
    wrap_verbatim(copier->wrap, slice_of(" {"));
    copier->wrap->joins = true;
    wrap_text(copier->wrap, "", text, "}");
    copier->copied = copier->walk->token->end;
}

static void copy_comment(Copier *copier) {
    Export *const export = copier->export;
    const Token *const token = copier->walk->token;
    if (token->flags & TOKEN_UNCLOSED) {
        close_comment(copier);
    } else if (!export_keeps(export, token)) {
        drop_token(copier);
    } else if (token->flags & COMMENT_LISTS_MOVES && copier->closed) {
        copy_list_after_result(copier);
    } else if (needs_braces(copier) || is_closing_line(copier)) {
        put_comment(copier, export_comment(export));
    } else if (export_corrects_prose(export)) {
        put_token(copier, slice_of("("));
        buffer_add(copier->wrap->out, export_comment(export));
        buffer_add_char(copier->wrap->out, ')');
    } else {
        copy_token(copier);
    }
}

/* A glyph or draw offer that was part of a move is lost when --fix spells the move anew. */
static void restore_suffix(Copier *copier) {
    const Token *const token = copier->walk->token;
    prepare_splice(copier);
    if (token->kind == TOKEN_NAG) {
        pgn_write_nag(copier->wrap, token);
    } else {
        wrap_word(copier->wrap, slice_of("(=)"));
    }
}

static void copy_move_or_claim(Copier *copier) {
    const Slice text = export_token(copier->export);
    if (text.length && text.data == copier->export->one_line.data) {
        copy_token(copier); /* only its lines were joined */
    } else if (text.length) {
        put_token(copier, text);
    } else {
        drop_token(copier);
    }
}

static void copy_junk(Copier *copier) {
    const Slice text = token_text(copier->walk->record, copier->walk->token);
    const bool annotates = copier->export->style->annotate;
    if (annotates && export_junk_holds_move(text)) {
        put_comment(copier, export_unread(copier->export, UNREAD_CELL));
    } else if (annotates || copier->after_mate || has_blank_line(text)) {
        /* Its lines are joined, since a sign-off may start inside a run of words too. */
        put_token(copier, export_token(copier->export));
    } else {
        copy_token(copier);
    }
}

static void copy_opening_parenthesis(Copier *copier) {
    copy_token(copier);
    const Slice mark = export_token(copier->export);
    if (mark.length) {
        prepare_splice(copier);
        buffer_add(copier->wrap->out, mark);
    }
}

/* The reader ends a variation that was left open with a token that has no text. */
static void copy_closing_parenthesis(Copier *copier) {
    const Token *const token = copier->walk->token;
    if (token->start < token->end) {
        copy_token(copier);
    } else {
        prepare_splice(copier);
        buffer_add_char(copier->wrap->out, ')');
    }
}

static void copy_fault(Copier *copier) {
    const Token *const token = copier->walk->token;
    if (is_left_open(token) && token->end == token->start + 1) {
        put_token(copier, export_token(copier->export));
    } else if (is_broken_tag(token) && !stays_among_tags(copier->walk->record, token)) {
        put_comment(copier, export_unread(copier->export, UNREAD_TAG));
    } else {
        copy_token(copier);
    }
}

static void splice_notes(Copier *copier, int32_t token) {
    if (annotations_pending(copier->notes, token)) {
        prepare_splice(copier);
        annotations_write(copier->notes, copier->wrap, token);
    }
}

/* What follows a result on another line is not the game's, so every note goes before it. */
static void copy_result(Copier *copier) {
    splice_notes(copier, AT_END);
    copy_token(copier);
    copier->closed = true;
}

static void copy_next(Copier *copier) {
    const Token *const token = copier->walk->token;
    if (token->flags & TOKEN_JOINED) {
        if (export_keeps(copier->export, token)) {
            restore_suffix(copier);
        }
        return;
    }
    switch ((TokenKind)token->kind) {
    case TOKEN_MOVE:
    case TOKEN_CLAIM: copy_move_or_claim(copier); break;
    case TOKEN_JUNK: copy_junk(copier); break;
    case TOKEN_COMMENT: copy_comment(copier); break;
    case TOKEN_OPEN: copy_opening_parenthesis(copier); break;
    case TOKEN_CLOSE: copy_closing_parenthesis(copier); break;
    case TOKEN_FAULT: copy_fault(copier); break;
    case TOKEN_RESULT: copy_result(copier); break;
    default: copy_token(copier);
    }
}

/* The number of tokens up to the last broken tag, or up to `offset` if that is further on. */
static uint32_t count_in_header(const Record *record, uint32_t offset) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < record->token_count; i++) {
        const Token *const token = &record->tokens[i];
        if (token->start < offset || stays_among_tags(record, token)) {
            count = i + 1;
        } else if (!is_aside(token)) {
            break;
        }
    }
    return count;
}

/* Copies the tokens before `end`, each on a line of its own. */
static void copy_lines(Copier *copier, uint32_t end) {
    while (copier->walk->index + 1 < end && export_next(copier->export)) {
        copier->copied = copier->walk->token->start;
        copy_next(copier);
        wrap_end_line(copier->wrap);
    }
}

static void copy_header(Copier *copier) {
    const Record *const record = copier->export->record;
    const uint32_t tags_end = record->tag_count ? record->tags[record->tag_count - 1].end : 0;
    pgn_write_tags(copier->wrap, copier->export);
    copy_lines(copier, count_in_header(record, 0));
    wrap_verbatim(copier->wrap, slice_of("\n"));
    splice_notes(copier, AT_HEADER);
    wrap_end_line(copier->wrap);
    if (export_start_mark(copier->export).length) {
        wrap_comment(copier->wrap, export_start_mark(copier->export));
        wrap_end_line(copier->wrap);
    }
    copy_lines(copier, count_in_header(record, tags_end));
    copier->copied = tags_end > copier->copied ? tags_end : copier->copied;
}

/* Copies the first token of the moves. A splice may cut its line short of the first move, which
 * would make it a title, so where that can happen the line is made to start with its number. */
static void begin_moves(Copier *copier) {
    const Record *const record = copier->walk->record;
    const Token *const token = copier->walk->token;
    if (pgn_opens_movetext(copier->export)) {
        copy_next(copier);
        return;
    }
    if (token->kind != TOKEN_NUMBER || !slice_is(token_text(record, token), "1")) {
        const Counter first = counter_at(&copier->walk->verdict->start);
        wrap_end_line(copier->wrap);
        prepare_splice(copier);
        pgn_write_number(copier->wrap, &first);
        copier->copied = token->start;
    }
    copy_next(copier);
    copier->owes_dot = token->kind == TOKEN_NUMBER || record_tag(record, TAG_FEN);
}

/* The game's own first number gets a dot, or it could be taken for a move that was misread. */
static void add_owed_dot(Copier *copier) {
    const Token *const token = copier->walk->token;
    if (copier->owes_dot && token->kind == TOKEN_NUMBER) {
        if (is_digit(copier->walk->record->text.data[token->end - 1])) {
            buffer_add_char(copier->wrap->out, '.');
        }
        copier->owes_dot = false;
    }
}

static void close_game(Copier *copier) {
    splice_notes(copier, AT_END);
    const Slice result = pgn_missing_result(copier->export);
    if (result.length) {
        prepare_splice(copier);
        pgn_write_result(copier->wrap, result);
    }
}

void pgn_copy_source(Wrap *wrap, Export *export, Annotations *notes) {
    Copier copier = {.export = export, .walk = &export->walk, .wrap = wrap, .notes = notes};
    copy_header(&copier);
    while (export_next(export)) {
        const Token *const token = export->walk.token;
        if (!copier.in_moves && !is_aside(token)) {
            begin_moves(&copier);
            copier.in_moves = true;
        } else {
            copy_next(&copier);
        }
        add_owed_dot(&copier);
        copier.begun |= !is_aside(token) && token->kind != TOKEN_NUMBER;
        if (token->kind == TOKEN_MOVE) {
            copier.after_mate = token->flags & SAYS_MATE;
        }
        if (annotations_due(notes) && copier.begun) {
            splice_notes(&copier, (int32_t) export->walk.index);
        }
    }
    if (!copier.closed) {
        close_game(&copier);
    }
}
