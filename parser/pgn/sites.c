/* Two sites put text into their games that is no PGN. Each piece is known by its exact shape, and
 * is kept as a comment. */
#include "parser/pgn/movetext.h"
#include "parser/record/listed_move.h"

/* The end of the date at `at`, such as "06/24/2012", or 0. A year has at most four digits,
 * since a move number may be joined to it. */
static uint32_t date_end(Scanner *scanner, uint32_t at) {
    enum { PARTS = 3, LONGEST_PART = 4 };
    uint32_t end = at;
    for (int part = 0; part < PARTS; part++) {
        if (part > 0 && !is_one_of(scanner_peek(scanner, end++), "/.-")) {
            return 0;
        }
        const uint32_t start = end;
        while (end - start < LONGEST_PART && is_digit(scanner_peek(scanner, end))) {
            end++;
        }
        if (end == start) {
            return 0;
        }
    }
    return end;
}

/* SchemingMind: "Clock started on 06/24/2012", anywhere among the moves. */
uint32_t sites_clock_line_end(Scanner *scanner, uint32_t at) {
    static const char *const WORDS[] = {"Clock", "started", "on"};
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        if (!slice_starts_with(scanner_rest(scanner, at), WORDS[i])) {
            return 0;
        }
        at = scanner_margin(scanner, at + (uint32_t)strlen(WORDS[i])).end;
    }
    return date_end(scanner, at);
}

/* After the number, the squares, and the pieces that appear and vanish, which have a '/'. */
static uint32_t listed_move_end(Scanner *scanner, uint32_t at) {
    Slice rest = scanner_rest(scanner, at);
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
uint32_t sites_move_list_end(Scanner *scanner, uint32_t at) {
    uint32_t end = 0;
    ListedMove move;
    while (listed_move_read(scanner_rest(scanner, at), &move)) {
        end = listed_move_end(scanner, at);
        at = scanner_margin(scanner, end).end;
    }
    return end;
}
