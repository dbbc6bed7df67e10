/* The kinds of raw comment, and the shapes that need none. parser/pgn/raw_item.c reads them, and
 * rules/write/emitter.c writes them. */
#include "parser/record/raw.h"

#include "parser/record/next_game.h"
#include "parser/record/resemblance.h"
#include "parser/record/word.h"
#include "parser/text/invariant.h"
#include "parser/text/text.h"

/* These names are stored in files, so none may change. */
const RawKind RAW_KINDS[] = {
    {"junk", TOKEN_JUNK, 0, "unreadable text in a move's place"},
    {"move", TOKEN_MOVE, 0, "a move that was not played, and whose word is no PGN"},
    {"claim", TOKEN_CLAIM, 0, "a claim apart from its move, such as stalemate"},
    {"number", TOKEN_NUMBER, 0, "a move number that does not stand right before its move"},
    {"result", TOKEN_RESULT, 0, "a result that moves follow, or that contradicts another"},
    {"comment", TOKEN_COMMENT, COMMENT_BRACES, "a comment that braces cannot hold as it is"},
    {"remark", TOKEN_COMMENT, COMMENT_PROSE, "a remark that names a board, such as (on board B)"},
    {"escape", TOKEN_COMMENT, COMMENT_ESCAPE, "a % line that cannot stay one"},
    {"unread-moves", TOKEN_COMMENT, DOUBT_UNREAD_MOVES, "that warning, with any text that drew it"},
    {"suspect-comment", TOKEN_COMMENT, DOUBT_SUSPECT_COMMENT,
     "that warning, with any text that drew it"},
    {"stray-rows", TOKEN_COMMENT, DOUBT_STRAY_ROWS, "that warning, with any text that drew it"},
    {"missing-result", TOKEN_COMMENT, DOUBT_MISSING_RESULT,
     "that warning, with any text that drew it"},
    {"unclosed-comment", TOKEN_FAULT, FAULT_UNCLOSED_COMMENT, "a { that was never closed"},
    {"unclosed-variation", TOKEN_FAULT, FAULT_UNCLOSED_VARIATION,
     "a variation that was never closed"},
    {"unclosed-remark", TOKEN_FAULT, FAULT_UNCLOSED_REMARK,
     "a remark in parentheses that was never closed"},
    {"stray-parenthesis", TOKEN_FAULT, FAULT_STRAY_PARENTHESIS, "a parenthesis without a partner"},
    {"stray-brace", TOKEN_FAULT, FAULT_STRAY_BRACE, "a } that closes nothing"},
    {"stray-bracket", TOKEN_FAULT, FAULT_STRAY_BRACKET, "a square bracket that belongs to no tag"},
    {"stray-moves", TOKEN_FAULT, FAULT_STRAY_MOVES, "moves outside a sheet's columns of moves"},
    {"broken-tag", TOKEN_FAULT, FAULT_BROKEN_TAG, "a tag that cannot be read"},
    {"open-quote", TOKEN_FAULT, FAULT_OPEN_QUOTE, "a quote that was never closed, in EPD"},
};
const size_t RAW_KIND_COUNT = COUNT_OF(RAW_KINDS);

const char *raw_kind_of(TokenKind kind, unsigned detail) {
    const bool detail_counts = kind == TOKEN_COMMENT || kind == TOKEN_FAULT;
    for (size_t i = 0; i < RAW_KIND_COUNT; i++) {
        if (RAW_KINDS[i].kind == kind && (!detail_counts || RAW_KINDS[i].detail == detail)) {
            return RAW_KINDS[i].name;
        }
    }
    INVARIANT(false);
    return RAW_KINDS[0].name;
}

Token raw_token_of(Slice kind) {
    for (size_t i = 0; i < RAW_KIND_COUNT; i++) {
        if (slice_is(kind, RAW_KINDS[i].name)) {
            return (Token){.kind = (uint8_t)RAW_KINDS[i].kind, .detail = RAW_KINDS[i].detail};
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

static inline bool is_move_character(uint32_t code) {
    if (code < 0x80) { /* without a branch, as the kinds alternate */
        const char c = (char)code;
        return (int)is_letter(c) | (int)is_digit(c) | (int)is_one_of(c, "+#=:-/!?");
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
    while (at < text.length && !(text.data[at] & 0x80) &&
           is_move_character((uint8_t)text.data[at])) {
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
