/* The items of movetext, wherever it stands: in a PGN game or in a cell of a table. The first
 * character tells a comment, a variation or a NAG; anything else is a word. Every item becomes a
 * token or joins the one before it, and what cannot be read becomes junk or a fault. */
#include "parser/pgn/movetext.h"

#include "parser/record/next_game.h"

static void push_junk(Scanner *scanner, uint32_t start) {
    Token *const earlier = scanner_adjoining(scanner, TOKEN_JUNK, start);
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

/* A variation that meets a result, a line end and "1." was left open, and the game is over. */
static bool next_game_follows(Scanner *scanner) {
    const Margin margin = scanner_margin(scanner, scanner->at);
    return margin.ends_line && text_starts_first_move(scanner_rest(scanner, margin.end));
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
            scanner_push_claim(scanner, start, word->token);
        }
        break;
    default:
        if (token_is_ply(&word->token)) {
            scanner_count_ply(scanner, start);
        }
        scanner->needs_count |= token_is_bare_number(&word->token);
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
    return scanner_adjoining(scanner, TOKEN_MOVE, at) ||
           ((scanner_adjoining(scanner, TOKEN_NAG, at) ||
             scanner_adjoining(scanner, TOKEN_CLAIM, at)) &&
            scanner_last_move(scanner));
}

static bool read_comment(Scanner *scanner) {
    const Comment comment = comment_at(scanner, scanner->at);
    if (comment.end) {
        comment_push(scanner, comment, true);
    }
    return comment.end != 0;
}

/* A parenthesis opens a result, "(1-0)", a board mark, "e4 (B)", a remark or a variation. */
static bool read_parenthesis(Scanner *scanner) {
    const Word word = scanner_word(scanner, scanner->at);
    const bool board_mark = word.token.kind == TOKEN_CLAIM && scanner_last_move(scanner) &&
                            !scanner_adjoining(scanner, TOKEN_RESULT, scanner->at);
    if (word.token.kind == TOKEN_RESULT || board_mark) {
        return push_word(scanner, &word);
    }
    if (!read_comment(scanner)) {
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

/* Whether the line's last ply or number leaves room for a move, rather than for its glyph. */
static bool move_is_due(const Scanner *scanner) {
    for (uint32_t count = scanner_token_count(scanner); count > 0; count--) {
        const Token *const last = scanner_token(scanner, count - 1);
        if (last->end < scanner->cell_start) {
            break;
        }
        if (last->kind != TOKEN_COMMENT) {
            return last->kind == TOKEN_NUMBER || last->kind == TOKEN_GAP ||
                   token_is_query(&scanner->record, last);
        }
    }
    return true;
}

/* A scanner writes "?" or "??" for a move that it cannot read. Right after a move they are its
 * glyph, unless the next number shows that a move is missing. */
static void settle_query(Scanner *scanner, Token *word) {
    const Token placed = {scanner->at, scanner->at + word->end, word->kind, .value = word->value};
    if (token_is_query(&scanner->record, &placed)) {
        scanner->needs_count = true;
        if (move_is_due(scanner)) {
            *word = (Token){.end = word->end, .kind = TOKEN_GAP};
        }
    }
}

/* Keeps the text up to `end` as a comment; false if `end` is 0. */
static bool push_site_text(Scanner *scanner, uint32_t end, uint16_t flags) {
    const uint32_t start = scanner->at;
    if (end) {
        scanner->at = end;
        scanner_push(scanner, start,
                     (Token){.kind = TOKEN_COMMENT, .detail = COMMENT_BARE, .flags = flags});
    }
    return end != 0;
}

/* The N of "1. e2-e4 N e7-e5" is a novelty, unless the move before it had its piece apart too. */
static bool starts_with_novelty(Scanner *scanner, const Word *word) {
    if (!word->piece_stands_apart || scanner->text[scanner->at] != 'N' || !follows_move(scanner)) {
        return false;
    }
    const Slice earlier = token_text(&scanner->record, scanner_last_move(scanner));
    return !word_read(earlier, false).piece_stands_apart;
}

static bool read_word(Scanner *scanner) {
    const uint32_t at = scanner->at;
    Word word = scanner_word(scanner, at);
    if (starts_with_novelty(scanner, &word)) {
        word = (Word){.token = {.end = 1, .kind = TOKEN_JUNK}};
    }
    const uint32_t phrase = phrase_claim_length(scanner, at, &word);
    if (phrase) {
        return push_phrase(scanner, phrase, &word);
    }
    if (word.token.kind == TOKEN_NUMBER && !scanner->record.in_parts &&
        push_site_text(scanner, sites_move_list_end(scanner, at), COMMENT_LISTS_MOVES)) {
        return true;
    }
    if (word.token.kind == TOKEN_JUNK && !phrase_labelled_result(scanner, at, &word) &&
        (read_letter_glyph(scanner, &word) ||
         push_site_text(scanner, sites_clock_line_end(scanner, at), 0))) {
        return false;
    }
    settle_query(scanner, &word.token);
    return push_word(scanner, &word);
}

bool movetext_read_item(Scanner *scanner) {
    switch (scanner->text[scanner->at]) {
    case '{':
    case ';':
    case '%': return !raw_item_read(scanner) && !read_comment(scanner) && read_word(scanner);
    case '}': push_fault(scanner, FAULT_STRAY_BRACE, scanner->at + 1); return false;
    case '[':
    case ']': read_stray_bracket(scanner); return false;
    case '$': read_nag(scanner); return false;
    case '(': return read_parenthesis(scanner);
    case ')': movetext_close_variation(scanner); return false;
    default: return read_word(scanner);
    }
}

void movetext_read_part(Scanner *scanner, Slice text, bool quoted) {
    const uint32_t end = scanner->end;
    const bool starved = scanner->starved;
    scanner->at = scanner->cell_start = (uint32_t)(text.data - scanner->text);
    scanner->end = scanner->at + (uint32_t)text.length;
    scanner->token_flags = quoted ? TOKEN_QUOTED : 0;
    scanner->outer_depth = scanner->depth;
    while (!scanner_stopped(scanner) && scanner_skip_space(scanner)) {
        movetext_read_item(scanner);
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
