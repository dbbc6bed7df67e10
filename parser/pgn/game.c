/* The shape of a PGN game: what stands above its moves, the moves, and what trails its result. */
#include "parser/pgn/scanner.h"

static bool at_escape_line(const Scanner *scanner) {
    return scanner->text[scanner->at] == '%' && scanner_place(scanner, scanner->at) == LINE_START;
}

/* Reads a comment, remark or title; false if something else stands here. */
static bool read_prose_item(Scanner *scanner, TitlePlace place, bool titles_allowed) {
    const uint32_t start = scanner->at;
    const char c = scanner->text[start];
    if (c == '{' || c == ';') {
        movetext_read_item(scanner);
    } else if (at_escape_line(scanner)) {
        comment_read_line(scanner, COMMENT_ESCAPE);
    } else if (c == '(' && comment_is_prose(scanner)) {
        comment_read_prose(scanner);
    } else if (titles_allowed && c != '}' &&
               (c != '[' || !is_letter(scanner_peek(scanner, start + 1)))) {
        scanner->at = title_end(scanner, start, place);
        if (scanner->at > start) {
            scanner_push(scanner, start, (Token){.kind = TOKEN_COMMENT, .detail = COMMENT_TITLE});
        }
    }
    return scanner->at > start;
}

/* Whether a tag starts here, whether or not it can be read. */
static bool at_tag_opening(Scanner *scanner) {
    return scanner->text[scanner->at] == '[' && is_letter(scanner_peek(scanner, scanner->at + 1));
}

static void read_broken_tag(Scanner *scanner) {
    const uint32_t start = scanner->at;
    scanner->at = scanner_line_end(scanner, start);
    scanner_count_ply(scanner, start);
    scanner_push(scanner, start, (Token){.kind = TOKEN_FAULT, .detail = FAULT_BROKEN_TAG});
}

/* Reads tags and prose up to the first move; false if the game ends before one. */
static bool read_header(Scanner *scanner) {
    bool prose_only_line = false;
    tag_read_roster(scanner);
    while (!scanner_stopped(scanner) && scanner_skip_space(scanner)) {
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
            read_broken_tag(scanner);
        } else {
            prose_only_line |= scanner_place(scanner, scanner->at) != LINE_MIDDLE;
            if (!read_prose_item(scanner,
                                 scanner_has_tags(scanner) ? TITLE_BELOW_TAGS : TITLE_ABOVE_GAME,
                                 prose_only_line)) {
                return true;
            }
        }
    }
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

static bool read_prose_below_game(Scanner *scanner) {
    Tag tag;
    const bool own_line = scanner_place(scanner, scanner->at) != LINE_MIDDLE;
    return !at_tag_opening(scanner) &&
           !(scanner->text[scanner->at] == '[' && tag_read(scanner, scanner->at, &tag)) &&
           read_prose_item(scanner, TITLE_BELOW_GAME, own_line);
}

/* Passes over prose; true if it is the last thing in the text. */
static bool read_prose_to_end(Scanner *scanner) {
    bool only_prose = true;
    scanner->between_games = true;
    while (only_prose && !scanner_stopped(scanner) && scanner_skip_space(scanner)) {
        only_prose = read_prose_below_game(scanner);
    }
    scanner->between_games = false;
    return only_prose;
}

/* After a game that has no result: whether the paragraph here is the title of the next. */
static bool at_next_title(Scanner *scanner, uint32_t *known_not_before) {
    const Checkpoint start = scanner_checkpoint(scanner);
    if (start.at < *known_not_before || is_one_of(scanner->text[start.at], "{;($") ||
        !scanner_follows_blank_line(scanner, start.at) ||
        movetext_peek_word(scanner).token.kind != TOKEN_JUNK) {
        return false;
    }
    const bool is_title =
        !read_prose_to_end(scanner) && scanner->at > start.at && at_next_tags(scanner);
    *known_not_before = scanner->at;
    scanner_rewind(scanner, start);
    return is_title;
}

/* True if the moves ended with a result. */
static bool read_moves(Scanner *scanner) {
    uint32_t no_title_before = 0;
    scanner->in_moves = true;
    for (;;) {
        fast_lexer_read(scanner);
        const bool more = !scanner_stopped(scanner) && scanner_skip_space(scanner);
        scanner_begin_item(scanner);
        if (more && scanner->text[scanner->at] == '{') {
            comment_read_braces(scanner);
        } else if (!more || at_next_tags(scanner) || at_next_title(scanner, &no_title_before)) {
            return false;
        } else if (at_escape_line(scanner)) {
            comment_read_line(scanner, COMMENT_ESCAPE);
        } else if (movetext_read_item(scanner)) {
            return true;
        }
    }
}

static bool starts_next_game(Scanner *scanner) {
    const char c = scanner->text[scanner->at];
    const TokenKind kind = (TokenKind)movetext_peek_word(scanner).token.kind;
    return c == '[' || kind == TOKEN_MOVE || kind == TOKEN_NUMBER || kind == TOKEN_GAP ||
           (c == '(' && kind != TOKEN_RESULT && !comment_is_prose(scanner));
}

/* "resigns" names no winner, so the result that does may follow on the next line. */
static void read_result_after_resignation(Scanner *scanner) {
    const Checkpoint start = scanner_checkpoint(scanner);
    const Token *const last = scanner_token(scanner, scanner_token_count(scanner) - 1);
    const bool resigned = last->kind == TOKEN_RESULT && last->detail == OUTCOME_RESIGNS;
    if (!resigned || !scanner_skip_space(scanner) ||
        movetext_peek_word(scanner).token.kind != TOKEN_RESULT) {
        scanner->at = start.at;
    }
}

static void read_trailer(Scanner *scanner) {
    if (!scanner_stopped(scanner)) {
        read_result_after_resignation(scanner);
    }
    for (;;) {
        scanner->settled = !scanner->starved;
        scanner->settled_at = scanner_checkpoint(scanner);
        if (scanner_stopped(scanner) || !scanner_skip_space_on_line(scanner)) {
            break;
        }
        scanner->settled = false;
        if (starts_next_game(scanner)) {
            return;
        }
        scanner_begin_item(scanner);
        movetext_read_item(scanner);
        if (!scanner_stopped(scanner) &&
            scanner_token(scanner, scanner_token_count(scanner) - 1)->flags & TOKEN_UNCLOSED) {
            return;
        }
    }
    if (!read_prose_to_end(scanner)) {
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
    if (!read_header(scanner)) {
        return scanner_has_tags(scanner) || has_fault(scanner);
    }
    if (read_moves(scanner)) {
        read_trailer(scanner);
    }
    movetext_close_variations(scanner);
    movetext_settle_forfeit(scanner);
    return true;
}
