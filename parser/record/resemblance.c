/* Text is split into loose words, and each gets a shape from the reader of movetext. Prose names
 * a square now and then, so one word rarely decides: what makes text look like a game is a move
 * after a move number, moves side by side, or a move with hardly any prose around it. */
#include "parser/record/resemblance.h"

#include "parser/text/text.h"

/* The piece and side letters of descriptive notation, as in the "QKt" of "QKt-Q2". */
static size_t descriptive_letters(Slice text) {
    size_t length = 0;
    while (length < text.length && length < 4 &&
           (is_one_of(text.data[length], "KQRBNP") || (length && text.data[length] == 't'))) {
        length++;
    }
    return length;
}

bool word_is_descriptive(Slice word) {
    const size_t piece = descriptive_letters(word);
    if (!piece || piece == word.length) {
        return false;
    }
    Slice target = slice_from(word, piece);
    const uint32_t joint = utf8_next(&target);
    const size_t letters = descriptive_letters(target);
    const Slice rest = slice_from(target, letters);
    if (joint == 'x' || joint == 0xd7) {
        return letters &&
               (!rest.length || !is_letter(rest.data[0]) || is_one_of(rest.data[0], "ce"));
    }
    const bool dash = joint == '-' || joint == 0x2013 || joint == 0x2014;
    return dash && letters && rest.length && is_rank(rest.data[0]);
}

bool word_is_numeric_move(Slice word) {
    for (size_t i = 0; i < word.length; i++) {
        if (!is_rank(word.data[i])) {
            return false;
        }
    }
    return word.length == 4 || (word.length == 5 && word.data[4] <= '4');
}

static bool starts_with_html(Slice text) {
    static const char *const ENTITIES[] = {"&quot", "&nbsp", "&amp", "&lt", "&gt", "&frac12"};
    static const char *const ELEMENTS[] = {"a",  "b",     "body",   "br", "code", "div", "em",
                                           "h1", "h2",    "h3",     "i",  "html", "li",  "p",
                                           "td", "table", "strong", "tr", "span", "pre", "font"};
    if (text.data[0] == '&') {
        for (size_t i = 0; i < COUNT_OF(ENTITIES); i++) {
            if (slice_starts_with(text, ENTITIES[i])) {
                return true;
            }
        }
        return slice_starts_with(text, "&#") && text.length > 2 && is_digit(text.data[2]);
    }
    const Slice rest = slice_from(text, slice_starts_with(text, "</") ? 2 : 1);
    size_t length = 0;
    while (length < rest.length && (is_letter(rest.data[length]) || is_digit(rest.data[length]))) {
        length++;
    }
    return (length == rest.length || is_one_of(rest.data[length], "> /")) &&
           slice_choice((Slice){rest.data, length}, ELEMENTS, COUNT_OF(ELEMENTS)) >= 0;
}

bool text_has_html(Slice text) {
    for (size_t at = 0; at < text.length; at++) {
        if (is_one_of(text.data[at], "<&") && starts_with_html(slice_from(text, at))) {
            return true;
        }
    }
    return false;
}

/* The length of the white space or punctuation that `text` starts with; 0 if a word starts. */
static size_t separator_length(Slice text) {
    return is_one_of(text.data[0], ",;()[]{}<>&\"`|$") ? 1 : space_length(text);
}

/* Examples: "NF3", "DXE4". Capitals hide whether the first letter is a piece or a file. */
static bool is_move_in_capitals(Slice word) {
    char small[8];
    if (word.length >= sizeof small || !text_has_coordinate(word)) {
        return false;
    }
    for (size_t i = 0; i < word.length; i++) {
        small[i] = to_lower(word.data[i]);
    }
    const Token token = word_read((Slice){small, word.length}, false).token;
    return token.kind == TOKEN_MOVE && token.to < FILE_ONLY && token.end == word.length;
}

static Shape shape_of(const Word *word, Slice text) {
    switch ((TokenKind)word->token.kind) {
    case TOKEN_MOVE:
        if (word->token.to >= FILE_ONLY) {
            return SHAPE_SIGN;
        }
        return word->capital_file ? SHAPE_NEAR_MOVE : SHAPE_MOVE;
    case TOKEN_NUMBER: return is_digit(text.data[text.length - 1]) ? SHAPE_DIGITS : SHAPE_NUMBER;
    case TOKEN_RESULT: return SHAPE_RESULT;
    case TOKEN_JUNK:
        if (word_resembles_move(text) || word_is_descriptive(text) || is_move_in_capitals(text)) {
            return SHAPE_NEAR_MOVE;
        }
        return SHAPE_PROSE;
    default: return SHAPE_SIGN;
    }
}

