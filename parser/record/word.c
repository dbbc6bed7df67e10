/* A word is folded to plain characters, and then tried as a move, a result, a sign, a claim and a
 * move number, in that order. The first reading that ends at the word's end wins, and a word with
 * none is junk. */
#include "parser/record/word.h"

#include "parser/record/descriptive.h"
#include "parser/record/folding.h"
#include "parser/record/move_text.h"
#include "parser/text/text.h"

enum { MAX_NUMBER_DIGITS = 9 }; /* of MAX_MOVE_NUMBER */

static bool is_boundary(const char *text) {
    return *text == '\0' || *text == ' ' || *text == '(' || *text == ')' || *text == ',';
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
        if (row->text[0] != first) {
            continue;
        }
        const char *const after = text + spelling_prefix(text, row->text);
        const bool whole =
            table == CLAIM_WORDS ? !is_letter(*after) : is_boundary(skip_full_stop(after));
        if (after > *end && whole) {
            best = row;
            *end = after;
        }
    }
    return best;
}

/* Examples of what may follow a move: "e4,", "e4.", "e4...d5", "e4*" and "e4±". */
static bool ends_move(const char *text) {
    const char *end = NULL;
    const bool wide_glyph = (unsigned char)*text >= 0x80 && match(GLYPHS, text, &end);
    const bool ellipsis = text[0] == '.' && text[1] == '.';
    return is_boundary(text + is_one_of(*text, "*.")) || ellipsis || wide_glyph;
}

/* As in "Qh7#1-0". `text` is past the start of a move. */
static bool result_follows_sign(const char *text) {
    const char *end = NULL;
    return is_one_of(text[-1], "#+") && is_digit(*text) && match(RESULTS, text, &end);
}

/* Each reads a move up to its checks and marks, and returns where it stopped, or NULL. */
typedef const char *Grammar(const Folded *folded, Word *word);

static const char *algebraic(const Folded *folded, Word *word) {
    return move_text_core(folded->text, false, word);
}

static const char *with_small_bishop(const Folded *folded, Word *word) {
    return move_text_core(folded->text, true, word);
}

/* The notations whose moves may be several words. */
static const char *in_words(const Folded *phrase, Word *word) {
    if (to_lower(phrase->text[0]) == 'o') { /* "O - O" */
        return algebraic(phrase, word);
    }
    const char *end = move_text_courier(phrase->text, word);
    end = end ? end : move_text_spaced_figurine(phrase, word);
    return end ? end : descriptive_read(phrase, word);
}

static bool read_move(const Folded *folded, Grammar *grammar, Word *word) {
    const char *const core_end = grammar(folded, word);
    const char *const end = core_end ? move_text_suffixes(core_end, word) : NULL;
    if (!end || !(ends_move(end) || result_follows_sign(end))) {
        *word = (Word){0};
        return false;
    }
    word->core_end = fold_source_offset(folded, core_end);
    word->token.end = fold_source_offset(folded, end);
    return true;
}

/* Examples: "Be2+-", "Be7+/-". The glyph, which is left for the next word, is no check. */
static bool read_move_before_glyph(const Folded *folded, Grammar *grammar, Word *word) {
    for (size_t at = 2; at < folded->length; at++) {
        const char c = folded->text[at];
        const char *end = NULL;
        if ((c == '+' || c == '-' || c == '=') && match(GLYPHS, folded->text + at, &end)) {
            Folded move = *folded;
            move.text[at] = '\0';
            return read_move(&move, grammar, word);
        }
    }
    return false;
}

/* Once the plain reading has failed, tries a glyph at the end, a small b as a bishop, and capitals
 * as files. */
static bool read_algebraic(const Folded *folded, Word *word) {
    if (read_move(folded, algebraic, word) || read_move_before_glyph(folded, algebraic, word) ||
        (folded->text[0] == 'b' && read_move(folded, with_small_bishop, word))) {
        return true;
    }
    if (!is_upper(folded->text[0])) {
        return false;
    }
    Folded lowered = *folded;
    word->capital_file =
        move_text_lower_files(lowered.text) && read_move(&lowered, algebraic, word);
    return word->capital_file;
}

/* Leaves `folded` a phrase if there is no move. "N-B3" and "R1xN" are descriptive until the game
 * shows otherwise; "RxN" is the same in both notations, and is left to the game's letters. */
static bool read_any_move(Folded *folded, Word *word) {
    const bool is_move = read_algebraic(folded, word);
    const bool names_no_square = word->token.victim && word->token.to >= FILE_ONLY;
    if (is_move && !word->capital_file && !names_no_square) {
        return true;
    }
    fold_further(folded);
    Word other = {0};
    const char first = folded->text[0];
    const bool may_be_other = first < ' ' || is_one_of(to_upper(first), "PNBRQKCO");
    if (!may_be_other || (!read_move(folded, in_words, &other) &&
                          !read_move_before_glyph(folded, in_words, &other))) {
        return is_move;
    }
    if (!names_no_square || word->token.from_rank != NO_COORDINATE ||
        other.token.end != word->token.end) {
        *word = other;
    }
    return true;
}

