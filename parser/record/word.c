/* Typographic characters are folded to plain ones first, so each spelling is listed once. */
#include "parser/record/word.h"

#include "parser/record/move_text.h"
#include "parser/text/text.h"

enum { FOLD_LIMIT = 32, PHRASE_REACH = 256, MAX_NUMBER_DIGITS = 9, UNREADABLE = 0x7f };

typedef struct {
    Slice source;
    size_t length;
    uint32_t read; /* how much of the source is folded */
    char text[FOLD_LIMIT + 8];
    uint32_t offsets[FOLD_LIMIT + 8]; /* where each folded character starts in the source */
} Folded;

/* The characters that end a word and start something else. */
static bool is_structural(char c) {
    return c == '{' || c == '}' || c == '[' || c == ']' || c == ';' || c == '$';
}

static void fold_put(Folded *folded, Slice plain, size_t source_length) {
    for (size_t i = 0; i < plain.length; i++) {
        folded->offsets[folded->length] = folded->read;
        folded->text[folded->length++] = plain.data[i];
    }
    folded->read += (uint32_t)source_length;
}

static void fold_wide(Folded *folded, Slice rest) {
    Slice after = rest;
    const uint32_t code = utf8_next(&after);
    const Slice character = {rest.data, rest.length - after.length};
    const Folding *folding = FOLDINGS;
    while (folding->folded && folding->character != code) {
        folding++;
    }
    fold_put(folded, folding->folded ? slice_of(folding->folded) : character, character.length);
}

/* Folds on to the next white space if `one_word`, else as far as any phrase could reach. */
static void fold(Folded *folded, bool one_word) {
    while (folded->length < FOLD_LIMIT && folded->read < folded->source.length) {
        const Slice rest = slice_from(folded->source, folded->read);
        const size_t space = space_length(rest);
        const unsigned char c = (unsigned char)rest.data[0];
        if (is_structural((char)c) || (space && (one_word || folded->read > PHRASE_REACH))) {
            break;
        }
        if (space) {
            const bool repeated = folded->length && folded->text[folded->length - 1] == ' ';
            fold_put(folded, (Slice){" ", !repeated}, space);
        } else if (c >= 0x80) {
            fold_wide(folded, rest);
        } else {
            const char plain = (char)(c < ' ' ? UNREADABLE : c);
            fold_put(folded, (Slice){&plain, 1}, 1);
        }
    }
    folded->text[folded->length] = folded->length < FOLD_LIMIT ? '\0' : UNREADABLE;
    folded->text[folded->length + 1] = '\0';
    folded->offsets[folded->length] = folded->read;
}

static void fold_start(Folded *folded, Slice source, bool one_word) {
    folded->source = source;
    folded->length = 0;
    folded->read = 0;
    fold(folded, one_word);
}

static uint32_t source_offset(const Folded *folded, const char *at) {
    return folded->offsets[at - folded->text];
}

static bool is_boundary(const char *text) {
    return *text == '\0' || *text == ' ' || *text == '(' || *text == ')';
}

/* A sentence may end on a word like "resigns". */
static const char *skip_full_stop(const char *text) {
    return text + (text[0] == '.' && is_boundary(text + 1));
}

/* The longest row that `text` starts with and that is not the mere start of a longer word. */
static const Spelling *match(const Spelling *table, const char *text, const char **end) {
    const Spelling *best = NULL;
    const char first = to_lower(text[0]);
    *end = text;
    for (const Spelling *row = table; row->text; row++) {
        const char *const after =
            text + (row->text[0] == first ? spelling_prefix(text, row->text) : 0);
        const bool whole =
            table == CLAIM_WORDS ? !is_letter(*after) : is_boundary(skip_full_stop(after));
        if (after > *end && whole) {
            best = row;
            *end = after;
        }
    }
    return best;
}

static bool ends_move(const char *text) {
    const char *end = NULL;
    const bool wide_glyph = (unsigned char)*text >= 0x80 && match(GLYPHS, text, &end);
    return is_boundary(text) || (*text == '*' && is_boundary(text + 1)) || wide_glyph;
}

/* As in "Qh7#1-0". `text` is past the start of a move. */
static bool result_follows_sign(const char *text) {
    const char *end = NULL;
    return is_one_of(text[-1], "#+") && is_digit(*text) && match(RESULTS, text, &end);
}

static const char *read_move(const Folded *folded, bool leading_bishop, Word *word) {
    const char *const core_end = move_text_core(folded->text, leading_bishop, word);
    const char *const end = core_end ? move_text_suffixes(core_end, word) : NULL;
    if (!end || !(ends_move(end) || result_follows_sign(end))) {
        *word = (Word){0};
        return NULL;
    }
    word->core_end = source_offset(folded, core_end);
    return end;
}

static const char *read_result(const char *text, Word *word) {
    const char *end = NULL;
    const bool bracketed = *text == '(';
    const Spelling *const result = match(RESULTS, text + bracketed, &end);
    if (!result || (bracketed && *end++ != ')')) {
        return NULL;
    }
    word->token = (Token){.kind = TOKEN_RESULT, .detail = (uint8_t)result->meaning};
    return skip_full_stop(end);
}

