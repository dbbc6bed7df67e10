/* Each piece of advice is given only where the text shows its cause. The causes are tried from the
 * most particular, such as another notation, to the most general. */
#include "rules/verdict/advice.h"

#include "parser/record/raw.h"
#include "parser/record/resemblance.h"
#include "parser/sheet/content.h"
#include "parser/text/text.h"

static const char HTML_ADVICE[] =
    "it is HTML; copy the game's text from the browser, or download it as PGN";

static const char *alphabet_of(uint32_t code) {
    if (code >= 0x370 && code <= 0x3ff) {
        return "a Greek letter";
    }
    if (code >= 0x400 && code <= 0x52f) {
        return "a Cyrillic letter";
    }
    return code >= 0xff01 && code <= 0xff5e ? "a full-width character" : "a character";
}

/* Whether moves or signs may have the character: ×, ½, a figurine, or the Russian К. */
static bool is_known_character(Slice character, uint32_t code) {
    const Folding *const tables[] = {FOLDINGS, CYRILLIC_FOLDINGS};
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        for (const Folding *row = tables[i]; row->folded; row++) {
            if (row->character == code) {
                return true;
            }
        }
    }
    return code < 0x80 || invisible_length(character) || word_lookup(GLYPHS, character);
}

/* Example: the Greek Ν of "Νf3". A word without a digit is prose, whatever its alphabet. */
static bool name_foreign_character(Slice word, Phrase *advice) {
    bool has_digit = false;
    *advice = phrase("%s", "");
    while (word.length) {
        const char *const start = word.data;
        const uint32_t code = utf8_next(&word);
        const Slice character = {start, (size_t)(word.data - start)};
        has_digit |= (code >= '0' && code <= '9') || (code >= 0xff10 && code <= 0xff19);
        if (!advice->text[0] && !is_known_character(character, code)) {
            *advice = phrase("'%s' is %s (U+%04X) that is in no move", phrase_quote(character).text,
                             alphabet_of(code), (unsigned)code);
        }
    }
    return has_digit && advice->text[0];
}

/* Example: "1,e4,d5". */
static bool is_table_row(Slice word) {
    uint64_t number = 0;
    const size_t digits = slice_read_number(word, &number);
    Slice rest = slice_from(word, digits);
    return digits && slice_starts_with(rest, ",") && shape_is_ply(loose_word_next(&rest).shape);
}

/* Examples: "2-0" and "1/2-1", but not "1-Jan". */
static bool is_like_result(Slice word) {
    for (size_t i = 0; i < word.length; i++) {
        if (!is_digit(word.data[i]) && !is_one_of(word.data[i], "-/:.,O")) {
            return false;
        }
    }
    return is_digit(word.data[0]) && text_find(word, '-', '/', ':') < word.length;
}

/* Example: "BXC4", which could be Bxc4 or bxc4. */
static bool has_capital_square(Slice word) {
    enum { LONGEST = 7 };
    for (size_t i = 1; i < word.length && word.length <= LONGEST; i++) {
        if (is_upper(word.data[i - 1]) && is_file(to_lower(word.data[i - 1])) &&
            is_rank(word.data[i])) {
            return true;
        }
    }
    return false;
}

/* Examples: "p-k4", "PK4", "S-KB3" and "B:N", but not "Qbb4x". */
static bool is_respelled_descriptive(Slice word) {
    size_t names = 0;
    size_t joints = 0;
    bool has_small_letter = false;
    const bool has_rank = is_rank(word.data[word.length - 1]);
    for (size_t i = 0; i + has_rank < word.length; i++) {
        if (names && is_one_of(word.data[i], "-:x") && i + 1 + has_rank < word.length) {
            joints++;
        } else if (is_one_of(to_upper(word.data[i]), "PNSBRQK")) {
            names++;
            has_small_letter |= is_lower(word.data[i]);
        } else if (!names || word.data[i] != 't') {
            return false;
        }
    }
    return names > 1 && (joints == 1 || (!joints && has_rank && !has_small_letter));
}

/* Example: "Q. to her 2nd". */
static bool is_descriptive_in_words(Slice text) {
    Slice first = text_next_word(&text);
    const Slice man = text_next_item(&first, '.');
    const Slice joint = text_next_word(&text);
    return (slice_is(man, "Kt") || (man.length == 1 && is_one_of(man.data[0], "PNBRQK"))) &&
           (slice_is(joint, "to") || slice_is(joint, "takes"));
}

