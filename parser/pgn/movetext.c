/* The items of movetext, wherever it stands: in a PGN game or in a cell of a table. */
#include "parser/pgn/scanner.h"

enum { MAX_NAG = 255 };

Word movetext_peek_word(Scanner *scanner) {
    const Word word = word_read(scanner_rest(scanner, scanner->at), scanner->depth > 0);
    scanner->starved |= word.saw_end;
    return word;
}

/* The last token, if it is of that kind and only white space lies between it and `at`. */
static Token *adjoining(const Scanner *scanner, TokenKind kind, uint32_t at) {
    uint32_t count = scanner_token_count(scanner);
    while (count > 1 && scanner_token(scanner, count - 1)->flags & TOKEN_JOINED) {
        count--;
    }
    Token *const last = count ? scanner_token(scanner, count - 1) : NULL;
    const bool adjoins = last && last->kind == kind && last->end <= at &&
                         last->end >= scanner->cell_start &&
                         !text_trim(scanner_slice(scanner, last->end, at)).length;
    return adjoins ? last : NULL;
}

static void push_junk(Scanner *scanner, uint32_t start) {
    Token *const earlier = adjoining(scanner, TOKEN_JUNK, start);
    if (earlier) {
        earlier->end = scanner->at;
        return;
    }
    scanner_count_ply(scanner, start);
    scanner_push(scanner, start, (Token){.kind = TOKEN_JUNK});
}

static void push_fault(Scanner *scanner, Fault fault, uint32_t end) {
    const uint32_t start = scanner->at;
    scanner->at = end;
    scanner_count_ply(scanner, start);
    scanner_push(scanner, start, (Token){.kind = TOKEN_FAULT, .detail = (uint8_t)fault});
}

static void push_claim(Scanner *scanner, uint32_t start, Token claim) {
    Token *const move = scanner_last_move(scanner);
    if (move) {
        /* A claim made twice does not join the span, which keeps every move short. */
        const bool joins =
            move == adjoining(scanner, TOKEN_MOVE, start) && (claim.flags & ~move->flags);
        move->flags |= claim.flags;
        claim.flags = 0;
        if (joins) {
            move->end = scanner->at;
            return;
        }
    }
    scanner_count_ply(scanner, start);
    scanner_push(scanner, start, claim);
}

/* A variation that meets a result, a line end and "1." was left open, and the game is over. */
static bool next_game_follows(Scanner *scanner) {
    const uint32_t at = scanner->at;
    const bool follows = !scanner_skip_space_on_line(scanner) && scanner_skip_space(scanner) &&
                         scanner->text[scanner->at] == '1' &&
                         scanner_peek(scanner, scanner->at + 1) == '.';
    scanner->at = at;
    return follows;
}

static bool push_result(Scanner *scanner, uint32_t start, Token result) {
    if (scanner->depth > 0 && !next_game_follows(scanner)) {
        scanner_push(scanner, start, (Token){.kind = TOKEN_COMMENT, .detail = COMMENT_BARE});
        return false;
    }
    movetext_close_variations(scanner);
    scanner_push(scanner, start, result);
    return true;
}

static bool push_word(Scanner *scanner, const Word *word) {
    const uint32_t start = scanner->at;

    scanner->at += word->token.end;
    switch ((TokenKind)word->token.kind) {
    case TOKEN_RESULT: return push_result(scanner, start, word->token);
    case TOKEN_JUNK: push_junk(scanner, start); return false;
    case TOKEN_CLAIM:
        if (!word_is_dots(word)) {
            push_claim(scanner, start, word->token);
        }
        break;
    default:
        if (token_is_ply(&word->token)) {
            scanner_count_ply(scanner, start);
        }
        scanner->record.capitals |= word->capitals;
        scanner->record.small_letters |= word->small_letters;
        scanner_push(scanner, start, word->token);
    }
    if (word->nag) {
        scanner_push(scanner, start,
                     (Token){.kind = TOKEN_NAG, .flags = TOKEN_JOINED, .value = word->nag});
    }
    if (word->offers_draw) {
        scanner_push(
            scanner, start,
            (Token){.kind = TOKEN_COMMENT, .detail = COMMENT_OFFER, .flags = TOKEN_JOINED});
    }
    return false;
}

