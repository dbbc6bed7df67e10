/* Mail, fences, labels and sign-offs are told by looking ahead. So this reads seeded mixtures of
 * them whole and in small pieces, and requires the same games. */
#include "tests/support/games.h"
#include "tests/support/harness.h"

enum { TEXTS = 3000, MOST_SCRAPS = 12, FAST_LEXER_MARGIN = 100 };

/* clang-format off */
static const char *const SCRAPS[] = {
    "1. e4", "1. e4", "d5", "2. Be2", "Bb5#", "1-0", "*", "1/2", "- 0", "65", "1-", "E4", ",", "N",
    "(B)", ">", "> >", "[pgn]", "[/pgn]", "```", "```pgn", "`", "~~~", "White: Ada", "Result: 1-0",
    "[White \"Bo\"]", "Result \"1-0\"]", "[", "Best wishes", "--", "The game went", "Clock started",
    "Clock started on 6/24/2012", "1.w e2.e4", "wse4/wpe2", "{oops", "{White mates}", "}", "(", ")",
    "; 2. Ke5", "mate in 2", "resigns", "\xe2\x80\x8e", "Кf3",
};
/* clang-format on */

static Buffer random_text(uint64_t seed) {
    static const char *const SPACES[] = {" ", " ", "\n", "\n", "\n\n", "\n> ", ""};
    Buffer text = {0};
    for (size_t count = 1 + random_below(&seed, MOST_SCRAPS); count > 0; count--) {
        buffer_add_text(&text, SCRAPS[random_below(&seed, COUNT_OF(SCRAPS))]);
        buffer_add_text(&text, SPACES[random_below(&seed, COUNT_OF(SPACES))]);
    }
    buffer_add_repeated(&text, ' ', random_below(&seed, 2) ? FAST_LEXER_MARGIN : 0);
    return text;
}

static void the_size_of_the_pieces_does_not_matter(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < TEXTS; seed++) {
        Buffer text = random_text(seed);
        const Trial whole = {.format = FORMAT_PGN, .rendering = RENDER_DUMP};
        Trial in_pieces = whole;
        in_pieces.piece_size = 1 + seed % 23;
        harness_require_equal(buffer_text(&text), harness_render(buffer_slice(&text), whole),
                              harness_render(buffer_slice(&text), in_pieces));
        buffer_free(&text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_size_of_the_pieces_does_not_matter)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