/* Example: "e2e4q", from a program that adds the queen to every move. */
static bool is_early_promotion(Slice word) {
    const char *const at = word.data;
    return word.length == strlen("e2e4q") && is_file(at[0]) && is_rank(at[1]) && is_file(at[2]) &&
           is_rank(at[3]) && is_one_of(at[4], "qrbn");
}

static const char *advice_on_word(Slice word) {
    uint64_t number = 0;
    if (word_is_descriptive(word)) {
        return "a descriptive move names a square or a victim, as in P-K4, Kt-QB3 and BxKtP";
    }
    if (word.length && is_respelled_descriptive(word)) {
        return "a descriptive move has the capitals P, Kt or N, B, R, Q and K, and a dash or an x, "
               "as in P-K4 and BxN";
    }
    if (word_is_numeric_move(word)) {
        return "it is ICCF numeric notation; only algebraic notation is read, so 5254 is e2e4";
    }
    if (slice_is_number(word, &number)) {
        return "a move is due here, and this cannot be its number; a scanner may have read "
               "letters as digits";
    }
    if (is_table_row(word)) {
        return "it looks like a row of a table; if the file is one, use --from csv";
    }
    if (is_like_result(word)) {
        return "a result is 1-0, 0-1, 1/2-1/2 or *, and castling is O-O";
    }
    if (has_capital_square(word)) {
        return "files are written in lower case, as in Nf3";
    }
    if (is_early_promotion(word)) {
        return "only a pawn promotes, on the last rank";
    }
    return text_has_coordinate(word) ? "it is not a move to a square from a1 to h8"
                                     : "it is no move, number or result; a remark goes in braces";
}

Phrase advice_on_junk(Slice text) {
    Slice rest = text;
    const Slice word = text_next_word(&rest);
    Phrase advice;
    if (text_has_html(text)) {
        return phrase("%s", HTML_ADVICE);
    }
    if (!word_is_numeric_move(word) && cell_is_date(text)) {
        return phrase("a spreadsheet may have made a date of this result; format the cell as text");
    }
    if (name_foreign_character(word, &advice)) {
        return advice;
    }
    if (is_descriptive_in_words(text)) {
        return phrase("a descriptive move names its file or its victim by letters, as in "
                      "Q. to Q's 2nd and B. takes Kt.; 'his' and 'her' are not read");
    }
    return phrase("%s", advice_on_word(word));
}

/* Example: [White Team "Rooks"]. */
static bool has_space_in_name(Slice tag) {
    Slice name = text_next_item(&tag, '"');
    text_next_word(&name);
    return text_trim(name).length && text_find_char(tag, '"') < tag.length;
}

Phrase advice_on_broken_tag(Slice text) {
    const char *cause = "";
    if (text_has_html(text)) {
        return phrase("%s", HTML_ADVICE);
    }
    if (!slice_starts_with(text, "[")) {
        cause = "its opening bracket is missing; ";
    } else if (has_space_in_name(text)) {
        cause = "a name cannot hold a space; ";
    }
    return phrase("%swrite it as [Name \"value\"] on one line", cause);
}

const char *advice_on_raw_comment(Slice kind) {
    const Token token = raw_token_of(kind);
    if (slice_is(kind, RAW_TAG) ||
        (token.kind == TOKEN_FAULT && token.detail == FAULT_BROKEN_TAG)) {
        return "this comment keeps a tag of the source: correct the tag of that name above the "
               "empty line, or add it there, and delete the comment";
    }
    if (token_swallows_moves(&token)) {
        return "the comment after this mark holds what was swallowed: move its closing brace to "
               "where the remark ends, and delete the mark";
    }
    return "this comment keeps what the source had here: put what was meant in its place, braces "
           "and all, or delete it";
}

Phrase advice_on_letter(const LetterSet *set, uint8_t letter) {
    const LetterText spelled = letter_spelled(letter);
    Phrase advice = phrase("%s", spelled.text);
    if (is_russian_letter((char)letter)) {
        Slice text = slice_of(spelled.text);
        phrase_append(&advice, " (Cyrillic, U+%04X)", (unsigned)utf8_next(&text));
    }
    phrase_append(&advice, " is not a piece letter in the set %s (%s)", set->name,
                  letters_spelled(set).text);
    for (size_t i = 0; i < LETTER_SET_COUNT; i++) {
        const int piece = letters_piece(&LETTER_SETS[i], letter);
        if (piece != LETTER_UNKNOWN) {
            phrase_append(&advice, ", but the %s in %s", piece_name((Piece)piece),
                          LETTER_SETS[i].name);
            break;
        }
    }
    phrase_append(&advice, "; --pieces names another");
    return advice;
}
