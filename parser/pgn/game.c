/* The shape of a PGN game:
 *
 *     game = {tag | prose} movetext [result {remark on its line}] [sign-off]
 *
 * Any part may be missing, so a game also ends where the next one clearly starts. Prose between two
 * games is the title of the second, and prose after the last is its sign-off. */
#include "parser/pgn/phrases.h"
#include "parser/pgn/punctuation.h"
#include "parser/record/claim_text.h"

/* Whether a tag starts here, whether or not it can be read. */
static bool at_tag_opening(Scanner *scanner) {
    return scanner->text[scanner->at] == '[' && is_letter(scanner_peek(scanner, scanner->at + 1));
}

static void push_broken_tag(Scanner *scanner, uint32_t end) {
    const uint32_t start = scanner->at;
    scanner->at = end;
    scanner_count_ply(scanner, start);
    scanner_push(scanner, start, (Token){.kind = TOKEN_FAULT, .detail = FAULT_BROKEN_TAG});
}

/* A broken tag takes its line, unless a tag or the moves follow: [White Team "x"] [Black "Bo"]. */
static uint32_t broken_tag_end(Scanner *scanner) {
    const uint32_t stop =
        scanner->at + (uint32_t)text_find(scanner_rest(scanner, scanner->at), ']', '\n', '\n');
    if (scanner_peek(scanner, stop) == ']' && scanner_peek(scanner, stop + 1) == ' ' &&
        is_one_of(scanner_peek(scanner, stop + 2), "[1")) {
        return stop + 1;
    }
    return scanner_line_end(scanner, stop);
}

static void read_title(Scanner *scanner, TitlePlace place) {
    const uint32_t start = scanner->at;
    const Title title = title_peek(scanner, place);
    if (!title.broken_tag && title.end > start) {
        scanner->at = title.end;
        scanner_push(scanner, start, (Token){.kind = TOKEN_COMMENT, .detail = COMMENT_TITLE});
    } else if (title.broken_tag && place != TITLE_BELOW_GAME) { /* there it is the next game's */
        push_broken_tag(scanner, title.end);
    }
}

/* Reads a comment, remark or title; false if something else stands here. */
static bool read_prose_item(Scanner *scanner, TitlePlace place, bool titles_allowed) {
    const uint32_t start = scanner->at;
    const char c = scanner->text[start];
    if (raw_item_starts(scanner)) {
        return false;
    }
    if (c == '{' || c == ';') {
        movetext_read_item(scanner);
    } else if (movetext_at_escape_line(scanner)) {
        comment_read_line(scanner, COMMENT_ESCAPE);
    } else if (c == '(' && comment_is_prose(scanner)) {
        comment_read_prose(scanner);
    } else if (titles_allowed && c != '}' && !at_tag_opening(scanner)) {
        read_title(scanner, place);
    }
    return scanner->at > start;
}

/* Whether only white space and mail quoting lie between the last fence and the item here. */
static bool follows_fence(const Scanner *scanner) {
    if (!scanner->fence_end) {
        return false;
    }
    uint32_t at = scanner->at;
    while (at > scanner->fence_end && is_one_of(scanner->text[at - 1], " \t\n>")) {
        at--;
    }
    return at == scanner->fence_end;
}

static bool starts_block(const Scanner *scanner) {
    return scanner_place(scanner, scanner->at) != LINE_MIDDLE || follows_fence(scanner);
}

static bool at_first_move(Scanner *scanner) {
    const Token token = scanner_peek_word(scanner).token;
    const bool for_black = token.end > sizeof "1." - 1;
    return token.kind == TOKEN_NUMBER && token.value == 1 && !for_black;
}

/* Whether the item just read has lost its end, and so ran up to the next game. */
static bool ran_to_next_game(const Scanner *scanner) {
    const uint32_t count = scanner_token_count(scanner);
    const Token *const last = count ? scanner_token(scanner, count - 1) : NULL;
    return last && last->kind == TOKEN_COMMENT && last->flags & COMMENT_UNCLOSED;
}

