/* A phrase that is a claim in braces is one without them too. Bare words have no closing brace to
 * show where the phrase ends, so each run of words on the line is tried, and the longest counts. */
#include "parser/pgn/phrases.h"

#include "parser/record/claim_text.h"

/* The rest of the line, as far as a phrase could reach. */
static Slice words_ahead(Scanner *scanner) {
    Slice text = scanner_rest(scanner, scanner->at);
    scanner->starved |= text.length <= CLAIM_LOOKAHEAD && text_find_char(text, '\n') == text.length;
    text.length = text.length < CLAIM_LOOKAHEAD ? text.length : CLAIM_LOOKAHEAD;
    text.length = text_find(text, '\n', '{', '[');
    text.length = text_find(text, '(', ')', ';');
    return text_trim(text);
}

static bool starts_with_letter(Slice text) {
    return text.length && (is_letter(text.data[0]) || (unsigned char)text.data[0] >= 0x80);
}

static uint32_t longest_claim(Slice text) {
    size_t longest = 0;
    for (Slice rest = text; rest.length;) {
        const Slice word = text_next_word(&rest);
        Slice phrase = {text.data, (size_t)(word.data + word.length - text.data)};
        phrase.length -= slice_ends_with_nocase(phrase, ",");
        if (claim_in_comment(NULL, phrase).kind != CLAIM_NONE) {
            longest = phrase.length;
        }
    }
    return (uint32_t)longest;
}

uint32_t phrase_claim_length(Scanner *scanner, const Word *first) {
    const TokenKind kind = (TokenKind)first->token.kind;
    const Slice rest = scanner_rest(scanner, scanner->at);
    if (kind == TOKEN_MOVE || !starts_with_letter(rest)) {
        return 0;
    }
    const Slice text = words_ahead(scanner);
    const uint32_t announcement = (uint32_t)claim_announcement_length(rest);
    /* A word like "mate" joins its move instead. */
    const bool may_start_phrase = kind == TOKEN_JUNK || kind == TOKEN_RESULT;
    return announcement || !may_start_phrase ? announcement : longest_claim(text);
}

bool phrase_labelled_result(Scanner *scanner, Word *word) {
    if (to_lower(scanner->text[scanner->at]) != 'r') {
        return false;
    }
    Slice value = words_ahead(scanner);
    if (tag_id(text_trim(text_next_item(&value, ':'))) != TAG_RESULT || !value.length) {
        return false;
    }
    value = text_trim(value);
    Word result = word_read(value, false);
    if (result.token.kind != TOKEN_RESULT) {
        return false;
    }
    result.token.end += (uint32_t)(value.data - scanner->text) - scanner->at;
    *word = result;
    return true;
}

bool phrase_closes_game(Scanner *scanner) {
    const uint32_t start = scanner->at;
    if (!starts_with_letter(scanner_rest(scanner, start))) {
        return false;
    }
    const Slice line = words_ahead(scanner);
    const ClaimKind kind = claim_in_comment(NULL, line).kind;
    Word result;
    const bool is_result =
        phrase_labelled_result(scanner, &result) && result.token.end == line.length;
    if (kind == CLAIM_NONE && !is_result) {
        return false;
    }
    scanner->at += (uint32_t)line.length;
    const bool fills_line = !scanner_skip_space_on_line(scanner);
    const bool is_last = !layout_skip(scanner);
    const bool stands_apart = is_last || scanner_follows_blank_line(scanner, scanner->at);
    scanner->at = start;
    if (scanner_follows_blank_line(scanner, start)) {
        return fills_line && is_last && kind != CLAIM_FORCED_MATE;
    }
    /* "Mate in 2" and "Result: 1-0" also head the game right below them. */
    return fills_line && (stands_apart || (kind != CLAIM_FORCED_MATE && !is_result));
}
