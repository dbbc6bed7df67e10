/* A token is written bare if it has one of the plain shapes, and raw if not. Nothing here looks at
 * the source's lines or spacing. Three shapes take in a neighbour: a number is bare right before
 * its ply, a
 * '%' line with moves in it above the ply that is due, and the one bare result is the writer's to
 * add at the end. */
#include "rules/write/emitter.h"

#include "parser/record/raw.h"

#include "parser/record/word.h"
#include "rules/claims/embedded_commands.h"
#include "rules/verdict/doubts.h"

#include <inttypes.h>
#include <stdio.h>

void emitter_start(Emitter *emitter, Wrap wrap, const Record *record, const Verdict *verdict,
                   const ExportStyle *style) {
    export_start(&emitter->export, record, verdict, style);
    emitter->wrap = wrap;
    emitter->drops_annotations = style->annotate;
    emitter->needs_number = true;
    emitter->opens_line = true;
    emitter->written_number = NULL;
    emitter->after_misspelling = false;
    emitter->omits_number = false;
    emitter->is_renumbered = false;
    emitter->kept_glyph = false;
    emitter->reached = AT_HEADER;
    /* A game that is spelled anew can have only the doubt of a missing result, and is given one. */
    emitter->next_doubt = emitter->export.respell ? verdict->doubts.count : 0;
    emitter->last_result = NO_TOKEN;
}

/* Export format has no tabs. */
static void emit_in_braces(Emitter *emitter, Slice text) {
    wrap_in_braces(&emitter->wrap, with_plain_spaces(text, &emitter->export.escaped));
    emitter->needs_number = true;
}

static void emit_raw(Emitter *emitter, const char *kind, Slice text) {
    Buffer *const raw = buffer_cleared(&emitter->export.escaped);
    buffer_printf(raw, "[%%raw %s]%s", kind, text.length ? " " : "");
    raw_add_text(raw, text);
    emit_in_braces(emitter, buffer_slice(raw));
}

void emit_comment(Emitter *emitter, Slice text) {
    if (is_plain_comment(text)) {
        emit_in_braces(emitter, text);
    } else {
        emit_raw(emitter, raw_kind_of(TOKEN_COMMENT, COMMENT_BRACES), text);
    }
}

void emit_finding(Emitter *emitter, Code code, Slice message) {
    Buffer *const text = buffer_cleared(&emitter->export.made);
    buffer_printf(text, "[%%finding %s] ", CODES[code].name);
    buffer_add(text, message);
    emit_comment(emitter, buffer_slice(text));
}

void emit_raw_tag(Emitter *emitter, Slice name, Slice value) {
    Buffer *const text = buffer_cleared(&emitter->export.made);
    buffer_add(text, name);
    buffer_add_repeated(text, ' ', value.length > 0);
    buffer_add(text, value);
    emit_raw(emitter, RAW_TAG, buffer_slice(text));
}

void emit_unclosed_variation(Emitter *emitter) {
    emit_raw(emitter, raw_kind_of(TOKEN_FAULT, FAULT_UNCLOSED_VARIATION), slice_of(""));
}

void emit_raw_result(Emitter *emitter, Outcome outcome) {
    emit_raw(emitter, raw_kind_of(TOKEN_RESULT, 0), slice_of(outcome_text(outcome)));
}

static void emit_raw_digits(Emitter *emitter, uint32_t number, const char *dots) {
    char text[sizeof "4294967295..."];
    snprintf(text, sizeof text, "%" PRIu32 "%s",
             number < MAX_MOVE_NUMBER ? number : MAX_MOVE_NUMBER, dots);
    emit_raw(emitter, raw_kind_of(TOKEN_NUMBER, 0), slice_of(text));
}

void emit_raw_number(Emitter *emitter, uint32_t number) {
    emit_raw_digits(emitter, number, "");
}

static void emit_lone_number(Emitter *emitter) {
    const Token *const token = emitter->export.walk.token;
    emit_raw_digits(emitter, token->value,
                    number_is_blacks(token_text(emitter->export.record, token)) ? "..." : "");
    emitter->written_number = NULL;
}

static void emit_doubt_about(Emitter *emitter, Slice text) {
    const Doubt *const doubt = &emitter->export.verdict->doubts.items[emitter->next_doubt++];
    emit_raw(emitter, raw_kind_of(TOKEN_COMMENT, doubt->style), text);
    if (emitter->export.style->annotate && !doubt->silenced) {
        emit_finding(emitter, doubt_code(doubt->style), slice_of(doubt_message(doubt->style)));
    }
}

void emit_doubt(Emitter *emitter) {
    emit_doubt_about(emitter, slice_of(""));
}