/* Reads tags and prose up to the first move; false if the game ends before one. */
static bool read_header(Scanner *scanner) {
    bool prose_only_line = false;
    fast_tags_read(scanner);
    while (!scanner_stopped(scanner) && layout_skip(scanner)) {
        Tag tag;
        scanner_begin_item(scanner);
        if (scanner->text[scanner->at] == '[' && tag_read(scanner, scanner->at, &tag)) {
            if (scanner_has_tag(scanner, &tag) && scanner_follows_blank_line(scanner, tag.start)) {
                return false;
            }
            scanner_push_tag(scanner, &tag);
            scanner->at = tag.end;
            prose_only_line = false;
        } else if (at_tag_opening(scanner)) {
            push_broken_tag(scanner, broken_tag_end(scanner));
        } else if (is_digit(scanner->text[scanner->at]) || !punctuation_read_among_tags(scanner)) {
            prose_only_line |= starts_block(scanner);
            if (!read_prose_item(scanner,
                                 scanner_has_tags(scanner) ? TITLE_BELOW_TAGS : TITLE_ABOVE_GAME,
                                 prose_only_line)) {
                return true;
            }
            if (ran_to_next_game(scanner) && scanner_peek(scanner, scanner->at) == '1') {
                break;
            }
        }
    }
    scanner->record.ends_input = scanner->at == scanner->end;
    return false;
}

static bool at_next_tags(Scanner *scanner) {
    Tag tag;
    if (scanner->text[scanner->at] != '[') {
        return false;
    }
    return tag_read(scanner, scanner->at, &tag) ||
           (at_tag_opening(scanner) && scanner_follows_blank_line(scanner, scanner->at));
}

static bool read_prose_below_game(Scanner *scanner, bool own_line) {
    Tag tag;
    return !at_tag_opening(scanner) &&
           !(scanner->text[scanner->at] == '[' && tag_read(scanner, scanner->at, &tag)) &&
           read_prose_item(scanner, TITLE_BELOW_GAME, own_line);
}

/* A line that closes a bracket, or ends with the result "*", belongs to the moves above it. */
static bool closes_movetext(Scanner *scanner) {
    const uint32_t at = scanner->at;
    if (is_one_of(scanner->text[at], "{;%(")) {
        return false;
    }
    const uint32_t end = at + (uint32_t)text_find(scanner_rest(scanner, at), '\n', '{', '[');
    return is_one_of(scanner->text[at], ")}]") ||
           slice_ends_with_nocase(text_trim(scanner_slice(scanner, at, end)), " *");
}

typedef enum { GAME_IS_OPEN, GAME_IS_CLOSED } GameState;

/* Passes over prose; true if it is the last thing in the text. */
static bool read_prose_to_end(Scanner *scanner, GameState state) {
    bool only_prose = true;
    bool own_line = false;
    scanner->between_games = true;
    while (only_prose && !scanner_stopped(scanner) && layout_skip(scanner)) {
        own_line |= starts_block(scanner);
        only_prose = !(state == GAME_IS_OPEN && closes_movetext(scanner)) &&
                     read_prose_below_game(scanner, own_line);
    }
    scanner->between_games = false;
    return only_prose;
}

/* Among the moves a word that cannot be read is an error. It can start prose only after a break: a
 * blank line, a fence, or a new line after a mate or before "Best wishes". */
static bool could_start_prose(Scanner *scanner) {
    const uint32_t at = scanner->at;
    if (is_one_of(scanner->text[at], "{;($") || movetext_at_escape_line(scanner) ||
        !starts_block(scanner) || phrase_closes_game(scanner)) {
        return false;
    }
    const Slice rest = scanner_rest(scanner, at);
    const bool signature = slice_starts_with(rest, "-- \n") || slice_starts_with(rest, "--\n");
    const bool after_gap = scanner_follows_blank_line(scanner, at) || follows_fence(scanner);
    if (scanner_peek_word(scanner).token.kind != TOKEN_JUNK) {
        return signature && after_gap;
    }
    const Token *const move = scanner_last_move(scanner);
    return after_gap || (move && move->flags & SAYS_MATE) || word_starts_with(CLOSINGS, rest);
}