static const char *read_result(const char *text, Word *word) {
    const char *end = NULL;
    const bool bracketed = *text == '(';
    if (match(DRAW_OFFERS, text + bracketed, &end)) {
        return NULL;
    }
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
    if (is_letter(*text)) { /* so no glyph and no forfeit, which spares prose two searches */
        return NULL;
    }
    const Spelling *const glyph = match(GLYPHS, text, &end);
    if (glyph) {
        word->token = (Token){.kind = TOKEN_NAG, .value = glyph->meaning};
        return end;
    }
    const Spelling *const forfeit = match(FORFEITS, text, &end); /* such as "+:-" */
    if (forfeit) {
        word->token = (Token){
            .kind = TOKEN_RESULT, .detail = (uint8_t)forfeit->meaning, .flags = RESULT_IS_FORFEIT};
    }
    return forfeit ? end : NULL;
}

static const char *read_claim(const char *text, Word *word) {
    const char *end = NULL;
    const Spelling *const claim = match(CLAIM_WORDS, text, &end);
    Word read = {.token = {.kind = TOKEN_CLAIM, .flags = claim ? claim->meaning : 0}};
    end = move_text_suffixes(end, &read);
    if (!read.token.flags || !ends_move(skip_full_stop(end))) {
        return NULL;
    }
    /* "=+" is a glyph, and not an offer with a check, whatever follows it. */
    for (const Spelling *glyph = GLYPHS; glyph->text; glyph++) {
        if (text + spelling_prefix(text, glyph->text) == end) {
            read = (Word){.token = {.kind = TOKEN_NAG, .value = glyph->meaning}};
        }
    }
    *word = read;
    return skip_full_stop(end);
}

/* Examples: the dash of "1- e4" and "1-e4", but not of "1-Jan" or "2-0". */
static bool dash_ends_number(const char *dash) {
    Word move = {0};
    return *dash == '-' && (!dash[1] || dash[1] == ' ' || move_text_core(dash + 1, false, &move));
}

/* Examples: "9", "9.", "9...", "9)", "9-", "9.-", and the 9 of "9Nf3". */
static const char *read_number(const char *text, bool in_variation, Word *word) {
    uint64_t value = 0;
    const size_t digits = slice_read_number(slice_of(text), &value);
    if (!digits || digits > MAX_NUMBER_DIGITS) {
        return NULL;
    }
    const char *at = text + digits;
    if (is_letter(*at) && (is_boundary(at + 1) || at[1] == '.')) {
        return NULL; /* "1O" is a scanned 10, and no 1 */
    }
    const bool piece_follows =
        is_upper(*at) || (*at > '\0' && *at < ' ') || (is_lower(*at) && !is_digit(at[1]));
    const bool stands_alone = is_boundary(at) && *at != ','; /* "1,e4" is a row of a table */
    if ((*at == ')' && !in_variation) || dash_ends_number(at)) {
        at++;
    } else if (*at != '.' && !stands_alone && !piece_follows) {
        return NULL;
    }
    at += strspn(at, ".");
    at += at[-1] == '.' && dash_ends_number(at);
    word->token = (Token){.kind = TOKEN_NUMBER,
                          .flags = is_digit(at[-1]) ? NUMBER_IS_BARE : 0,
                          .value = (uint32_t)value};
    return at;
}

/* Dots and commas, or invisible characters alone, say nothing. */
static const char *read_punctuation(const Folded *folded, Word *word) {
    const size_t length = strspn(folded->text, ".,");
    const bool invisible = folded->offsets[0] > 0 && is_boundary(folded->text);
    if (!length && !invisible) {
        return NULL;
    }
    word->token = (Token){.kind = TOKEN_CLAIM};
    return folded->text + length;
}

static uint32_t junk_length(Slice text) {
    size_t at = 1;
    while (at < text.length && !is_structural(text.data[at]) && text.data[at] != '(' &&
           text.data[at] != ')' && !space_length(slice_from(text, at))) {
        at++;
    }
    return (uint32_t)at;
}

/* Most moves are a square with perhaps a piece, a capture and a check, as "e4" and "Nxf3+" are. A
 * score sheet has each of its cells read twice, and is a tenth quicker for this. */
static bool read_standard_move(Slice text, Word *word) {
    const bool has_piece = text.length > 2 && is_one_of(text.data[0], "NBRQK");
    const bool captures = has_piece && text.data[1] == 'x';
    const uint32_t core = 2U + has_piece + captures;
    if (text.length < core || !is_file(text.data[core - 2]) || !is_rank(text.data[core - 1])) {
        return false;
    }
    const bool checks = core < text.length && text.data[core] == '+';
    const uint32_t end = core + checks;
    if (end < text.length && !is_one_of(text.data[end], " \n")) {
        return false;
    }
    word->token = move_text_blank();
    word->token.end = end;
    word->token.letter = has_piece ? (uint8_t)text.data[0] : 0;
    word->token.flags = (captures ? SAYS_CAPTURE : 0) | (checks ? SAYS_CHECK : 0);
    word->token.to = (uint8_t)((text.data[core - 1] - '1') * 8 + text.data[core - 2] - 'a');
    word->core_end = core;
    word->capitals = has_piece ? letter_mask(text.data[0]) : 0;
    word->saw_end = end == text.length;
    return true;
}