static const char *read_sign(const char *text, Word *word) {
    const char *end = NULL;
    if (match(GAPS, text, &end)) {
        word->token.kind = TOKEN_GAP;
        return end;
    }
    const Spelling *const glyph = match(GLYPHS, text, &end);
    if (glyph) {
        word->token = (Token){.kind = TOKEN_NAG, .value = glyph->meaning};
    }
    return glyph ? end : NULL;
}

static const char *read_claim(const char *text, Word *word) {
    const char *end = NULL;
    const Spelling *const claim = match(CLAIM_WORDS, text, &end);
    Word read = {.token = {.kind = TOKEN_CLAIM, .flags = claim ? claim->meaning : 0}};
    end = skip_full_stop(move_text_suffixes(end, &read));
    if (!read.token.flags || !ends_move(end)) {
        return NULL;
    }
    *word = read;
    return end;
}

static const char *read_number(const char *text, bool in_variation, Word *word) {
    const char *at = text;
    uint32_t value = 0;
    for (; is_digit(*at) && at - text < MAX_NUMBER_DIGITS; at++) {
        value = value * 10 + (uint32_t)(*at - '0');
    }
    const bool has_digits = at > text;
    const bool piece_follows =
        is_upper(*at) || (*at > '\0' && *at < ' ') || (is_lower(*at) && !is_digit(at[1]));
    if (has_digits && *at == ')' && !in_variation) {
        at++;
    } else if (*at != '.' && !(has_digits && (is_boundary(at) || piece_follows))) {
        return NULL;
    }
    while (*at == '.') {
        at++;
    }
    word->token = (Token){.kind = has_digits ? TOKEN_NUMBER : TOKEN_CLAIM, .value = value};
    return at;
}

static uint32_t junk_length(Slice text) {
    size_t at = 1;
    while (at < text.length && !is_structural(text.data[at]) && text.data[at] != '(' &&
           text.data[at] != ')' && !space_length(slice_from(text, at))) {
        at++;
    }
    return (uint32_t)at;
}

/* Nearly every game ends with one of these, on a line's end. */
static bool read_standard_result(Slice text, Word *word) {
    static const char *const LINES[] = {[OUTCOME_OPEN] = "*\n",
                                        [OUTCOME_WHITE_WINS] = "1-0\n",
                                        [OUTCOME_BLACK_WINS] = "0-1\n",
                                        [OUTCOME_DRAW] = "1/2-1/2\n"};
    for (size_t outcome = 0; outcome < COUNT_OF(LINES) && text.data[0] <= '1'; outcome++) {
        if (text.data[0] == LINES[outcome][0] && slice_starts_with(text, LINES[outcome])) {
            word->token = (Token){.end = (uint32_t)strlen(LINES[outcome]) - 1,
                                  .kind = TOKEN_RESULT,
                                  .detail = (uint8_t)outcome};
            return true;
        }
    }
    return false;
}

Word word_read(Slice text, bool in_variation) {
    Word word = {0};
    if (read_standard_result(text, &word)) {
        return word;
    }
    Folded folded;
    fold_start(&folded, text, true);
    const char *end = read_move(&folded, false, &word);
    if (!end && folded.text[0] == 'b') {
        end = read_move(&folded, true, &word);
    }
    if (!end) {
        fold(&folded, false);
        end = read_result(folded.text, &word);
    }
    end = end ? end : read_sign(folded.text, &word);
    end = end ? end : read_claim(folded.text, &word);
    end = end ? end : read_number(folded.text, in_variation, &word);
    if (end) {
        word.token.end = source_offset(&folded, end);
    } else {
        word.token = (Token){.kind = TOKEN_JUNK, .end = junk_length(text)};
    }
    word.saw_end = folded.read == text.length || word.token.end == text.length;
    return word;
}

const Spelling *word_lookup(const Spelling *table, Slice text) {
    Folded folded;
    fold_start(&folded, text_trim(text), false);
    const char *end = NULL;
    const Spelling *const row = match(table, folded.text, &end);
    return row && *skip_full_stop(end) == '\0' && folded.read == folded.source.length ? row : NULL;
}

Outcome word_outcome(Slice text, bool *forfeit) {
    const Spelling *const result = word_lookup(RESULTS, text);
    const Spelling *const row = result ? result : word_lookup(FORFEITS, text);
    *forfeit = row && !result;
    return row ? (Outcome)row->meaning : OUTCOME_ABSENT;
}

bool word_resembles_move(Slice text) {
    enum { LONGEST = 7 };
    for (size_t i = 1; i < text.length && text.length <= LONGEST; i++) {
        const bool after_word = i >= 4 && is_lower(text.data[i - 3]) &&
                                is_lower(text.data[i - 2]) && text.data[i - 2] != 'x';
        if (is_lower(text.data[i - 1]) && is_digit(text.data[i]) && !after_word) {
            return true;
        }
    }
    return false;
}