/* Whether prose here ends a game that has no result: it is either the game's sign-off, which is
 * read, or the title of the next. Prose with more moves below it is neither, and nor is any that
 * starts before `*searched`, which keeps the search linear. */
static bool ends_at_prose(Scanner *scanner, uint32_t *searched) {
    const Checkpoint start = scanner_checkpoint(scanner);
    if (start.at < *searched || !could_start_prose(scanner)) {
        return false;
    }
    if (read_prose_to_end(scanner, GAME_IS_OPEN)) {
        return true;
    }
    const bool heads_next_game =
        scanner->at > start.at && (at_next_tags(scanner) || at_first_move(scanner));
    *searched = scanner->at;
    scanner_rewind(scanner, start);
    return heads_next_game;
}

static bool at_next_fenced_game(Scanner *scanner, uint32_t plies_in_header) {
    return scanner->plies > plies_in_header && follows_fence(scanner) && at_first_move(scanner);
}

/* Returns whether the game has come to a close: a result, or vchess.club's second list. */
static bool read_moves(Scanner *scanner) {
    const uint32_t plies_in_header = scanner->plies; /* a broken tag counts as one */
    uint32_t searched = 0;
    scanner->in_moves = true;
    for (;;) {
        fast_lexer_read(scanner);
        const bool more = !scanner_stopped(scanner) && layout_skip(scanner);
        scanner_begin_item(scanner);
        if (more && scanner->text[scanner->at] == '{') {
            comment_read_braces(scanner);
        } else if (!more || at_next_tags(scanner) ||
                   at_next_fenced_game(scanner, plies_in_header) ||
                   ends_at_prose(scanner, &searched)) {
            return false;
        } else if (movetext_at_escape_line(scanner)) {
            comment_read_line(scanner, COMMENT_ESCAPE);
        } else if (sites_read_move_list(scanner) || movetext_read_item(scanner)) {
            return true;
        }
        if (ran_to_next_game(scanner)) {
            return false;
        }
    }
}

static bool starts_next_game(Scanner *scanner) {
    const char c = scanner->text[scanner->at];
    const TokenKind kind = (TokenKind)scanner_peek_word(scanner).token.kind;
    return c == '[' || kind == TOKEN_MOVE || kind == TOKEN_NUMBER || kind == TOKEN_GAP ||
           (c == '(' && kind != TOKEN_RESULT && !comment_is_prose(scanner));
}

/* Whether the line here is a result and nothing else. */
static bool at_lone_result(Scanner *scanner) {
    const Token token = scanner_peek_word(scanner).token;
    const uint32_t start = scanner->at;
    scanner->at += token.end;
    const bool alone = token.kind == TOKEN_RESULT && !scanner_skip_space_on_line(scanner) &&
                       !is_letter(scanner->text[start]);
    scanner->at = start;
    return alone;
}

/* Moves to a second result below the first, if there is one. "resigns" names no winner, so the
 * result that does may follow; and a result right below moves is not a game of its own. */
static bool find_second_result(Scanner *scanner) {
    const uint32_t start = scanner->at;
    const Token *const last = scanner_token(scanner, scanner_token_count(scanner) - 1);
    const bool resigned = last->kind == TOKEN_RESULT && last->detail == OUTCOME_RESIGNS;
    bool found = false;
    if (resigned) {
        found = layout_skip(scanner) && scanner_peek_word(scanner).token.kind == TOKEN_RESULT;
    } else if (scanner->plies && layout_skip(scanner)) {
        found = is_one_of(scanner->text[scanner->at], "01*\xc2") &&
                !scanner_follows_blank_line(scanner, scanner->at) && at_lone_result(scanner);
    }
    scanner->at = found ? scanner->at : start;
    return found;
}

