/* The items of movetext, wherever it stands: in a PGN game or in a cell of a table. The first
 * character tells a comment, a variation or a NAG; anything else is a word. Every item becomes a
 * token or joins the one before it, and what cannot be read becomes junk or a fault. */
#include "parser/pgn/phrases.h"

enum { MAX_NAG = 255 };

/* The last token, if it is of that kind and only white space lies between it and `at`. */
static Token *adjoining(const Scanner *scanner, TokenKind kind, uint32_t at) {
    uint32_t count = scanner_token_count(scanner);
    while (count > 1 && scanner_token(scanner, count - 1)->flags & TOKEN_JOINED) {
        count--;
    }
    Token *const last = count ? scanner_token(scanner, count - 1) : NULL;
    const bool adjoins = last && last->kind == kind && !(last->flags & TOKEN_RAW) &&
                         last->end <= at && last->end >= scanner->cell_start &&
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

void movetext_push_claim(Scanner *scanner, uint32_t start, Token claim) {
    Token *const move = scanner_claimed_move(scanner);
    if (move) {
        /* A claim made twice does not join the span, which keeps every move short. */
        const bool joins = !(claim.flags & TOKEN_RAW) &&
                           move == adjoining(scanner, TOKEN_MOVE, start) &&
                           (claim.flags & ~move->flags);
        move->flags |= (claim.flags & SAYS_ANYTHING) | MOVE_AMENDED;
        claim.flags &= TOKEN_RAW;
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
    const bool follows = !scanner_skip_space_on_line(scanner) && layout_skip(scanner) &&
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
            movetext_push_claim(scanner, start, word->token);
        }
        break;
    default:
        if (token_is_ply(&word->token)) {
            scanner_count_ply(scanner, start);
        }
        scanner->has_bare_number |=
            word->token.kind == TOKEN_NUMBER && is_digit(scanner->text[scanner->at - 1]);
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
    uint64_t value = 0;
    scanner->at += (uint32_t)slice_read_number(scanner_rest(scanner, scanner->at), &value);
    scanner->starved |= scanner->at == scanner->end;
    if (scanner->at == start + 1 || value > MAX_NAG) {
        push_junk(scanner, start);
    } else {
        scanner_push(scanner, start, (Token){.kind = TOKEN_NAG, .value = (uint32_t)value});
    }
}

void movetext_open_variation(Scanner *scanner) {
    if (scanner->depth == MAX_DEPTH) {
        scanner_hit_limit(scanner, LIMIT_DEPTH, scanner->at);
        return;
    }
    scanner->open[scanner->depth++] = scanner_token_count(scanner);
    scanner->at++;
    scanner_push(scanner, scanner->at - 1, (Token){.kind = TOKEN_OPEN});
}

void movetext_close_variation(Scanner *scanner) {
    if (scanner->depth == scanner->outer_depth) {
        push_fault(scanner, FAULT_STRAY_PARENTHESIS, scanner->at + 1);
        return;
    }
    scanner->at++;
    scanner_push(scanner, scanner->at - 1,
                 (Token){.kind = TOKEN_CLOSE, .value = scanner->open[--scanner->depth]});
}

void movetext_close_variations(Scanner *scanner) {
    while (scanner->depth > scanner->outer_depth && !scanner_stopped(scanner)) {
        const uint32_t open = scanner->open[--scanner->depth];
        scanner_token(scanner, open)->flags |= VARIATION_UNCLOSED;
        scanner_push(scanner, scanner->at, (Token){.kind = TOKEN_CLOSE, .value = open});
    }
}

/* A bracket that opens no tag takes the text up to its partner with it. */
static void read_stray_bracket(Scanner *scanner) {
    const uint32_t stop =
        scanner->at + (uint32_t)text_find(scanner_rest(scanner, scanner->at), ']', '\n', '\n');
    push_fault(scanner, FAULT_STRAY_BRACKET, stop + (scanner_peek(scanner, stop) == ']'));
}

/* Whether the last token is a move, or a glyph or claim that belongs to one. */
static bool follows_move(Scanner *scanner) {
    const uint32_t at = scanner->at;
    return adjoining(scanner, TOKEN_MOVE, at) ||
           ((adjoining(scanner, TOKEN_NAG, at) || adjoining(scanner, TOKEN_CLAIM, at)) &&
            scanner_last_move(scanner));
}

/* A parenthesis opens a result, "(1-0)", a board mark, "e4 (B)", a remark or a variation. */
static bool read_parenthesis(Scanner *scanner) {
    const Word word = scanner_peek_word(scanner);
    const bool board_mark = word.token.kind == TOKEN_CLAIM && scanner_last_move(scanner) &&
                            !adjoining(scanner, TOKEN_RESULT, scanner->at);
    if (word.token.kind == TOKEN_RESULT || board_mark) {
        return push_word(scanner, &word);
    }
    if (comment_is_prose(scanner)) {
        comment_read_prose(scanner);
    } else {
        movetext_open_variation(scanner);
    }
    return false;
}

/* A claim in words becomes a comment, which the judge checks. "White wins by checkmate" gives the
 * result as well. Returns whether the game has one now. */
static bool push_phrase(Scanner *scanner, uint32_t length, const Word *first) {
    const uint32_t start = scanner->at;
    scanner->at += length;
    scanner_push(scanner, start, (Token){.kind = TOKEN_COMMENT, .detail = COMMENT_BARE});
    return first->token.kind == TOKEN_RESULT && scanner->depth == 0 &&
           push_result(scanner, scanner->at, first->token);
}

/* The N of "Be2 N" is a novelty, and D a diagram. After a number, as in "2. N f3", neither is. */
static bool read_letter_glyph(Scanner *scanner, const Word *junk) {
    const uint32_t start = scanner->at;
    const char letter = scanner->text[start];
    const bool alone =
        junk->token.end == 1 || (junk->token.end == 2 && is_one_of(scanner->text[start + 1], ",."));
    if (!alone || !is_one_of(letter, "ND") || !follows_move(scanner)) {
        return false;
    }
    scanner->at++;
    scanner->record.has_fallbacks = true;
    scanner_push(scanner, start,
                 (Token){.kind = TOKEN_NAG, .value = letter == 'N' ? NAG_NOVELTY : NAG_DIAGRAM});
    return true;
}

static bool read_word(Scanner *scanner) {
    Word word = scanner_peek_word(scanner);
    const uint32_t phrase = phrase_claim_length(scanner, &word);
    if (phrase) {
        return push_phrase(scanner, phrase, &word);
    }
    if (word.token.kind == TOKEN_JUNK && !phrase_labelled_result(scanner, &word) &&
        (read_letter_glyph(scanner, &word) || sites_read_clock_line(scanner))) {
        return false;
    }
    return push_word(scanner, &word);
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
    case ')': movetext_close_variation(scanner); return false;
    default: return read_word(scanner);
    }
}

