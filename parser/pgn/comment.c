/* Comments in braces, to the end of a line, and as prose in parentheses. A comment that has lost
 * its end would swallow the games after it, so each kind looks out for the start of another game:
 * it ends there with a fault if that is certain, and is marked as suspect if it is only likely. */
#include "parser/pgn/scanner.h"
#include "parser/record/claim_text.h"
#include "parser/record/resemblance.h"
#include "parser/record/slips.h"

/* The start of the first whole tag line that begins in (from, to); or 0. */
static uint32_t find_tag_line(Scanner *scanner, uint32_t from, uint32_t to) {
    for (;;) {
        from += (uint32_t)text_find_char(scanner_slice(scanner, from, to), '\n') + 1;
        if (from >= to) {
            return 0;
        }
        if (tag_line_at(scanner, from)) {
            return from;
        }
    }
}

static bool is_blank(char c) {
    return c == ' ' || c == '\n' || c == '\t' || c == '>';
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
    const bool first_move = slice_starts_with(rest, "1.") && rest.data[2] != '.';
    return tag || (first_move && (line_ends > 1 || follows_move(text, result))) ? next : 0;
}

size_t comment_find_next_game(Slice inside) {
    /* A result has a dash or a star in it, or the last byte of ½. */
    for (size_t at = 0; (at += text_find(slice_from(inside, at), '-', '*', '\xbd')) < inside.length;
         at++) {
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
static bool holds_games(Slice inside) {
    char padded[128] = "";
    if (inside.length < sizeof padded / 2) {
        memcpy(padded, inside.data, inside.length);
        if (!comment_may_claim(padded, inside.length)) {
            return false;
        }
    }
    return comment_find_next_game(inside) != 0;
}

static void push_unclosed(Scanner *scanner, uint32_t end, Fault fault, CommentStyle style) {
    const uint32_t start = scanner->at++;
    scanner_push(scanner, start, (Token){.kind = TOKEN_FAULT, .detail = (uint8_t)fault});
    scanner->at = end;
    scanner_push(scanner, start,
                 (Token){.kind = TOKEN_COMMENT, .detail = (uint8_t)style, .flags = TOKEN_UNCLOSED});
}

static bool has_same_words(Slice one, Slice other) {
    while (one.length || other.length) {
        if (!slice_equal(text_next_word(&one), text_next_word(&other))) {
            return false;
        }
    }
    return true;
}

static Token closed_comment(Slice inside) {
    for (size_t fault = 0; slice_starts_with(inside, "[%u") && fault < COUNT_OF(UNCLOSED_MARKERS);
         fault++) {
        if (has_same_words(inside, slice_of(UNCLOSED_MARKERS[fault]))) {
            return (Token){.kind = TOKEN_FAULT, .detail = (uint8_t)fault};
        }
    }
    Token comment = {.kind = TOKEN_COMMENT, .detail = COMMENT_BRACES};
    comment.flags |= text_find_char(inside, '{') < inside.length ? COMMENT_HOLDS_BRACE : 0;
    comment.flags |= holds_games(inside) ? COMMENT_HOLDS_GAMES : 0;
    return comment;
}

/* Where the first game starts between two braces, or 0. */
static uint32_t find_game_between(Scanner *scanner, uint32_t from, uint32_t to) {
    const size_t after_result = comment_find_next_game(scanner_slice(scanner, from + 1, to));
    const uint32_t game = after_result ? from + 1 + (uint32_t)after_result : 0;
    const uint32_t tag_line = find_tag_line(scanner, from, game ? game + 1 : to);
    return tag_line ? tag_line : game;
}

/* In "{oops * [Event ...] 1. e4 {nice}" the first comment ends, unclosed, before the tag. */
void comment_read_braces(Scanner *scanner) {
    const uint32_t start = scanner->at;
    uint32_t brace = start;
    for (;;) {
        const uint32_t previous = brace;
        brace += 1 + (uint32_t)text_find(scanner_rest(scanner, brace + 1), '{', '}', '}');
        if (scanner_peek(scanner, brace) == '}') {
            scanner->at = brace + 1;
            scanner_push(scanner, start, closed_comment(scanner_slice(scanner, start + 1, brace)));
            return;
        }
        const uint32_t game = find_game_between(scanner, previous, brace);
        if (game || brace == scanner->end) {
            push_unclosed(scanner, game ? game : brace, FAULT_UNCLOSED_COMMENT, COMMENT_BRACES);
            return;
        }
    }
}

void comment_read_line(Scanner *scanner, CommentStyle style) {
    const uint32_t start = scanner->at;
    scanner->at = scanner_line_end(scanner, start);
    scanner_push(scanner, start, (Token){.kind = TOKEN_COMMENT, .detail = (uint8_t)style});
}

static bool starts_variation(Scanner *scanner, const Word *first) {
    const Token *const token = &first->token;
    const Slice text = scanner_slice(scanner, scanner->at, scanner->at + token->end);
    return token->kind == TOKEN_GAP || (token->kind == TOKEN_MOVE && token->flags & SAYS_CASTLE) ||
           (token->kind == TOKEN_MOVE && token->to < FILE_ONLY) || text_has_coordinate(text);
}

static bool marks_unclosed_variation(const Scanner *scanner) {
    const Token *const last =
        scanner->list->failed ? NULL : scanner_token(scanner, scanner_token_count(scanner) - 1);
    return last && last->kind == TOKEN_FAULT && last->detail == FAULT_UNCLOSED_VARIATION;
}

/* Whether the text from `start` on is a variation with a slip in its first move or number. */
static bool starts_with_slip(Scanner *scanner, uint32_t start) {
    enum { REACH = 64 };
    Slice text = scanner_rest(scanner, start);
    text.length = text.length < REACH ? text.length : REACH;
    text.length = text_find(text, '(', ')', ')');
    scanner->starved |= start + text.length == scanner->end;
    return slip_starts_moves(text);
}

/* Looks at the first word after comments, numbers and dots. A capture like "de" has no digit, and
 * is a move only where a number announced one. */
static bool opens_variation(Scanner *scanner) {
    bool numbered = false;
    uint32_t words = ++scanner->at; /* where they start, after any comment */
    while (layout_skip(scanner)) {
        const char c = scanner->text[scanner->at];
        if (is_one_of(c, "()]}")) {
            /* No remark starts with a closing bracket. */
            return c != ')' || starts_with_slip(scanner, words);
        }
        if (c == '{') {
            comment_read_braces(scanner);
            if (marks_unclosed_variation(scanner)) {
                return true;
            }
            words = numbered ? words : scanner->at;
        } else if (c == ';') {
            comment_read_line(scanner, COMMENT_LINE);
        } else if (c == '$') {
            scanner->at++;
        } else {
            const Word word = word_read(scanner_rest(scanner, scanner->at), true);
            scanner->starved |= word.saw_end;
            if (word.token.kind != TOKEN_NUMBER && word.token.kind != TOKEN_NAG &&
                !word_is_dots(&word)) {
                return starts_variation(scanner, &word) ||
                       (numbered && word.token.kind == TOKEN_MOVE) ||
                       starts_with_slip(scanner, words);
            }
            scanner->at += word.token.end;
            numbered = scanner->text[scanner->at - 1] == '.';
        }
    }
    return true;
}

/* Where the first word of the remark that opens here stands; 0 if a variation opens. */
static uint32_t find_prose_word(Scanner *scanner) {
    const Checkpoint start = scanner_checkpoint(scanner);
    const uint32_t word = opens_variation(scanner) ? 0 : scanner->at;
    scanner->at = start.at;
    scanner->list->tokens.count = start.token_count;
    return word;
}

bool comment_is_prose(Scanner *scanner) {
    return scanner_peek_word(scanner).token.kind != TOKEN_RESULT && find_prose_word(scanner) != 0;
}

/* Removes the last word from `text`, and returns it. */
static Slice take_last_word(Slice *text) {
    *text = text_trim(*text);
    const size_t length = text->length;
    while (text->length &&
           !space_length(slice_from((Slice){text->data, length}, text->length - 1))) {
        text->length--;
    }
    return text_trim((Slice){text->data + text->length, length - text->length});
}

/* What prose says of the board that the move left: "on board B", or "... to board A". */
static uint16_t prose_claim(Slice prose, const char **board_name) {
    enum { MOST_WORDS = 3 };
    const char *const end = prose.data + prose.length;
    for (int words = 0; words < MOST_WORDS; words++) {
        const Slice word = take_last_word(&prose);
        const Spelling *const board =
            word_lookup(BOARD_NAMES, (Slice){word.data, (size_t)(end - word.data)});
        if (!board) {
            continue;
        }
        const Slice preposition = take_last_word(&prose);
        const bool leaves = slice_is_nocase(preposition, "on") && !text_trim(prose).length;
        if (leaves || slice_is_nocase(preposition, "to") || slice_is_nocase(preposition, "onto")) {
            *board_name = word.data;
            return (board->meaning == 0) == leaves ? SAYS_FROM_A : SAYS_FROM_B;
        }
    }
    return 0;
}

static void push_prose(Scanner *scanner, uint32_t end) {
    const uint32_t start = scanner->at;
    const Slice inside = scanner_slice(scanner, start + 1, end - 1);
    Token comment = {.kind = TOKEN_COMMENT,
                     .detail = slice_is(text_trim(inside), "=") ? COMMENT_OFFER : COMMENT_PROSE};
    const char *board_name = NULL;
    const uint16_t claim = prose_claim(inside, &board_name);
    Token *const move = claim && !scanner->between_games ? scanner_last_move(scanner) : NULL;
    if (move) {
        move->flags |= claim;
        comment.value = (uint32_t)(board_name - scanner->text);
    }
    scanner->at = end;
    scanner_push(scanner, start, comment);
}

/* Whether a game seems to start on the line at `line`: with tags, or with "1." after a gap. */
static bool game_starts_at(Scanner *scanner, uint32_t line) {
    const bool first_move =
        scanner_peek(scanner, line) == '1' && scanner_peek(scanner, line + 1) == '.';
    return tag_line_at(scanner, line) || (first_move && scanner_follows_blank_line(scanner, line));
}

void comment_read_prose(Scanner *scanner) {
    uint32_t depth = 1;
    uint32_t at = find_prose_word(scanner);
    for (;; at++) {
        at += (uint32_t)text_find(scanner_rest(scanner, at), '(', ')', '\n');
        const char c = scanner_peek(scanner, at);
        if (at == scanner->end || (c == '\n' && game_starts_at(scanner, at + 1))) {
            break;
        }
        depth += c == '(';
        if (c == ')' && --depth == 0) {
            push_prose(scanner, at + 1);
            return;
        }
    }
    push_unclosed(scanner, at, FAULT_UNCLOSED_REMARK, COMMENT_PROSE);
}
