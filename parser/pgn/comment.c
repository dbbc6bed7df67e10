/* Comments in braces, to the end of a line, and as prose in parentheses. A comment that has lost
 * its end would swallow the games after it, so each kind looks out for the start of another game:
 * it ends there with a fault if that is certain, and is marked as suspect if it is only likely. */
#include "parser/pgn/scanner.h"

#include "parser/record/board_prose.h"
#include "parser/record/next_game.h"
#include "parser/record/raw.h"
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

static void push_unclosed(Scanner *scanner, uint32_t end, Fault fault, CommentStyle style) {
    const uint32_t start = scanner->at++;
    scanner_push(scanner, start, (Token){.kind = TOKEN_FAULT, .detail = (uint8_t)fault});
    scanner->at = end;
    scanner_push(
        scanner, start,
        (Token){.kind = TOKEN_COMMENT, .detail = (uint8_t)style, .flags = COMMENT_UNCLOSED});
}

uint16_t comment_suspicions(Slice inside) {
    const bool holds_brace = text_find_char(inside, '{') < inside.length;
    return (holds_brace ? COMMENT_HOLDS_BRACE : 0) |
           (text_holds_games(inside) ? COMMENT_HOLDS_GAMES : 0);
}

static Token closed_comment(Slice inside) {
    const int fault = raw_older_fault(inside);
    if (fault >= 0) {
        return (Token){.kind = TOKEN_FAULT, .detail = (uint8_t)fault};
    }
    return (Token){
        .kind = TOKEN_COMMENT, .detail = COMMENT_BRACES, .flags = comment_suspicions(inside)};
}

/* Where the first game starts between two braces, or 0. */
static uint32_t find_game_between(Scanner *scanner, uint32_t from, uint32_t to) {
    const size_t after_result = text_find_next_game(scanner_slice(scanner, from + 1, to));
    const uint32_t game = after_result ? from + 1 + (uint32_t)after_result : 0;
    const uint32_t tag_line = find_tag_line(scanner, from, game ? game + 1 : to);
    return tag_line ? tag_line : game;
}

/* In "{oops * [Event ...] 1. e4 {nice}" the first comment ends, unclosed, before the tag. */
void comment_read_braces(Scanner *scanner) {
    const uint32_t start = scanner->at;
    uint32_t brace = start;
    if (raw_item_read(scanner)) {
        return;
    }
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
        if (raw_item_starts(scanner)) {
            return true;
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

void comment_push_prose(Scanner *scanner, uint32_t start, Slice inside, uint16_t flags) {
    const bool offers_draw = slice_is(text_trim(inside), "=") && !(flags & TOKEN_RAW);
    Token comment = {.kind = TOKEN_COMMENT,
                     .detail = offers_draw ? COMMENT_OFFER : COMMENT_PROSE,
                     .flags = flags};
    const uint16_t claim = board_prose_read(inside).says;
    Token *const move = claim && !scanner->between_games ? scanner_claimed_move(scanner) : NULL;
    if (move) {
        move->flags |= claim;
        comment.value = claim;
    }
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
            const uint32_t start = scanner->at;
            scanner->at = at + 1;
            comment_push_prose(scanner, start, scanner_slice(scanner, start + 1, at), 0);
            return;
        }
    }
    push_unclosed(scanner, at, FAULT_UNCLOSED_REMARK, COMMENT_PROSE);
}
