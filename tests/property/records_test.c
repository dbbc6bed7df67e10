/* What is written reads back, for seeded random games. */
#include "tests/support/games.h"
#include "tests/support/harness.h"

enum { GAMES = 60 };

static Buffer render(const Buffer *text, Format format, Rendering rendering) {
    return harness_render(buffer_slice(text), (Trial){.format = format, .rendering = rendering});
}

static void every_notation_and_letter_set_reads_back(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < LETTER_SET_COUNT * STYLE_COUNT * 2; seed++) {
        const ExportStyle style = {.notation = (NotationStyle)(seed % STYLE_COUNT),
                                   .letters = LETTER_SETS[seed / STYLE_COUNT % LETTER_SET_COUNT]};
        Buffer game = random_game(seed);
        Buffer verdict = render(&game, FORMAT_PGN, RENDER_STATUS);
        Buffer written = harness_render(buffer_slice(&game), (Trial){.style = style});
        assert_string_equal(buffer_text(&verdict), "v");
        harness_require_equal("the same game", render(&game, FORMAT_PGN, RENDER_PGN),
                              render(&written, FORMAT_PGN, RENDER_PGN));
        harness_require_equal("converting twice", written,
                              harness_render(buffer_slice(&written), (Trial){.style = style}));
        buffer_free(&verdict);
        buffer_free(&game);
    }
}

static void a_sheet_keeps_the_main_line_and_tags(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        Buffer game = random_game(seed);
        Buffer sheet = render(&game, FORMAT_PGN, RENDER_CSV);
        harness_require_equal("main line", render(&game, FORMAT_PGN, RENDER_MAIN_LINE),
                              render(&sheet, FORMAT_DETECT, RENDER_MAIN_LINE));
        harness_require_equal("tags", render(&game, FORMAT_PGN, RENDER_TAGS),
                              render(&sheet, FORMAT_TABLE, RENDER_TAGS));
        harness_require_equal("converting twice", sheet, render(&sheet, FORMAT_TABLE, RENDER_CSV));
        buffer_free(&game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_notation_and_letter_set_reads_back),
                                       cmocka_unit_test(a_sheet_keeps_the_main_line_and_tags)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
