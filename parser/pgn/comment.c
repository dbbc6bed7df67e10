/* Comments in braces, to the end of a line, and as prose in parentheses. */
#include "parser/pgn/scanner.h"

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
    return (Token){.kind = TOKEN_COMMENT, .detail = COMMENT_BRACES};
}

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
        const uint32_t tag_line = find_tag_line(scanner, previous, brace);
        if (tag_line || brace == scanner->end) {
            push_unclosed(scanner, tag_line ? tag_line : brace, FAULT_UNCLOSED_COMMENT,
                          COMMENT_BRACES);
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
           text_has_coordinate(text);
}

static bool marks_unclosed_variation(const Scanner *scanner) {
    const Token *const last =
        scanner->list->failed ? NULL : scanner_token(scanner, scanner_token_count(scanner) - 1);
    return last && last->kind == TOKEN_FAULT && last->detail == FAULT_UNCLOSED_VARIATION;
}

/* Looks at the first word after comments, numbers and dots. A capture like "de" has no digit, and
 * is a move only where a number announced one. */
static bool opens_variation(Scanner *scanner) {
    bool numbered = false;
    scanner->at++;
    while (scanner_skip_space(scanner)) {
        const char c = scanner->text[scanner->at];
        if (is_one_of(c, "()]}")) {
            return c != ')'; /* no remark starts with a closing bracket */
        }
        if (c == '{') {
            comment_read_braces(scanner);
            if (marks_unclosed_variation(scanner)) {
                return true;
            }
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
                       (numbered && word.token.kind == TOKEN_MOVE);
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
    return movetext_peek_word(scanner).token.kind != TOKEN_RESULT && find_prose_word(scanner) != 0;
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