static void read_nag(Scanner *scanner) {
    const uint32_t start = scanner->at++;
    uint32_t value = 0;
    while (is_digit(scanner_peek(scanner, scanner->at))) {
        value = value > MAX_NAG ? value : value * 10 + (uint32_t)(scanner->text[scanner->at] - '0');
        scanner->at++;
    }
    if (scanner->at == start + 1 || value > MAX_NAG) {
        push_junk(scanner, start);
    } else {
        scanner_push(scanner, start, (Token){.kind = TOKEN_NAG, .value = value});
    }
}

static void open_variation(Scanner *scanner) {
    if (scanner->depth == MAX_DEPTH) {
        scanner_hit_limit(scanner, LIMIT_DEPTH, scanner->at);
        return;
    }
    scanner->open[scanner->depth++] = scanner_token_count(scanner);
    scanner->at++;
    scanner_push(scanner, scanner->at - 1, (Token){.kind = TOKEN_OPEN});
}

static void close_variation(Scanner *scanner) {
    if (scanner->depth == 0) {
        push_fault(scanner, FAULT_STRAY_PARENTHESIS, scanner->at + 1);
        return;
    }
    scanner->at++;
    scanner_push(scanner, scanner->at - 1,
                 (Token){.kind = TOKEN_CLOSE, .value = scanner->open[--scanner->depth]});
}

void movetext_close_variations(Scanner *scanner) {
    while (scanner->depth > 0 && !scanner_stopped(scanner)) {
        const uint32_t open = scanner->open[--scanner->depth];
        scanner_token(scanner, open)->flags |= TOKEN_UNCLOSED;
        scanner_push(scanner, scanner->at, (Token){.kind = TOKEN_CLOSE, .value = open});
    }
}

/* A bracket that opens no tag takes the text up to its partner with it. */
static void read_stray_bracket(Scanner *scanner) {
    const uint32_t stop =
        scanner->at + (uint32_t)text_find(scanner_rest(scanner, scanner->at), ']', '\n', '\n');
    push_fault(scanner, FAULT_STRAY_BRACKET, stop + (scanner_peek(scanner, stop) == ']'));
}

static bool read_parenthesis(Scanner *scanner) {
    const Word word = movetext_peek_word(scanner);
    if (word.token.kind == TOKEN_RESULT) {
        return push_word(scanner, &word);
    }
    if (comment_is_prose(scanner)) {
        comment_read_prose(scanner);
    } else {
        open_variation(scanner);
    }
    return false;
}

bool movetext_read_item(Scanner *scanner) {
    switch (scanner->text[scanner->at]) {
    case '{': comment_read_braces(scanner); return false;
    case ';': comment_read_line(scanner, COMMENT_LINE); return false;
    case '}': push_fault(scanner, FAULT_STRAY_BRACE, scanner->at + 1); return false;
    case '[':
    case ']': read_stray_bracket(scanner); return false;
    case '$': read_nag(scanner); return false;
    case '(': return read_parenthesis(scanner);
    case ')': close_variation(scanner); return false;
    default: break;
    }
    const Word word = movetext_peek_word(scanner);
    return push_word(scanner, &word);
}

void movetext_settle_forfeit(Scanner *scanner) {
    Token *only = NULL;
    if (scanner->plies > 1 || scanner->record.known_tags[TAG_FEN]) {
        return;
    }
    for (uint32_t i = 0; i < scanner_token_count(scanner); i++) {
        Token *const token = scanner_token(scanner, i);
        if (token->kind != TOKEN_COMMENT && token->kind != TOKEN_RESULT &&
            token->kind != TOKEN_NUMBER) {
            if (only) {
                return;
            }
            only = token;
        }
    }
    const Spelling *const forfeit =
        only ? word_lookup(FORFEITS, token_text(&scanner->record, only)) : NULL;
    if (forfeit) {
        *only = (Token){only->start, only->end, TOKEN_RESULT, .detail = (uint8_t)forfeit->meaning,
                        .flags = TOKEN_FORFEIT};
    }
}