/* Reads what follows the result on its line; false if the next game starts there. */
static bool read_rest_of_line(Scanner *scanner) {
    for (;;) {
        scanner->settled = !scanner->starved;
        scanner->settled_at = scanner_checkpoint(scanner);
        if (scanner_stopped(scanner) || !scanner_skip_space_on_line(scanner)) {
            return true;
        }
        scanner->settled = false;
        if (layout_skip_mark(scanner)) {
            if (follows_fence(scanner)) {
                return true; /* what follows a fence is prose, or another game */
            }
            continue;
        }
        if (starts_next_game(scanner)) {
            return false;
        }
        scanner_begin_item(scanner);
        movetext_read_item(scanner);
        if (ran_to_next_game(scanner)) {
            return false;
        }
    }
}

/* Whether the comment here, below a result, says how that game ended, as "{White mates}" does.
 * After a blank line, "{Mate in 2}" heads the next problem, and so does any comment right above it.
 */
static bool at_closing_claim(Scanner *scanner) {
    const uint32_t start = scanner->at;
    if (scanner->text[start] != '{') {
        return false;
    }
    const uint32_t end =
        start + 1 + (uint32_t)text_find(scanner_rest(scanner, start + 1), '{', '}', '}');
    const ClaimKind kind = claim_in_comment(NULL, scanner_slice(scanner, start + 1, end)).kind;
    if (scanner_peek(scanner, end) != '}' || kind == CLAIM_NONE) {
        return false;
    }
    scanner->at = end + 1;
    const bool stands_apart =
        !layout_skip(scanner) || scanner_follows_blank_line(scanner, scanner->at);
    scanner->at = start;
    return !scanner_follows_blank_line(scanner, start) ||
           (stands_apart && kind != CLAIM_FORCED_MATE);
}

/* Examples: "Checkmate" and "Result: 1-0" on the line below the result. */
static bool read_closing_line(Scanner *scanner) {
    const uint32_t start = scanner->at;
    Word result;
    if (!phrase_closes_game(scanner)) {
        return false;
    }
    if (phrase_labelled_result(scanner, &result)) {
        return !scanner_follows_blank_line(scanner, start); /* else it is a sign-off */
    }
    scanner->at = scanner_line_end(scanner, start);
    scanner_push(scanner, start, (Token){.kind = TOKEN_COMMENT, .detail = COMMENT_BARE});
    return true;
}

/* Moves on to a later line, if that still belongs to the game. */
static bool find_more_trailer(Scanner *scanner) {
    if (scanner_stopped(scanner) || follows_fence(scanner)) {
        return false;
    }
    return find_second_result(scanner) ||
           (layout_skip(scanner) && (sites_read_move_list(scanner) || at_closing_claim(scanner) ||
                                     read_closing_line(scanner)));
}

static void read_trailer(Scanner *scanner) {
    do {
        if (!read_rest_of_line(scanner)) {
            return;
        }
    } while (find_more_trailer(scanner));
    if (!read_prose_to_end(scanner, GAME_IS_CLOSED)) {
        scanner_rewind(scanner, scanner->settled_at);
        scanner_skip_space(scanner);
    }
}

static bool has_fault(const Scanner *scanner) {
    for (uint32_t i = 0; i < scanner_token_count(scanner); i++) {
        if (scanner_token(scanner, i)->kind == TOKEN_FAULT) {
            return true;
        }
    }
    return false;
}

bool pgn_read_game(Scanner *scanner) {
    const bool has_movetext = read_header(scanner);
    if (!has_movetext && !scanner_has_tags(scanner) && !has_fault(scanner)) {
        return false;
    }
    if (scanner->record.has_fallbacks && !scanner_stopped(scanner)) {
        labels_make_tags(scanner);
    }
    if (!has_movetext) {
        return true;
    }
    scanner->record.follows_result = scanner->first_place == LINE_MIDDLE && scanner->at == 0;
    if (read_moves(scanner)) {
        read_trailer(scanner);
    }
    movetext_close_variations(scanner);
    if (scanner->has_bare_number && !scanner_stopped(scanner)) {
        numbers_settle(scanner);
    }
    movetext_settle_forfeit(scanner);
    return true;
}
