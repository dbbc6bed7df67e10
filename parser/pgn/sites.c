/* Two sites put text into their games that is no PGN. Each piece is known by its exact shape, and
 * is kept as a comment. */
#include "parser/pgn/scanner.h"
#include "parser/record/listed_move.h"

/* The end of the date at `at`, such as "06/24/2012", or `at` if there is none. A year has at most
 * four digits, since a move number may be joined to it. */
static uint32_t date_end(Scanner *scanner, uint32_t at) {
    enum { PARTS = 3, LONGEST_PART = 4 };
    uint32_t end = at;
    for (int part = 0; part < PARTS; part++) {
        if (part > 0 && !is_one_of(scanner_peek(scanner, end++), "/.-")) {
            return at;
        }
        const uint32_t start = end;
        while (end - start < LONGEST_PART && is_digit(scanner_peek(scanner, end))) {
            end++;
        }
        if (end == start) {
            return at;
        }
    }
    return end;
}

/* SchemingMind: "Clock started on 06/24/2012", anywhere among the moves. */
bool sites_read_clock_line(Scanner *scanner) {
    static const char *const WORDS[] = {"Clock", "started", "on"};
    const uint32_t start = scanner->at;
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        const Slice rest = scanner_rest(scanner, scanner->at);
        if (!slice_starts_with(rest, WORDS[i])) {
            scanner->starved |= i > 0 && rest.length < strlen(WORDS[i]);
            scanner->at = start;
            return false;
        }
        scanner->at += (uint32_t)strlen(WORDS[i]);
        layout_skip(scanner);
    }
    const uint32_t end = date_end(scanner, scanner->at);
    if (end == scanner->at) {
        scanner->at = start;
        return false;
    }
    scanner->at = end;
    scanner_push(scanner, start, (Token){.kind = TOKEN_COMMENT, .detail = COMMENT_BARE});
    return true;
}

static bool at_listed_move(Scanner *scanner) {
    ListedMove move;
    const Slice rest = scanner_rest(scanner, scanner->at);
    scanner->starved |=
        rest.length < sizeof "1000.w e2.e4" && text_find_char(rest, '\n') == rest.length;
    return listed_move_read(rest, &move);
}

/* After the number, the squares, and the pieces that appear and vanish, which have a '/'. */
static uint32_t listed_move_end(Scanner *scanner) {
    Slice rest = scanner_rest(scanner, scanner->at);
    text_next_word(&rest);
    text_next_word(&rest);
    Slice after = rest;
    const Slice pieces = text_next_word(&after);
    const bool has_pieces = pieces.length && pieces.data == rest.data + 1 && rest.data[0] == ' ' &&
                            is_one_of(pieces.data[0], "wb") &&
                            text_find_char(pieces, '/') < pieces.length;
    scanner->starved |= after.length == 0;
    return scanner->end - (uint32_t)(has_pieces ? after.length : rest.length);
}

/* vchess.club: the game once more, with a line for each move. The judge compares the two. */
bool sites_read_move_list(Scanner *scanner) {
    const uint32_t start = scanner->at;
    uint32_t end = start;
    if (!is_digit(scanner->text[start]) || !at_listed_move(scanner)) {
        return false;
    }
    while (layout_skip(scanner) && at_listed_move(scanner)) {
        end = scanner->at = listed_move_end(scanner);
    }
    scanner->at = end;
    if (end > start) {
        scanner_push(
            scanner, start,
            (Token){.kind = TOKEN_COMMENT, .detail = COMMENT_BARE, .flags = COMMENT_LISTS_MOVES});
    }
    return end > start;
}