/* The plainest words need no folding: a number such as "12. " or the "12." of "12.e4", and one of
 * these results on a line's end. */
static bool read_standard_word(Slice text, Word *word) {
    static const char *const LINES[] = {[OUTCOME_OPEN] = "*\n",
                                        [OUTCOME_WHITE_WINS] = "1-0\n",
                                        [OUTCOME_BLACK_WINS] = "0-1\n",
                                        [OUTCOME_DRAW] = "1/2-1/2\n"};
    uint64_t number = 0;
    const size_t digits = slice_read_number(text, &number);
    if (digits && digits <= MAX_NUMBER_DIGITS && digits + 1 < text.length &&
        text.data[digits] == '.' &&
        (text.data[digits + 1] == ' ' || is_letter(text.data[digits + 1]))) {
        word->token =
            (Token){.end = (uint32_t)digits + 1, .kind = TOKEN_NUMBER, .value = (uint32_t)number};
        return true;
    }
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

static void read_other_word(const Folded *phrase, bool in_variation, Word *word) {
    const char *end = read_result(phrase->text, word);
    end = end ? end : read_sign(phrase->text, word);
    end = end ? end : read_claim(phrase->text, word);
    end = end ? end : read_number(phrase->text, in_variation, word);
    end = end ? end : read_punctuation(phrase, word);
    if (end) {
        word->token.end = fold_source_offset(phrase, end);
    } else {
        word->token = (Token){.kind = TOKEN_JUNK, .end = junk_length(phrase->source)};
    }
}

Word word_read(Slice text, bool in_variation) {
    Word word = {0};
    if (read_standard_move(text, &word) || read_standard_word(text, &word)) {
        return word;
    }
    Folded folded;
    fold_word(&folded, text);
    if (!read_any_move(&folded, &word)) {
        read_other_word(&folded, in_variation, &word);
    }
    word.saw_end = folded.read == text.length || word.token.end == text.length;
    return word;
}

Word word_read_with_claims(Slice text) {
    Word word = word_read(text, false);
    while (word.token.kind == TOKEN_MOVE) {
        const Slice rest = text_trim(slice_from(text, word.token.end));
        const Token claim = rest.length ? word_read(rest, false).token : word.token;
        if (claim.kind != TOKEN_CLAIM || !(claim.flags & ~word.token.flags)) {
            break;
        }
        word.token.flags |= claim.flags;
        word.token.end = (uint32_t)(rest.data - text.data) + claim.end;
    }
    return word;
}

Slice word_next_move(Slice *list) {
    *list = text_trim(*list);
    *list = text_trim(slice_from(*list, slice_starts_with(*list, ",")));
    const Token first =
        list->length ? word_read_with_claims(*list).token : (Token){.kind = TOKEN_JUNK};
    if (first.kind != TOKEN_MOVE) {
        return text_next_word(list);
    }
    const Slice move = {list->data, first.end};
    *list = slice_from(*list, first.end);
    return move;
}

Word word_read_algebraic(Slice text) {
    Word word = {0};
    Folded folded;
    fold_word(&folded, text);
    word.token.kind = read_algebraic(&folded, &word) ? TOKEN_MOVE : TOKEN_JUNK;
    return word;
}

Slice word_of_move(Slice text) {
    const Token move = word_read(text, false).token;
    const Slice rest = slice_from(text, move.end);
    return (Slice){text.data, move.end + text_find_char(rest, ' ')};
}

static bool is_english(uint8_t letter) {
    return letters_piece(LETTERS_ENGLISH, letter) != LETTER_UNKNOWN;
}

bool token_is_unlike_prose(const Token *token) {
    if (token->kind != TOKEN_MOVE) {
        return false;
    }
    if (token->is_descriptive) { /* "Castles" and "P queens" name no file */
        return token->victim || token_to_file(token) != NO_COORDINATE;
    }
    return token->to < FILE_ONLY ||
           (is_english(token->victim) && (!token->letter || is_english(token->letter)));
}

const Spelling *word_lookup(const Spelling *table, Slice text) {
    Folded folded;
    fold_phrase(&folded, text_trim(text));
    const char *end = NULL;
    const Spelling *const row = match(table, folded.text, &end);
    return row && *skip_full_stop(end) == '\0' && folded.read == folded.source.length ? row : NULL;
}

bool word_starts_with(const Spelling *table, Slice text) {
    Folded folded;
    fold_phrase(&folded, text);
    const char *end = NULL;
    return match(table, folded.text, &end) != NULL;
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
        /* "round3" is a word with a number after it. */
        const bool after_word = i >= 4 && is_lower(text.data[i - 3]) &&
                                is_lower(text.data[i - 2]) && text.data[i - 2] != 'x';
        if (is_lower(text.data[i - 1]) && is_digit(text.data[i]) && !after_word) {
            return true;
        }
    }
    return false;
}