bool movetext_at_escape_line(const Scanner *scanner) {
    return scanner->text[scanner->at] == '%' && !scanner->record.from_table &&
           scanner_place(scanner, scanner->at) == LINE_START;
}

void movetext_read_part(Scanner *scanner, Slice text, bool quoted) {
    const uint32_t end = scanner->end;
    const bool starved = scanner->starved;
    scanner->at = scanner->cell_start = (uint32_t)(text.data - scanner->text);
    scanner->end = scanner->at + (uint32_t)text.length;
    scanner->token_flags = quoted ? TOKEN_QUOTED : 0;
    scanner->outer_depth = scanner->depth;
    while (!scanner_stopped(scanner) && scanner_skip_space(scanner)) {
        if (movetext_at_escape_line(scanner)) {
            comment_read_line(scanner, COMMENT_ESCAPE);
        } else {
            movetext_read_item(scanner);
        }
    }
    movetext_close_variations(scanner);
    scanner->outer_depth = 0;
    scanner->token_flags = 0;
    scanner->end = end;
    scanner->starved = starved;
}

/* A remark that names a board is about a move. */
static bool is_mere_comment(const Token *token) {
    return token->kind == TOKEN_COMMENT && !comment_names_board(token);
}

static void make_forfeit(Token *token, const Spelling *forfeit) {
    *token = (Token){token->start, token->end, TOKEN_RESULT, .detail = (uint8_t)forfeit->meaning,
                     .flags = RESULT_IS_FORFEIT | (token->flags & TOKEN_RAW)};
}

/* Under [Result "0-0"], the end of "3. Bg2 Bg7 0-0" is that result, and that of "4. 0-0" a move. */
static void settle_double_loss(Scanner *scanner) {
    const Record *const record = &scanner->record;
    uint32_t count = scanner_token_count(scanner);
    while (count > 0 && is_mere_comment(scanner_token(scanner, count - 1))) {
        count--;
    }
    if (count < 2 || !record->known_tags[TAG_RESULT] ||
        scanner_token(scanner, count - 2)->kind == TOKEN_NUMBER) {
        return;
    }
    Token *const last = scanner_token(scanner, count - 1);
    if (last->kind != TOKEN_MOVE || !(last->flags & SAYS_CASTLE_SHORT)) {
        return;
    }
    const Tag *const tag =
        &scanner->list->tags.items[scanner->first_tag + record->known_tags[TAG_RESULT] - 1];
    const Spelling *const forfeit = word_lookup(FORFEITS, token_text(record, last));
    if (forfeit && forfeit == word_lookup(FORFEITS, tag_raw_value(record, tag))) {
        make_forfeit(last, forfeit);
    }
}

void movetext_settle_forfeit(Scanner *scanner) {
    Token *only = NULL;
    settle_double_loss(scanner);
    if (scanner->plies > 1 || scanner->record.known_tags[TAG_FEN]) {
        return;
    }
    for (uint32_t i = 0; i < scanner_token_count(scanner); i++) {
        Token *const token = scanner_token(scanner, i);
        if (!is_mere_comment(token) && token->kind != TOKEN_RESULT && token->kind != TOKEN_NUMBER) {
            if (only) {
                return;
            }
            only = token;
        }
    }
    const Spelling *const forfeit =
        only ? word_lookup(FORFEITS, token_text(&scanner->record, only)) : NULL;
    if (forfeit) {
        make_forfeit(only, forfeit);
    }
}
