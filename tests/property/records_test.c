/* What is written reads back, for seeded random games. */
#include "tests/support/games.h"
#include "tests/support/harness.h"

#include <glob.h>
#include <stdio.h>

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

static void damaged_games_keep_their_verdicts(void **state) {
    static const char DAMAGE[] = "(){}[]\"x+#9 \n;$-";
    (void)state;
    for (uint64_t game = 0; game < GAMES; game++) {
        uint64_t seed = game;
        Buffer text = random_game(seed);
        harness_require_round_trips(buffer_slice(&text), FORMAT_PGN);
        text.data[random_below(&seed, text.length)] =
            DAMAGE[random_below(&seed, sizeof DAMAGE - 1)];
        harness_require_round_trips(buffer_slice(&text), FORMAT_PGN);
        buffer_free(&text);
    }
}

static void scraps_keep_their_verdicts(void **state) {
    enum { TEXTS = 5000 };
    (void)state;
    for (uint64_t seed = 0; seed < TEXTS; seed++) {
        const bool as_sheet = seed % 2;
        Buffer text = random_scraps(seed, as_sheet);
        harness_require_round_trips(buffer_slice(&text), as_sheet ? FORMAT_TABLE : FORMAT_PGN);
        buffer_free(&text);
    }
}

static void what_the_fuzzers_found_stays_fixed(void **state) {
    glob_t finds;
    (void)state;
    assert_int_equal(glob("tests/fuzz/finds/*", 0, NULL, &finds), 0);
    for (size_t i = 0; i < finds.gl_pathc; i++) {
        char bytes[1024];
        FILE *const file = fopen(finds.gl_pathv[i], "rb");
        assert_non_null(file);
        const Slice input = {bytes, fread(bytes, 1, sizeof bytes, file)};
        fclose(file);
        for (Format format = FORMAT_DETECT; format <= FORMAT_TABLE; format++) {
            harness_require_round_trips(input, format);
        }
    }
    globfree(&finds);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_notation_and_letter_set_reads_back),
                                       cmocka_unit_test(a_sheet_keeps_the_main_line_and_tags),
                                       cmocka_unit_test(damaged_games_keep_their_verdicts),
                                       cmocka_unit_test(scraps_keep_their_verdicts),
                                       cmocka_unit_test(what_the_fuzzers_found_stays_fixed)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
