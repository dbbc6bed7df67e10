/* The kinds of raw comment, and the shapes that need none. parser/pgn/raw_item.c reads them, and
 * rules/write/emitter.c writes them. */
#include "parser/record/raw.h"

#include "parser/record/next_game.h"
#include "parser/record/resemblance.h"
#include "parser/record/word.h"
#include "parser/text/invariant.h"
#include "parser/text/text.h"

/* These names are stored in files, so none may change. */
static const struct {
    const char *name;
    TokenKind kind;
    uint8_t detail;
} KINDS[] = {
    {"junk", TOKEN_JUNK, 0},
    {"move", TOKEN_MOVE, 0},
    {"claim", TOKEN_CLAIM, 0},
    {"number", TOKEN_NUMBER, 0},
    {"result", TOKEN_RESULT, 0},
    {"comment", TOKEN_COMMENT, COMMENT_BRACES},
    {"remark", TOKEN_COMMENT, COMMENT_PROSE},
    {"escape", TOKEN_COMMENT, COMMENT_ESCAPE},
    {"unread-moves", TOKEN_COMMENT, DOUBT_UNREAD_MOVES},
    {"suspect-comment", TOKEN_COMMENT, DOUBT_SUSPECT_COMMENT},
    {"stray-rows", TOKEN_COMMENT, DOUBT_STRAY_ROWS},
    {"missing-result", TOKEN_COMMENT, DOUBT_MISSING_RESULT},
    {"unclosed-comment", TOKEN_FAULT, FAULT_UNCLOSED_COMMENT},
    {"unclosed-variation", TOKEN_FAULT, FAULT_UNCLOSED_VARIATION},
    {"unclosed-remark", TOKEN_FAULT, FAULT_UNCLOSED_REMARK},
    {"stray-parenthesis", TOKEN_FAULT, FAULT_STRAY_PARENTHESIS},
    {"stray-brace", TOKEN_FAULT, FAULT_STRAY_BRACE},
    {"stray-bracket", TOKEN_FAULT, FAULT_STRAY_BRACKET},
    {"stray-moves", TOKEN_FAULT, FAULT_STRAY_MOVES},
    {"broken-tag", TOKEN_FAULT, FAULT_BROKEN_TAG},
    {"open-quote", TOKEN_FAULT, FAULT_OPEN_QUOTE},
};

const char *raw_kind_of(TokenKind kind, unsigned detail) {
    const bool detail_counts = kind == TOKEN_COMMENT || kind == TOKEN_FAULT;
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        if (KINDS[i].kind == kind && (!detail_counts || KINDS[i].detail == detail)) {
            return KINDS[i].name;
        }
    }
    INVARIANT(false);
    return KINDS[0].name;
}

Token raw_token_of(Slice kind) {
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        if (slice_is(kind, KINDS[i].name)) {
            return (Token){.kind = (uint8_t)KINDS[i].kind, .detail = KINDS[i].detail};
        }
    }
    return (Token){.kind = TOKEN_JUNK};
}

/* Other programs put spaces inside the braces, and break lines anywhere. */
static Slice kind_in_comment(Slice inside) {
    enum { REACH = 48 };
    if (!slice_starts_with(inside, "[%r") && !space_length(inside)) {
        return slice_of("");
    }
    Slice command = {inside.data, inside.length < REACH ? inside.length : REACH};
    const size_t end = text_find(command, ']', '{', '}');
    const bool is_closed = end < command.length && command.data[end] == ']';
    command.length = end;
    return is_closed && slice_is(text_next_word(&command), "[%raw") ? text_trim(command)
                                                                    : slice_of("");
}

Slice raw_kind_at(Slice text) {
    return slice_starts_with(text, "{") ? kind_in_comment(slice_from(text, 1)) : slice_of("");
}

size_t raw_length(Slice text) {
    if (!raw_kind_at(text).length) {
        return 0;
    }
    const size_t brace = 1 + text_find(slice_from(text, 1), '{', '}', '}');
    return brace < text.length && text.data[brace] == '}' ? brace + 1 : 0;
}

static bool is_control(char c) {
    return (unsigned char)c < ' ' && !space_length((Slice){&c, 1});
}

void raw_add_text(Buffer *out, Slice text) {
    for (size_t i = 0; i < text.length; i++) {
        const char c = text.data[i];
        if (is_control(c) || is_one_of(c, "{}\\")) {
            buffer_printf(out, "\\x%02x", (unsigned)c);
        } else {
            buffer_add_char(out, c);
        }
    }
}

int raw_older_fault(Slice inside) {
    static const char *const ENDS[] = {[FAULT_UNCLOSED_COMMENT] = "comment]",
                                       [FAULT_UNCLOSED_VARIATION] = "variation]",
                                       [FAULT_UNCLOSED_REMARK] = "remark]"};
    if (!slice_starts_with(inside, "[%u") || !slice_is(text_next_word(&inside), "[%unclosed")) {
        return -1;
    }
    return slice_choice(text_trim(inside), ENDS, COUNT_OF(ENDS));
}

static inline bool has_controls(Slice text) {
    for (size_t i = text_find_below_space(text); i < text.length; i++) {
        if (is_control(text.data[i])) {
            return true;
        }
    }
    return false;
}

static bool is_move_character(uint32_t code) {
    if (code < 0x80) {
        return is_letter((char)code) || is_digit((char)code) || is_one_of((char)code, "+#=:-/!?");
    }
    const bool is_figurine = code >= 0x2654 && code <= 0x265f;
    /* К Л П С Ф, and the р of Кр. */
    return is_figurine || code == 0x41a || code == 0x41b || code == 0x41f || code == 0x421 ||
           code == 0x424 || code == 0x440;
}

bool is_plain_move(Slice text) {
    if (text.length > LONGEST_PLAIN_MOVE || text.data[0] == ':') { /* as in the capture ":e2" */
        return false;
    }
    size_t at = 0;
    while (at < text.length && (is_letter(text.data[at]) || is_digit(text.data[at]))) {
        at++;
    }
    for (text = slice_from(text, at); text.length;) {
        if (!is_move_character(utf8_next(&text))) {
            return false;
        }
    }
    return true;
}

bool is_plain_misspelling(Slice text) {
    for (size_t i = 0; i < text.length; i++) {
        if (!is_letter(text.data[i]) && !is_digit(text.data[i]) &&
            !is_one_of(text.data[i], "+#=-")) {
            return false;
        }
    }
    return word_resembles_move(text) && is_letter(text.data[0]) &&
           word_read(text, false).token.kind == TOKEN_JUNK;
}

bool is_plain_escape_line(Slice text, bool game_goes_on) {
    if (has_controls(text)) {
        return false;
    }
    bool has_move = false;
    bool has_result = false;
    for (LooseWord word = loose_word_next(&text); word.shape; word = loose_word_next(&text)) {
        has_move |= shape_is_ply(word.shape);
        has_result |= word.shape == SHAPE_RESULT;
    }
    return !has_move || (game_goes_on && !has_result);
}

bool is_plain_tag(Slice name, Slice value) {
    return (is_letter(name.data[0]) || is_digit(name.data[0])) &&
           text_find_char(name, '=') == name.length && !has_controls(value);
}

bool is_plain_comment(Slice text) {
    const bool may_be_raw =
        space_length(text) || slice_starts_with(text, "[%r") || slice_starts_with(text, "[%u");
    if (may_be_raw && (kind_in_comment(text).length || raw_older_fault(text) >= 0)) {
        return false;
    }
    return text_find(text, '{', '}', '}') == text.length && !has_controls(text) &&
           !text_holds_games(text);
}
