/* A comment that has lost its closing brace runs on into the next game. That shows as a result with
 * a tag or a first move after it. */
#include "parser/record/next_game.h"

#include "parser/record/comment_scans.h"
#include "parser/record/resemblance.h"
#include "parser/record/word.h"
#include "parser/text/text.h"

bool text_starts_first_move(Slice text) {
    if (text.length > 3 && slice_starts_with(text, "1.") &&
        is_letter(text.data[text.data[2] == ' ' ? 3 : 2])) {
        return true; /* which is how nearly every game starts */
    }
    const bool may_be_number = text.length && (is_digit(text.data[0]) || text.data[0] & 0x80);
    const Token number = may_be_number ? word_read(text, false).token : (Token){0};
    if (number.kind != TOKEN_NUMBER || number.value != 1) {
        return false;
    }
    Slice rest = slice_from(text, number.end);
    const LooseWord next = loose_word_next(&rest);
    if (token_is_bare_number(&number) || text.data[number.end - 1] == '-') {
        return shape_is_ply(next.shape);
    }
    return !number_is_blacks((Slice){text.data, number.end}) &&
           !(next.shape == SHAPE_SIGN && number_is_blacks(next.text));
}

static bool is_blank(char c) {
    return space_length((Slice){&c, 1}) || c == '>';
}

/* The start of the word that ends at `end`, or a place inside it if it is longer than any move. */
static size_t word_start_before(Slice text, size_t end) {
    enum { LONGEST = 12 };
    size_t start = end;
    while (start > 0 && end - start < LONGEST && !is_blank(text.data[start - 1])) {
        start--;
    }
    return start;
}

static bool follows_move(Slice text, size_t at) {
    while (at > 0 && is_blank(text.data[at - 1])) {
        at--;
    }
    Slice word = slice_from((Slice){text.data, at}, word_start_before(text, at));
    const Shape first = loose_word_next(&word).shape;
    return shape_is_ply(first == SHAPE_NUMBER ? loose_word_next(&word).shape : first);
}

/* Where a game starts after the result at `result`, or 0. A game that is quoted under a heading, as
 * in "Ada - Bo 1-0 1. d4", does not count: the result must close moves or a paragraph. */
static size_t game_after_result(Slice text, size_t result) {
    const Token token = word_read(slice_from(text, result), false).token;
    size_t next = result + token.end;
    size_t line_ends = 0;
    for (; token.kind == TOKEN_RESULT && next < text.length && is_blank(text.data[next]); next++) {
        line_ends += text.data[next] == '\n';
    }
    const Slice rest = slice_from(text, next);
    if (token.kind != TOKEN_RESULT || rest.length < 3) {
        return 0;
    }
    const bool tag = line_ends && rest.data[0] == '[' && is_letter(rest.data[1]);
    const bool first_move = text_starts_first_move(rest);
    return tag || (first_move && (line_ends > 1 || follows_move(text, result))) ? next : 0;
}

size_t text_find_next_game(Slice inside) {
    /* These are the bytes of scan_result_signs. */
    for (size_t at = 0; (at += text_find(slice_from(inside, at), '-', '*', '\xbd')) < inside.length;
         at++) {
        if (inside.data[at] == '\xbd' && (!at || inside.data[at - 1] != '\xc2')) {
            continue; /* it ends a letter, such as the frequent н */
        }
        const size_t word = word_start_before(inside, at);
        const size_t game =
            is_one_of(inside.data[word], "01*\xc2") ? game_after_result(inside, word) : 0;
        if (game) {
            return game;
        }
    }
    return 0;
}

/* The fast lexer looks for games only in comments that have words, and both paths must agree. */
bool text_holds_games(Slice inside) {
    char padded[SCAN_BYTES] = "";
    if (!text_find_next_game(inside)) {
        return false;
    }
    if (inside.length >= SCAN_BYTES) {
        return true;
    }
    memcpy(padded, inside.data, inside.length);
    return scan_claim_words(SCAN_BASIC, padded) != 0;
}
