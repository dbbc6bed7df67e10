/* The parts of a PGN game that both writers make anew: its tags, move numbers, NAGs, and a result
 * where there was none. */
#include "cli/output/escape.h"
#include "cli/output/games/pgn_writers.h"
#include "parser/record/word.h"
#include "parser/text/text.h"

/* A sheet may have the label "Round=2", but in PGN that '=' would end the name. */
static void add_tag_name(Buffer *out, Slice name) {
    const size_t sign = text_find_char(name, '=');
    if (sign < name.length && tag_id((Slice){name.data, sign}) != TAG_OTHER) {
        buffer_add(out, (Slice){name.data, sign});
        buffer_add_char(out, '_');
        name = slice_from(name, sign + 1);
    }
    buffer_add(out, name);
}

void pgn_write_tags(Wrap *wrap, Export *export) {
    Buffer *const out = wrap->out;
    const size_t start = out->length;
    for (size_t i = 0; i < export->tags.count; i++) {
        buffer_add_char(out, '[');
        add_tag_name(out, export->tags.items[i].name);
        buffer_add_char(out, ' ');
        escape_pgn_value(out, export_tag_value(export, &export->tags.items[i]));
        buffer_add_text(out, "]\n");
    }
    replace_tabs(out, start);
    wrap->line_start = out->length;
}

/* Writes the digits so that they end just before `end`, and returns where they start. */
static char *put_digits_before(char *end, uint32_t number) {
    do {
        *--end = (char)('0' + number % 10);
        number /= 10;
    } while (number);
    return end;
}

void pgn_write_number(Wrap *wrap, const Counter *counter) {
    const uint32_t number = counter->number;
    if (number < 100 && wrap_has_room(wrap, sizeof "99...")) {
        char *const room = wrap_room(wrap);
        const size_t digits = number < 10 ? 1 : 2;
        room[0] = (char)('0' + number / 10);
        room[digits - 1] = (char)('0' + number % 10);
        memcpy(room + digits, "...", sizeof "...");
        wrap_took(wrap, digits + (counter->side == WHITE ? 1 : 3));
        return;
    }
    char text[] = "4294967295...";
    char *const dots = text + sizeof text - sizeof "...";
    const char *const first = put_digits_before(dots, number);
    wrap_word(wrap, (Slice){first, (size_t)(dots - first) + (counter->side == WHITE ? 1 : 3)});
}

void pgn_write_nag(Wrap *wrap, const Token *nag) {
    char text[sizeof "$4294967295"];
    char *const end = text + sizeof text;
    char *const first = put_digits_before(end, nag->value) - 1;
    *first = '$';
    wrap_word(wrap, (Slice){first, (size_t)(end - first)});
}

/* After the stray word "Result:", it needs a line of its own, or that word would be its label. */
void pgn_write_result(Wrap *wrap, Slice result) {
    if (slice_ends_with_nocase(buffer_slice(wrap->out), ":")) {
        wrap_end_line(wrap);
    }
    wrap_word(wrap, result);
}

/* "de" and "E4" are moves only among moves, since they might be ordinary words. */
static bool is_plain_move(const Record *record, uint32_t index) {
    if (index == record->token_count || record->tokens[index].kind != TOKEN_MOVE) {
        return false;
    }
    const Token *const move = &record->tokens[index];
    const bool has_capital_file =
        !move->letter && !(move->flags & SAYS_CASTLE) && is_upper(record->text.data[move->start]);
    return move->to < FILE_ONLY && !has_capital_file;
}

bool pgn_shares_line_with_next(const Export *export, const Token *token) {
    const Record *const record = export->record;
    return token + 1 < record->tokens + record->token_count &&
           !(export->has_pgn_source && token->end < token[1].start &&
             memchr(record->text.data + token->end, '\n', token[1].start - token->end));
}

/* Whether the token may stand before the first move on its line, and not make that a title. */
static bool may_lead_moves(const Export *export, const Token *token) {
    const Record *const record = export->record;
    if (token->kind == TOKEN_COMMENT) {
        const Slice text = comment_raw_text(record, token);
        return (token->detail == COMMENT_BRACES || record->from_table) &&
               text_find(text, '{', '}', '}') == text.length;
    }
    return (token->kind == TOKEN_NUMBER || token->kind == TOKEN_NAG) &&
           pgn_shares_line_with_next(export, token);
}

/* "Result: 0-1" would be a label, and "0-1 x" or "*." a title. */
static bool starts_line_of_results(const Export *export, const Token *token) {
    for (; token->kind == TOKEN_RESULT; token++) {
        const Slice text = token_text(export->record, token);
        if (word_read(text, false).token.kind != TOKEN_RESULT ||
            text_find(text, '\n', '.', '.') < text.length) {
            return false;
        }
        if (!pgn_shares_line_with_next(export, token)) {
            return true;
        }
    }
    return export->record->text.data[token->start] == '{';
}

/* Below tags, a first line is a title if it is only a number, or has something doubtful before
 * its first move. "1." and "$1" always open the moves, and so does any number after a FEN. */
bool pgn_opens_movetext(const Export *export) {
    const Record *const record = export->record;
    const Token *const first = export->walk.token;
    if (first->kind == TOKEN_NAG) {
        return record->text.data[first->start] == '$' && export->tags.count;
    }
    if (first->kind == TOKEN_RESULT) {
        return starts_line_of_results(export, first);
    }
    if (first->kind == TOKEN_NUMBER) {
        const Slice text = token_text(record, first);
        if (slice_starts_with(text, "1.") || slice_is(text, "1)") ||
            (record_tag(record, TAG_FEN) && text.data[text.length - 1] == '.')) {
            return true;
        }
    }
    for (uint32_t i = export->walk.index; !is_plain_move(record, i); i++) {
        if (i == record->token_count || !may_lead_moves(export, &record->tokens[i])) {
            return false;
        }
    }
    return true;
}

bool pgn_may_sign_off(const Export *export, bool after_mate) {
    return after_mate || word_starts_with(CLOSINGS, token_text(export->record, export->walk.token));
}

static bool has_plies(const Record *record) {
    for (uint32_t i = 0; i < record->token_count; i++) {
        if (token_is_ply(&record->tokens[i])) {
            return true;
        }
    }
    return false;
}

/* Annotating must not change the verdict. So a game that is warned about for its missing result
 * stays open, unless the next game's tags would then join its own, and any other gets the result
 * that its last position has. */
Slice pgn_missing_result(const Export *export) {
    const Verdict *const verdict = export->verdict;
    Outcome result = verdict_result(verdict);
    if (export->style->annotate) {
        if (verdict->raised & CODE_BIT(CODE_MISSING_RESULT) && has_plies(export->record)) {
            return slice_of("");
        }
        if (verdict->tag_result == OUTCOME_ABSENT && verdict->replayed &&
            !(verdict->raised & CODE_BIT(CODE_DRAW_OVERRUN))) {
            result = verdict_ending_result(verdict);
        }
    }
    return slice_of(outcome_text(result));
}