enum { NUMBER_SIZE = sizeof "4294967295..." };

/* Returns how many digits there are. Nearly every number has one or two. */
static inline size_t put_digits(char *room, uint32_t number) {
    if (number >= 100) {
        return (size_t)snprintf(room, NUMBER_SIZE, "%" PRIu32, number);
    }
    const size_t digits = number < 10 ? 1 : 2;
    room[0] = (char)('0' + number / 10);
    room[digits - 1] = (char)('0' + number % 10);
    return digits;
}

static void emit_number(Wrap *wrap, uint32_t number, Color side) {
    char *const room = wrap_room(wrap, NUMBER_SIZE);
    if (room && number <= MAX_MOVE_NUMBER) {
        const size_t digits = put_digits(room, number);
        memcpy(room + digits, "...", sizeof "...");
        wrap_took(wrap, digits + (side == WHITE ? 1 : 3));
    }
}

static void emit_nag(Wrap *wrap, const Token *nag) {
    char *const room = wrap_room(wrap, 1 + NUMBER_SIZE);
    if (room) {
        room[0] = '$';
        wrap_took(wrap, 1 + put_digits(room + 1, nag->value));
    }
}

static void emit_raw_token(Emitter *emitter) {
    Export *const export = &emitter->export;
    const Token *const token = export->walk.token;
    /* The KIND says all there is to say of a lone brace or parenthesis. */
    const bool is_bracket = token->kind == TOKEN_FAULT && token->detail <= FAULT_STRAY_BRACE &&
                            !(token->flags & TOKEN_RAW);
    emit_raw(emitter, raw_kind_of((TokenKind)token->kind, token->detail),
             is_bracket ? slice_of("")
                        : text_trim(token_line(export->record, token, &export->one_line)));
}

static void emit_as_written(Emitter *emitter, bool follows_misspelling) {
    Export *const export = &emitter->export;
    const Token *const token = export->walk.token;
    const Slice text = text_trim(token_line(export->record, token, &export->one_line));
    if (token->kind == TOKEN_MOVE && is_plain_move(text)) {
        wrap_word(&emitter->wrap, text);
        emitter->kept_glyph = true;
    } else if (token->kind == TOKEN_JUNK && is_plain_misspelling(text) && !follows_misspelling) {
        wrap_word(&emitter->wrap, text);
        emitter->after_misspelling = true;
    } else {
        emit_raw_token(emitter);
    }
}

static void emit_played_move(Emitter *emitter) {
    const Export *const export = &emitter->export;
    const Token *const token = export->walk.token;
    const Step *const step = export->walk.step;
    char *const room = wrap_room(&emitter->wrap, MOVE_WORD_SIZE);
    if (!room) {
        return;
    }
    if (export->respell) {
        wrap_took(&emitter->wrap, san_write(room, step->move, step->facts, &export->notation));
        return;
    }
    const size_t length = export_move_as_written(export, room);
    emitter->kept_glyph = length > 0;
    if (!length && !export_spells_anew(export, token)) {
        emit_raw_token(emitter);
        return;
    }
    wrap_took(&emitter->wrap, length ? length : export_move_anew(export, room));
    if (!length && token->flags & SAYS_STALEMATE && !export_fixes(export, token)) {
        emit_raw(emitter, raw_kind_of(TOKEN_CLAIM, 0), slice_of("stalemate")); /* it has no sign */
    }
}

static void emit_number_of_ply(Emitter *emitter) {
    Counter counter = emitter->export.walk.line->last;
    const Token *const written = emitter->written_number;
    if (emitter_can_count(emitter)) {
        if (counter.side == BLACK && !emitter->needs_number) {
            return;
        }
    } else if (written) {
        counter.side =
            number_is_blacks(token_text(emitter->export.record, written)) ? BLACK : WHITE;
    } else if (!emitter->opens_line) {
        return;
    }
    emit_number(&emitter->wrap, counter.number, counter.side);
    emitter->after_misspelling = false;
}

static void emit_ply(Emitter *emitter) {
    enum { ROOM_WITH_A_MOVE = 48 };
    const Walk *const walk = &emitter->export.walk;
    if (emitter->is_renumbered) { /* alone on a line, such a number may be a title */
        wrap_make_way(&emitter->wrap, ROOM_WITH_A_MOVE);
        emitter->wrap.joins = true;
    }
    if (!emitter->omits_number) {
        emit_number_of_ply(emitter);
    }
    emitter->opens_line = false;
    emitter->written_number = NULL;
    emitter->needs_number = false;
    emitter->omits_number = false;
    emitter->is_renumbered = false;
    emitter->kept_glyph = false;
    const bool follows_misspelling = emitter->after_misspelling;
    emitter->after_misspelling = false;
    if (walk->step->state == STEP_PLAYED) {
        emit_played_move(emitter);
    } else if (walk->token->kind == TOKEN_GAP) {
        wrap_word(&emitter->wrap, slice_of("--"));
    } else {
        emit_as_written(emitter, follows_misspelling);
    }
}