LooseWord loose_word_next(Slice *text) {
    while (text->length && separator_length(*text)) {
        *text = slice_from(*text, separator_length(*text));
    }
    if (!text->length) {
        return (LooseWord){SHAPE_END, *text, 0};
    }
    /* No move or result is this long, and the bound keeps a line without spaces linear. */
    enum { LONGEST = 256 };
    Slice piece = {text->data, text->length < LONGEST ? text->length : LONGEST};
    Word word = word_read(piece, false);
    if (word.token.kind == TOKEN_JUNK) {
        piece.length = 1;
        while (piece.length < text->length && !separator_length(slice_from(*text, piece.length))) {
            piece.length++;
        }
        if (piece.length < word.token.end) { /* as the "e4" of "e4</td>" */
            word = word_read(piece, false);
        }
    }
    if (word.token.kind != TOKEN_JUNK) {
        piece.length = word.token.end;
    }
    *text = slice_from(*text, piece.length);
    return (LooseWord){shape_of(&word, piece), piece, word.token.value};
}

/* Examples: `Result "1-0"]`, `["Ada"]`, `White "Ada"`, and the `[` of a file that was cut off. */
static bool resembles_tag(Slice text) {
    if (slice_is(text, "[") || slice_ends_with_nocase(text, "\"]") ||
        slice_ends_with_nocase(text, "”]") || slice_ends_with_nocase(text, "&quot;]")) {
        return true;
    }
    const Slice name = text_next_word(&text);
    text = text_trim(text);
    return tag_id(name) != TAG_OTHER && slice_starts_with(text, "\"") &&
           slice_ends_with_nocase(text, "\"");
}

/* Example: "Position 4k3/8/8/8/4|P3/8/8/4K3 w". */
static bool resembles_position(Slice text) {
    enum { SLASHES = 7, REACH = 512 };
    size_t slashes = 0;
    bool has_king = false;
    for (size_t i = 0; i < text.length && i < REACH; i++) {
        const char c = text.data[i];
        const bool in_placement = is_letter(c) || is_digit(c) || is_one_of(c, "/|-");
        slashes = in_placement ? slashes + (c == '/') : 0;
        has_king = in_placement && (has_king || to_upper(c) == 'K');
        if (slashes >= SLASHES && has_king) {
            return true;
        }
    }
    return false;
}

/* Examples: "1 5254 4745", "5254 4745", and "2. 94 65" from a scanner. A date such as
 * "14 03 2026" is none. */
static bool is_moves_in_digits(Slice text) {
    const LooseWord first = loose_word_next(&text);
    const bool numbered =
        first.shape == SHAPE_NUMBER || (first.shape == SHAPE_DIGITS && first.value == 1);
    if (!numbered && !word_is_numeric_move(first.text)) {
        return false;
    }
    size_t moves = 0;
    for (LooseWord word = loose_word_next(&text); word.shape; word = loose_word_next(&text)) {
        const bool scanned = word.shape == SHAPE_DIGITS && word.text.length == 2;
        if (word_is_numeric_move(word.text) || (numbered && scanned)) {
            moves++;
        } else if (word.shape != SHAPE_RESULT && !(moves && word.text.length <= 3)) {
            return false;
        }
    }
    return moves > 0;
}

Resemblance resemblance_of(Slice text) {
    enum { WORDS_OF_A_SENTENCE = 3 };
    text = text_trim(text);
    if (resembles_tag(text)) {
        return RESEMBLES_TAG;
    }
    if (resembles_position(text)) {
        return RESEMBLES_POSITION;
    }
    if (is_moves_in_digits(text)) {
        return RESEMBLES_MOVES;
    }
    size_t prose = 0;
    size_t moves = 0;
    bool move_is_due = false;
    bool first = true;
    for (LooseWord word = loose_word_next(&text); word.shape; word = loose_word_next(&text)) {
        /* "Nf9 was played" starts like a game, but "B2 group" does not. */
        const bool opens = first && (word.shape == SHAPE_MOVE || word_resembles_move(word.text));
        Slice ahead = text;
        /* The A1 of "Round 1. A1 group" has prose on both sides. */
        const bool is_name =
            word.shape == SHAPE_NEAR_MOVE && prose && loose_word_next(&ahead).shape == SHAPE_PROSE;
        if (shape_is_ply(word.shape) &&
            ((move_is_due && !is_name) || opens || word_is_descriptive(word.text))) {
            return RESEMBLES_MOVES;
        }
        prose += word.shape == SHAPE_PROSE;
        moves += word.shape == SHAPE_MOVE;
        if (word.shape != SHAPE_SIGN) {
            move_is_due = shape_is_ply(word.shape) || word.shape == SHAPE_NUMBER ||
                          (word.shape == SHAPE_DIGITS && (first || word.value == 1));
        }
        first = false;
    }
    if (!moves) {
        return RESEMBLES_NOTHING;
    }
    return prose >= WORDS_OF_A_SENTENCE * moves ? RESEMBLES_MENTION : RESEMBLES_MOVES;
}
