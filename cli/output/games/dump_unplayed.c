/* Spells tokens as PGN again. The text is rebuilt, not copied, since it may come from the cells of
 * a table; and whatever was left open is closed, with the mark that keeps the error. */
#include "cli/output/games/dump_unplayed.h"

#include "cli/output/games/export.h"
#include "parser/record/word.h"
#include "parser/text/text.h"

/* A table can have several results, and moves after one. `result` says nothing of those. */
static bool is_misplaced_result(const Record *record, const Verdict *verdict, uint32_t index) {
    const Outcome outcome = (Outcome)verdict->steps.items[index].outcome;
    if (outcome != OUTCOME_OPEN && outcome != verdict_result(verdict)) {
        return true;
    }
    for (uint32_t i = index + 1; i < record->token_count; i++) {
        if (record->tokens[i].kind == TOKEN_MOVE || record->tokens[i].kind == TOKEN_RESULT) {
            return record->tokens[i].kind == TOKEN_MOVE;
        }
    }
    return false;
}

/* "(on board B)" is a claim, which it would not be in braces. */
static bool names_board(const Token *comment) {
    return comment->detail == COMMENT_PROSE && comment->value;
}

bool dump_token_is_extra(const Record *record, const Verdict *verdict, uint32_t index) {
    const Token *const token = &record->tokens[index];
    switch ((TokenKind)token->kind) {
    case TOKEN_FAULT:
    case TOKEN_CLAIM: return true;
    case TOKEN_COMMENT: return token->detail == COMMENT_ESCAPE || names_board(token);
    case TOKEN_RESULT: return is_misplaced_result(record, verdict, index);
    default: return false;
    }
}

static void start_word(Buffer *out) {
    if (out->length && !is_one_of(out->data[out->length - 1], "(\n")) {
        buffer_add_char(out, ' ');
    }
}

static void add_unclosed_mark(Buffer *out, Fault fault) {
    start_word(out);
    buffer_printf(out, "{%s}", UNCLOSED_MARKERS[fault]);
}

void dump_add_unread_text(Buffer *out, Slice text) {
    buffer_add_text(out, "{[%unread text] ");
    for (size_t i = 0; i < text.length; i++) {
        buffer_add_char(out, (char)(is_one_of(text.data[i], "\r\n") ? ' ' : text.data[i]));
        if (is_one_of(text.data[i], "{}") && !out->failed) {
            out->data[out->length - 1] = text.data[i] == '{' ? '(' : ')';
        }
    }
    buffer_add_char(out, '}');
}

static void add_comment(Buffer *out, const Record *record, const Token *token, Buffer *scratch) {
    const Slice text = comment_text(record, token, scratch);
    const char *opening = "{";
    const char *closing = "}";
    if (token->detail == COMMENT_ESCAPE) {
        opening = "\n%";
        closing = "\n";
    } else if (token->detail == COMMENT_OFFER) {
        opening = "";
        closing = "";
    } else if (token->detail == COMMENT_PROSE && !(token->flags & TOKEN_UNCLOSED)) {
        /* In "((too slow))", only the inner parenthesis makes the outer one a variation. */
        opening = "(";
        closing = ")";
    } else if (text_find_char(text, '}') < text.length) {
        opening = "; ";
        closing = "\n";
    }
    buffer_add_text(out, opening);
    buffer_add(out, text);
    buffer_add_text(out, closing);
}

/* Elsewhere, "[White" could open a tag and ")" close a variation. So could the text of a cell. */
static bool needs_fence(const Token *token, Slice text) {
    return token->kind == TOKEN_FAULT || token->kind == TOKEN_RESULT ||
           (token->kind == TOKEN_JUNK &&
            (export_junk_holds_move(text) || text_find(text, '(', '{', '[') < text.length ||
             text_find(text, ')', '}', ';') < text.length));
}