/* Whether the next thing but comments is a ply with the number that is due. */
static bool due_ply_follows(const Walk *walk) {
    enum { REACH = 8 };
    const Token *const end = walk->record->tokens + walk->record->token_count;
    const Token *next = walk->token + 1;
    while (next < end && next - walk->token < REACH && next->kind == TOKEN_COMMENT) {
        next++;
    }
    next += next < end && next->kind == TOKEN_NUMBER && next->value == walk->line->next.number;
    return next < end && token_is_ply(next);
}

/* Such a line is for other programs, so it stays one where there are lines to give it. */
static void emit_escape_line(Emitter *emitter) {
    Export *const export = &emitter->export;
    Wrap *const wrap = &emitter->wrap;
    const Token *const token = export->walk.token;
    const Slice text = token->flags & TOKEN_RAW
                           ? comment_text(export->record, token, &export->one_line)
                           : comment_raw_text(export->record, token);
    const bool game_goes_on = !(token->flags & TOKEN_RAW) && !emitter_has_doubt(emitter) &&
                              due_ply_follows(&export->walk);
    if (wrap->width != LINE_WIDTH || walk_in_variation(&export->walk) ||
        !is_plain_escape_line(text, game_goes_on)) {
        emit_raw(emitter, raw_kind_of(TOKEN_COMMENT, COMMENT_ESCAPE), text_trim(text));
        return;
    }
    wrap_end_line(wrap);
    buffer_add_char(wrap->out, '%');
    buffer_add(wrap->out, with_plain_spaces(text, &export->escaped));
    wrap_end_line(wrap);
    emitter->needs_number = true;
}

/* The lexer has seen that such a comment holds no brace, no game and no raw item. So if it is on
 * one line it needs none of the searches below, which took a quarter of converting a site's export.
 */
static bool emit_inert_comment(Emitter *emitter) {
    const Token *const token = emitter->export.walk.token;
    if (!(token->flags & COMMENT_IS_INERT) || emitter_has_doubt(emitter)) {
        return false;
    }
    const Slice text = text_trim(comment_raw_text(emitter->export.record, token));
    if (text_find_below_space(text) < text.length) {
        return false;
    }
    wrap_in_braces(&emitter->wrap, text);
    emitter->needs_number = true;
    return true;
}

static void emit_comment_token(Emitter *emitter) {
    Export *const export = &emitter->export;
    const Token *const token = export->walk.token;
    if (emit_inert_comment(emitter)) {
        return;
    }
    if (token->detail == COMMENT_ESCAPE) {
        emit_escape_line(emitter);
        return;
    }
    const Slice text = export_comment(export, token);
    if (comment_names_board(token) && !export->respell) {
        emit_raw(emitter, raw_kind_of(TOKEN_COMMENT, COMMENT_PROSE), text);
    } else if (emitter_has_doubt(emitter)) {
        emit_doubt_about(emitter, text);
    } else {
        emit_comment(emitter, text);
    }
}

static void emit_opening(Emitter *emitter) {
    enum { ROOM_FOR_A_NUMBER = 8 };
    const Line *const parent = emitter->export.walk.line - 1;
    if (!parent->has_ply) { /* a line that starts with a parenthesis may be a title */
        emit_raw_number(emitter, parent->next.number);
    }
    wrap_make_way(&emitter->wrap, ROOM_FOR_A_NUMBER);
    buffer_add_char(emitter->wrap.out, '(');
    emitter->wrap.joins = true;
    emitter->needs_number = true;
    emitter->opens_line = true;
    emitter->written_number = NULL;
    if (emitter->export.walk.token->flags & VARIATION_UNCLOSED) {
        emit_unclosed_variation(emitter);
    }
}

/* A variation has a number or a raw comment in it, and a remark in parentheses has neither. */
static void emit_closing(Emitter *emitter) {
    const Line *const variation = emitter->export.walk.line + 1;
    if (!variation->has_ply) {
        emit_raw_number(emitter, variation->next.number);
    }
    emitter->wrap.joins = true;
    wrap_word(&emitter->wrap, slice_of(")"));
    emitter->needs_number = true;
    emitter->opens_line = !emitter->export.walk.line->has_ply;
    emitter->written_number = NULL;
}

