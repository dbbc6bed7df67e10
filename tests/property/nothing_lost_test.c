/* The properties of tests/support/properties.h, on the corpus and on seeded damage to it. TEXTS and
 * FIRST_TEXT in the environment make a longer run, or another one. */
#include "tests/support/games.h"
#include "tests/support/properties.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

enum { USUAL_TEXTS = 6000, LONGEST_SAMPLE = 1500, MOST_SAMPLES = 400, MOST_SHOWN = 20 };

typedef struct {
    Buffer text;
    Format format;
} Sample;

static Sample samples[MOST_SAMPLES];
static size_t sample_count;

static Buffer whole_file(const char *path) {
    Buffer text = {0};
    char bytes[BUFSIZ];
    FILE *const file = fopen(path, "rb");
    assert_non_null(file);
    for (size_t count = 1; count > 0;) {
        count = fread(bytes, 1, sizeof bytes, file);
        buffer_add(&text, (Slice){bytes, count});
    }
    fclose(file);
    return text;
}

static void read_samples(const char *pattern, Format format) {
    glob_t files;
    assert_int_equal(glob(pattern, 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        Buffer text = whole_file(files.gl_pathv[i]);
        text.length = text.length < LONGEST_SAMPLE ? text.length : LONGEST_SAMPLE;
        assert_true(sample_count < MOST_SAMPLES);
        samples[sample_count++] = (Sample){text, format};
    }
    globfree(&files);
}

static int read_all_samples(void **state) {
    (void)state;
    read_samples("corpus/*/*.pgn", FORMAT_PGN);
    read_samples("corpus/*/*.csv", FORMAT_TABLE);
    read_samples("corpus/*.fen", FORMAT_EPD);
    read_samples("tests/released/1.1/*/*.pgn", FORMAT_PGN);
    read_samples("tests/released/1.1/*/*.csv", FORMAT_TABLE);
    read_samples("tests/fuzz/sheets/*", FORMAT_TABLE);
    read_samples("tests/fuzz/finds/*", FORMAT_PGN);
    read_samples("tests/fuzz/finds/*", FORMAT_TABLE);
    return 0;
}

static size_t count_failures(Slice text, Format format) {
    size_t failures = 0;
    for (Property property = 0; property < PROPERTY_COUNT; property++) {
        failures += !property_holds(property, text, format);
    }
    return failures;
}

static void samples_and_what_the_fuzzers_found_lose_nothing(void **state) {
    size_t failures = 0;
    (void)state;
    for (size_t i = 0; i < sample_count; i++) {
        failures += count_failures(buffer_slice(&samples[i].text), samples[i].format);
        failures += count_failures(buffer_slice(&samples[i].text), FORMAT_DETECT);
    }
    assert_int_equal(failures, 0);
}

static void the_library_reads_the_whole_corpus(void **state) {
    glob_t files;
    (void)state;
    assert_int_equal(glob("corpus/*.*", 0, NULL, &files), 0);
    assert_int_equal(glob("corpus/*/*.*", GLOB_APPEND, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        Buffer text = whole_file(files.gl_pathv[i]);
        assert_true(property_holds(LIBRARY_AGREES, buffer_slice(&text), FORMAT_DETECT));
        buffer_free(&text);
    }
    globfree(&files);
}

static Sample sample_in(Format format, uint64_t *seed) {
    const Sample *chosen = NULL;
    do {
        chosen = &samples[random_below(seed, sample_count)];
    } while ((chosen->format == FORMAT_TABLE) != (format == FORMAT_TABLE));
    Sample copy = {.format = chosen->format};
    buffer_add(&copy.text, buffer_slice(&chosen->text));
    return copy;
}

/* A game in older notations, with other spellings of them among its moves. */
static Buffer older_scraps(uint64_t seed, bool as_sheet) {
    /* clang-format off */
    static const char *const MOVES[][6] = {
        {"P-K4", "P-Q4", "B-K2", "PxP", "B-N5", "mate"},
        {"P - K 4", "P to Q4", "B - K 2", "P takes P", "B - Kt 5 mate", "Castles"},
        {"P e2-e4", "p d7-d5", "B f1-e2", "p D5-E4", "B E2-B5", "n G8-F6"},
        {"P-B4", "e5", "Ktf3", "Qf6", "P - B 3", "Q×Ktf3"},
        {"Kt-KB3", "P-K3", "Kt - K 5", "B-B4", "Kt x B P", "K R - Kt sq"},
    };
    static const char *const SCRAPS[] = {
        "P-B4", "N-B3", "P - B 4", "QxQ", "Q x Q", "PxN", "dxQ", "QxBf3", "DxS", "Rxd", "R1xN", "Kt",
        "P", "N", "K R", "x", "-", "to", "takes", "sq", "4", "2.", "(B3)", "(B)", "(Q)", "/A", "/B", "/1",
        "= Q", "queens", "P queens", "Castles", "Castles QR", "O - O", "ch", "dis ch", "dbl. ch.", "e.p.",
        "!", "R(B1)-Q1", "KtxP(B3)", "P E2-E4", "N g1-f3", "e4", "(", ")", "{note}", "1-0",
    };
    /* clang-format on */
    static const char *const SPACES[] = {" ", " ", " ", " ", " ", "  ", "\n", ""};
    const char *const *const moves = MOVES[random_below(&seed, COUNT_OF(MOVES))];
    Buffer text = {0};
    buffer_add_text(&text, as_sheet ? "No,White,Black" : "");
    for (unsigned ply = 0; ply < COUNT_OF(MOVES[0]); ply++) {
        if (ply % 2 == 0) {
            buffer_printf(&text, "\n%u.", 1 + ply / 2);
        }
        buffer_printf(&text, "%s%s", as_sheet ? "," : " ",
                      random_below(&seed, 12) ? moves[ply] : "");
        while (random_below(&seed, 6) == 0) {
            buffer_add_text(&text, SPACES[random_below(&seed, COUNT_OF(SPACES))]);
            buffer_add_text(&text, SCRAPS[random_below(&seed, COUNT_OF(SCRAPS))]);
        }
    }
    return text;
}

/* Half are sheets. Some are two texts in a row, to try the borders between games. */
static Sample damaged_text(uint64_t number) {
    uint64_t seed = number;
    Sample sample = {.format = number % 2 ? FORMAT_TABLE : FORMAT_PGN};
    for (uint32_t count = 1 + (random_below(&seed, 4) == 0); count > 0; count--) {
        const uint32_t kind = random_below(&seed, 16);
        Sample part = {.format = sample.format};
        if (kind == 0) {
            Buffer game = random_game(seed);
            const Rendering rendering = sample.format == FORMAT_TABLE ? RENDER_CSV : RENDER_PGN;
            part.text = harness_render(buffer_slice(&game), (Trial){.rendering = rendering});
            buffer_free(&game);
        } else if (kind < 8) {
            part.text = random_scraps(seed, sample.format == FORMAT_TABLE);
        } else {
            part = sample_in(sample.format, &seed);
        }
        buffer_add(&sample.text, buffer_slice(&part.text));
        buffer_add_text(&sample.text, count > 1 ? "\n\n" : "");
        sample.format = part.format;
        buffer_free(&part.text);
    }
    damage(&sample.text, seed);
    return sample;
}

static uint64_t number_from_environment(const char *name, uint64_t usual) {
    const char *const text = getenv(name);
    return text ? strtoull(text, NULL, 10) : usual;
}

static void damaged_texts_and_sheets_lose_nothing(void **state) {
    const uint64_t first = number_from_environment("FIRST_TEXT", 0);
    const uint64_t end = first + number_from_environment("TEXTS", USUAL_TEXTS);
    size_t failures = 0;
    (void)state;
    for (uint64_t number = first; number < end && failures < MOST_SHOWN; number++) {
        Sample sample = damaged_text(number);
        failures += count_failures(buffer_slice(&sample.text), sample.format);
        buffer_free(&sample.text);
    }
    assert_int_equal(failures, 0);
}

static void older_notations_lose_nothing(void **state) {
    const uint64_t first = number_from_environment("FIRST_TEXT", 0);
    const uint64_t end = first + number_from_environment("TEXTS", USUAL_TEXTS / 4);
    size_t failures = 0;
    (void)state;
    for (uint64_t number = first; number < end && failures < MOST_SHOWN; number++) {
        Buffer text = older_scraps(number, number % 2);
        if (number % 8 < 2) {
            damage(&text, number);
        }
        failures += count_failures(buffer_slice(&text), number % 2 ? FORMAT_TABLE : FORMAT_PGN);
        buffer_free(&text);
    }
    assert_int_equal(failures, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(samples_and_what_the_fuzzers_found_lose_nothing),
        cmocka_unit_test(the_library_reads_the_whole_corpus),
        cmocka_unit_test(older_notations_lose_nothing),
        cmocka_unit_test(damaged_texts_and_sheets_lose_nothing)};
    return cmocka_run_group_tests(tests, read_all_samples, NULL);
}