void dump_add_token(Buffer *out, const Record *record, uint32_t index, Buffer *scratch) {
    const Token *const token = &record->tokens[index];
    if (token->kind == TOKEN_FAULT && token->detail <= FAULT_UNCLOSED_REMARK) {
        add_unclosed_mark(out, (Fault)token->detail);
        return;
    }
    if (token->kind == TOKEN_CLOSE) {
        buffer_add_char(out, ')');
        if (record->tokens[token->value].flags & TOKEN_UNCLOSED) {
            add_unclosed_mark(out, FAULT_UNCLOSED_VARIATION);
        }
        return;
    }
    start_word(out);
    if (token->kind == TOKEN_COMMENT) {
        add_comment(out, record, token, scratch);
    } else if (token->kind == TOKEN_NAG) {
        buffer_printf(out, "$%u", (unsigned)token->value);
    } else if (token->kind == TOKEN_NUMBER) {
        const bool is_blacks = slice_contains_nocase(token_text(record, token), "..");
        buffer_printf(out, "%u%s", (unsigned)token->value, is_blacks ? "..." : ".");
    } else {
        const Slice text = token_line(record, token, scratch);
        if (needs_fence(token, text)) {
            dump_add_unread_text(out, text);
        } else {
            buffer_add(out, text.length ? text : slice_of("--")); /* an empty cell is a gap */
        }
    }
}

/* The game's result has its own field, and the "!" of "e4!" is in its move's text. */
static void add_tokens(Buffer *out, const Record *record, const Verdict *verdict, uint32_t first,
                       uint32_t end, Buffer *scratch) {
    bool after_result = false;
    for (uint32_t i = first; i < end; i++) {
        const Token *const token = &record->tokens[i];
        const bool is_said_elsewhere =
            token->kind == TOKEN_RESULT
                ? !is_misplaced_result(record, verdict, i)
                : (token->kind == TOKEN_NAG || token->kind == TOKEN_COMMENT) &&
                      token->flags & TOKEN_JOINED;
        if (after_result && token->kind == TOKEN_JUNK) {
            /* Without its result, "White * wins" would be one. */
            start_word(out);
            dump_add_unread_text(out, token_line(record, token, scratch));
        } else if (!is_said_elsewhere) {
            dump_add_token(out, record, i, scratch);
        }
        after_result = token->kind == TOKEN_RESULT;
    }
}

void dump_add_rest_of_line(Buffer *out, const Walk *walk, Buffer *scratch) {
    const Record *const record = walk->record;
    const Counter *const counter = &walk->line->last;
    uint32_t end = walk->index;
    while (end < record->token_count && record->tokens[end].kind != TOKEN_CLOSE) {
        end = main_line_from(record, end + 1);
    }
    start_word(out);
    buffer_printf(out, "%u%s", (unsigned)counter->number, counter_dots(counter));
    /* In "1... 1 Nf6" the stray digit would pass for the move's number. */
    const Token first = word_read(token_text(record, walk->token), false).token;
    if (walk->token->kind == TOKEN_JUNK && first.kind == TOKEN_NUMBER &&
        first.value == counter->number) {
        start_word(out);
        dump_add_unread_text(out, token_line(record, walk->token, scratch));
    }
    add_tokens(out, record, walk->verdict, walk->index, end, scratch);
}

/* The first ply of the line that starts at `first`; else its TOKEN_CLOSE or the end of the game. */
static uint32_t first_ply_from(const Record *record, uint32_t first) {
    uint32_t i = main_line_from(record, first);
    while (i < record->token_count && record->tokens[i].kind != TOKEN_CLOSE &&
           !token_is_ply(&record->tokens[i])) {
        i = main_line_from(record, i + 1);
    }
    return i;
}

static bool has_played_move(const Record *record, const Verdict *verdict, uint32_t open) {
    const uint32_t ply = first_ply_from(record, open + 1);
    return ply < record->token_count && step_was_made(&verdict->steps.items[ply]);
}

void dump_add_leading_variations(Buffer *out, const Record *record, const Verdict *verdict,
                                 uint32_t first, Buffer *scratch) {
    dump_add_unplayed_variations(out, record, verdict, first, first_ply_from(record, first),
                                 scratch);
}

void dump_add_unplayed_variations(Buffer *out, const Record *record, const Verdict *verdict,
                                  uint32_t first, uint32_t end, Buffer *scratch) {
    for (uint32_t i = first; i < end; i++) {
        if (record->tokens[i].kind != TOKEN_OPEN) {
            continue;
        }
        const uint32_t close = variation_end(record, i);
        if (!has_played_move(record, verdict, i)) {
            add_tokens(out, record, verdict, i, close + 1, scratch);
        } else if (record->tokens[i].flags & TOKEN_UNCLOSED) {
            add_unclosed_mark(out, FAULT_UNCLOSED_VARIATION);
        }
        i = close;
    }
}