/* Any token but a ply. */
static void emit_aside(Emitter *emitter) {
    const Walk *const walk = &emitter->export.walk;
    switch ((TokenKind)walk->token->kind) {
    case TOKEN_NUMBER: emit_lone_number(emitter); break;
    case TOKEN_NAG: emit_nag(&emitter->wrap, walk->token); break;
    case TOKEN_COMMENT: emit_comment_token(emitter); break;
    case TOKEN_OPEN: emit_opening(emitter); break;
    case TOKEN_CLOSE: emit_closing(emitter); break;
    case TOKEN_RESULT: emit_raw_result(emitter, (Outcome)walk->step->outcome); break;
    default: emit_as_written(emitter, false); break;
    }
    emitter->kept_glyph = false;
    emitter->after_misspelling = false;
}

void emit_token(Emitter *emitter) {
    if (token_is_ply(emitter->export.walk.token)) {
        emit_ply(emitter);
    } else {
        emit_aside(emitter);
    }
}

/* Archives spend their time in this loop, so all that a ply needs is compiled into it. */
__attribute__((flatten)) bool emit_tokens_before(Emitter *emitter, int64_t end) {
    const Verdict *const verdict = emitter->export.verdict;
    if (emitter->next_doubt < verdict->doubts.count &&
        verdict->doubts.items[emitter->next_doubt].token < end) {
        end = verdict->doubts.items[emitter->next_doubt].token;
    }
    while (emitter_next(emitter)) {
        if (emitter->reached >= end) {
            return true;
        }
        emit_token(emitter);
    }
    return false;
}

static bool keeps_number(Emitter *emitter) {
    const Walk *const walk = &emitter->export.walk;
    if (!walk->renumbers || emitter->export.respell) {
        return false;
    }
    emitter->needs_number = true;
    emitter->is_renumbered = !(walk->token->flags & TOKEN_RAW) &&
                             walk->index + 1 < walk->record->token_count &&
                             token_is_ply(walk->token + 1);
    return !emitter->is_renumbered;
}

/* The index of the record's last token of that kind, or 0. */
static uint32_t last_of_kind(const Record *record, TokenKind kind) {
    uint32_t index = record->token_count - 1;
    while (index > 0 && record->tokens[index].kind != kind) {
        index--;
    }
    return index;
}

/* The closing result stands for all the others, unless a move follows one or they disagree. */
static bool keeps_result(Emitter *emitter) {
    const Walk *const walk = &emitter->export.walk;
    if (emitter->last_result == NO_TOKEN) {
        emitter->last_move = last_of_kind(walk->record, TOKEN_MOVE);
        emitter->last_result = last_of_kind(walk->record, TOKEN_RESULT);
    }
    const bool closes =
        walk->index == emitter->last_result && walk->step->outcome == walk->verdict->marker_result;
    return walk->index < emitter->last_move ||
           (code_set_has(&walk->verdict->raised, CODE_RESULT_CONFLICT) && !closes);
}

static bool keeps_comment(Emitter *emitter) {
    Export *const export = &emitter->export;
    const Token *const token = export->walk.token;
    if (export->strip & STRIP_COMMENTS) {
        return false;
    }
    if (emitter_has_doubt(emitter)) {
        return true;
    }
    if (token_is_doubt(token)) { /* that of a missing result, which is corrected */
        return token_text(export->record, token).length > 0;
    }
    /* An annotation is a command, and seeking its sign is quicker than joining a comment's lines.
     */
    const Slice text = token_text(export->record, token);
    return !emitter->drops_annotations || token->flags & COMMENT_IS_INERT ||
           (!(token->flags & TOKEN_RAW) && text_find_char(text, '%') == text.length) ||
           !comment_is_derived(export->record, export->verdict, token, &export->one_line);
}

static bool keeps_claim(const Export *export) {
    const Token *const move = export->last_plies[export->walk.line - export->walk.lines];
    if (export->walk.token->flags & SAYS_ANYTHING) { /* it has no move */
        return !export->respell && !export_fixes(export, export->walk.token);
    }
    return !move || !export_spells_anew(export, move);
}

bool emitter_keeps(Emitter *emitter) {
    Export *const export = &emitter->export;
    const Token *const token = export->walk.token;
    if (token->flags & TOKEN_JOINED && emitter->kept_glyph) {
        return false;
    }
    switch ((TokenKind)token->kind) {
    case TOKEN_NUMBER: return keeps_number(emitter);
    case TOKEN_NAG: return !(export->strip & STRIP_NAGS);
    case TOKEN_COMMENT: return keeps_comment(emitter);
    case TOKEN_CLAIM: return keeps_claim(export);
    case TOKEN_RESULT: return keeps_result(emitter);
    default: return true;
    }
}
