/* No silent misread. Each trial writes a file of sound games, and lets one ordinary accident happen
 * to it. The file must then read as the same games, or draw an error or a warning; and converting
 * it must lose no word. Accidents that leave another sound file, such as a changed name, are left
 * out, since nothing could tell them. */
#include "parser/text/text.h"
#include "rules/core/san.h"
#include "rules/verdict/codes.h"
#include "tests/support/games.h"
#include "tests/support/harness.h"

#include <stdio.h>
#include <stdlib.h>

enum { DEFAULT_TRIALS = 600, GAMES_IN_A_FILE = 3 };

/* What each byte of a sound file belongs to. */
enum {
    PART_TAG = 't',
    PART_CHECKED_NAME = 'n', /* of a tag that is checked */
    PART_TAG_WORD = 'w',
    PART_MOVES = 'm',
    PART_REMARK = 'r',
    PART_GAP = ' '
};

typedef struct {
    Buffer text;
    Buffer parts;
    bool has_tags;
    uint64_t seed;
} Sample;

static bool one_in(Sample *sample, size_t chances) {
    return random_below(&sample->seed, chances) == 0;
}

static void add(Sample *sample, char part, const char *text) {
    buffer_add_text(&sample->text, text);
    buffer_add_repeated(&sample->parts, part, strlen(text));
}

static void add_tag(Sample *sample, const char *name, const char *value, const char *after) {
    add(sample, PART_TAG, "[");
    add(sample, strcmp(name, "Result") == 0 ? PART_CHECKED_NAME : PART_TAG_WORD, name);
    add(sample, PART_TAG, " \"");
    add(sample, PART_TAG_WORD, value);
    add(sample, PART_TAG, "\"]");
    add(sample, PART_TAG, after);
}

static void add_move(Sample *sample, const Position *pos, Move move, bool needs_number) {
    char number[16];
    snprintf(number, sizeof number, "%u%s ", pos->fullmove, pos->turn == WHITE ? "." : "...");
    add(sample, PART_MOVES, pos->turn == WHITE || needs_number ? number : "");
    add(sample, PART_MOVES, san_of(pos, move).text);
}

static Move random_move(Sample *sample, const MoveList *moves) {
    return moves->moves[random_below(&sample->seed, moves->count)];
}

/* One move, or two. */
static void add_variation(Sample *sample, const Position *before, const MoveList *moves) {
    const Move first = random_move(sample, moves);
    Position after;
    MoveList replies;
    move_play(before, first, &after);
    movegen_legal(&after, &replies);
    add(sample, PART_MOVES, " (");
    add_move(sample, before, first, true);
    if (replies.count && one_in(sample, 2)) {
        add(sample, PART_MOVES, " ");
        add_move(sample, &after, random_move(sample, &replies), false);
    }
    add(sample, PART_MOVES, ")");
}

/* Returns whether it added any. */
static bool add_remark(Sample *sample, const Position *before, const MoveList *moves) {
    switch (random_below(&sample->seed, 12)) {
    case 0:
        add(sample, PART_MOVES, " {");
        add(sample, PART_REMARK, "quiet but strong");
        add(sample, PART_MOVES, "}");
        return true;
    case 1:
        add(sample, PART_MOVES, " ;");
        add(sample, PART_REMARK, " played quickly");
        add(sample, PART_MOVES, "\n");
        return true;
    case 2:
    case 3: add_variation(sample, before, moves); return true;
    default: return false;
    }
}

static void add_game(Sample *sample) {
    static const char *const RESULTS[] = {"1-0", "0-1", "1/2-1/2", "*"};
    const char *const result = RESULTS[random_below(&sample->seed, COUNT_OF(RESULTS))];
    if (sample->has_tags) {
        const char *const between = one_in(sample, 4) ? " " : "\n";
        add_tag(sample, "Event", "Club night", between);
        add_tag(sample, "White", "Ada Example", between);
        add_tag(sample, "Result", result, "\n\n");
    }
    Position pos = position_of("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", EP_NONE);
    bool needs_number = false;
    for (uint32_t plies = 1 + random_below(&sample->seed, 14); plies > 0; plies--) {
        MoveList moves;
        movegen_legal(&pos, &moves);
        const Move move = random_move(sample, &moves);
        if (san_facts(&pos, move) & FACT_MATE) {
            break;
        }
        add_move(sample, &pos, move, needs_number);
        needs_number = add_remark(sample, &pos, &moves);
        add(sample, PART_MOVES, one_in(sample, 6) ? "\n" : " ");
        move_play(&pos, move, &pos);
    }
    add(sample, PART_MOVES, result);
    add(sample, PART_GAP, "\n\n");
}

/* A random place whose part is one of `parts`, and whose character is one of `characters` unless
 * that is NULL. The length of the text if there is none. */
static size_t random_place(Sample *sample, const char *parts, const char *characters) {
    const size_t length = sample->text.length;
    for (size_t tries = 0; tries < 8 * length; tries++) {
        const size_t at = random_below(&sample->seed, length);
        if (is_one_of(sample->parts.data[at], parts) &&
            (!characters || is_one_of(sample->text.data[at], characters))) {
            return at;
        }
    }
    return length;
}

static void lose_one_of(Sample *sample, const char *characters) {
    const size_t at = random_place(sample, "tm ", characters);
    if (at < sample->text.length) {
        memmove(sample->text.data + at, sample->text.data + at + 1, --sample->text.length - at);
    }
}

static void lose_bracket(Sample *sample) {
    lose_one_of(sample, "[]()");
}

static void lose_quote(Sample *sample) {
    lose_one_of(sample, "\"");
}

static void lose_brace(Sample *sample) {
    lose_one_of(sample, "{}");
}

static void lose_line_break(Sample *sample) {
    const size_t at = random_place(sample, "tm ", "\n");
    if (one_in(sample, 2)) {
        sample->text.data[at] = ' ';
    } else {
        lose_one_of(sample, "\n");
    }
}

/* Only tags promise a result, so only then can a cut be told from a short game. */
static void cut(Sample *sample) {
    const size_t at = random_place(sample, "tnwmr", NULL);
    const bool is_whole = at + 1 == sample->text.length || sample->parts.data[at + 1] == PART_GAP;
    const bool leaves_draw = at >= 2 && memcmp(sample->text.data + at - 2, "1/2", 3) == 0;
    if (sample->has_tags && !is_whole && !leaves_draw) {
        sample->text.length = at + 1;
    }
}

/* From a place among the moves to the end of its word, its line or its game. */
static void write_capitals(Sample *sample) {
    static const char *const ENDS[] = {" \n", "\n", ""};
    const char *const ends = ENDS[random_below(&sample->seed, COUNT_OF(ENDS))];
    size_t at = random_place(sample, "m", NULL);
    if (one_in(sample, 2)) {
        while (at > 0 && is_one_of(sample->parts.data[at - 1], "mr")) {
            at--;
        }
    }
    for (; sample->parts.data[at] != PART_GAP && !is_one_of(sample->text.data[at], ends); at++) {
        sample->text.data[at] = to_upper(sample->text.data[at]);
    }
}

static void scan_digits(Sample *sample) {
    static const char LETTERS[] = "abcegB";
    static const char DIGITS[] = "260698";
    const size_t at = random_place(sample, "m", LETTERS);
    /* "Nbd7" may be the same move as "N6d7", or another sound one. */
    const bool picks_piece = at > 0 && at + 1 < sample->text.length &&
                             is_upper(sample->text.data[at - 1]) &&
                             is_letter(sample->text.data[at + 1]);
    if (at < sample->text.length && !picks_piece) {
        sample->text.data[at] = DIGITS[strchr(LETTERS, sample->text.data[at]) - LETTERS];
    }
}

static void scan_letters(Sample *sample) {
    static const char DIGITS[] = "1258";
    static const char LETTERS[] = "lZSB";
    const size_t at = random_place(sample, "m", DIGITS);
    if (at < sample->text.length) {
        sample->text.data[at] = LETTERS[strchr(DIGITS, sample->text.data[at]) - DIGITS];
    }
}

static void insert_after(Sample *sample, size_t place, const char *marks) {
    const size_t at = place + 1;
    if (place < sample->text.length) {
        buffer_add_char(&sample->text, ' ');
        memmove(sample->text.data + at + 1, sample->text.data + at, sample->text.length - 1 - at);
        sample->text.data[at] = marks[random_below(&sample->seed, strlen(marks))];
    }
}

/* It follows a character of the moves, since a ';' before a game is how people put one aside. The
 * same goes for a variation that ends its line. */
static void add_punctuation(Sample *sample) {
    static const char MARKS[] = ";.,:-*%'\"`>(){}[]";
    const size_t at = random_place(sample, "m", NULL);
    const Slice rest = text_trim(slice_from(buffer_slice(&sample->text), at + 1));
    const bool ends_line =
        slice_starts_with(rest, "(") && text_find_char(rest, '\n') == text_find_char(rest, ')') + 1;
    insert_after(sample, at, ends_line ? MARKS + 1 : MARKS);
}

static void add_punctuation_after_tag(Sample *sample) {
    insert_after(sample, random_place(sample, "t", "]"), ".,;:-*%'\"`>(){}[]!?=+#~/");
}

static void add_punctuation_to_name(Sample *sample) {
    insert_after(sample, random_place(sample, "n", NULL), ".,;:-*%'\"`>(){}[]!?=+#~/_");
}

static Buffer render(Slice text, Rendering rendering) {
    return harness_render(text, (Trial){.format = FORMAT_PGN, .rendering = rendering});
}

/* Those of variations too. */
static size_t count_moves(Slice text) {
    Buffer dump = render(text, RENDER_DUMP);
    size_t count = 0;
    for (const char *at = strstr(buffer_text(&dump), "uci"); at; at = strstr(at + 1, "uci")) {
        count++;
    }
    buffer_free(&dump);
    return count;
}

/* The tags, the positions of the main line and the result of every game, and a mark for each move.
 */
static Buffer reading_of(Slice text) {
    Buffer reading = render(text, RENDER_TAGS);
    Buffer lines = render(text, RENDER_MAIN_LINE);
    buffer_add(&reading, buffer_slice(&lines));
    buffer_add_repeated(&reading, '.', count_moves(text));
    buffer_free(&lines);
    return reading;
}

/* A file in which no game is found is an error too, though no game's. */
static bool is_flagged(Slice text) {
    Buffer codes = render(text, RENDER_CODES);
    Buffer games = render(text, RENDER_STATUS);
    bool flagged = games.length == 0;
    for (size_t i = 0; i < codes.length; i++) {
        flagged |= CODES[(int)codes.data[i]].severity != SEVERITY_NOTE;
    }
    buffer_free(&codes);
    buffer_free(&games);
    return flagged;
}

/* Removes the next run of letters and digits from `text`. */
static Slice next_word(Slice *text) {
    while (text->length && !is_letter(text->data[0]) && !is_digit(text->data[0])) {
        *text = slice_from(*text, 1);
    }
    Slice word = {text->data, 0};
    while (text->length && (is_letter(text->data[0]) || is_digit(text->data[0]))) {
        *text = slice_from(*text, 1);
        word.length++;
    }
    return word;
}

/* Moves may be respelled and numbers set right, so this asks only for words that are neither:
 * prose, and the digits that a scanner has made of a move. */
static bool must_be_kept(Slice word, Slice after) {
    uint64_t number = 0;
    if (slice_is_number(word, &number)) {
        return word.length == 2 && number > 20 && !slice_starts_with(after, ".");
    }
    return !text_has_coordinate(word) && word.length > 3;
}

static bool convert_keeps_words(Slice text) {
    Buffer written = render(text, RENDER_PGN);
    Buffer wanted = {0};
    bool kept = true;
    for (Slice word = next_word(&text); word.length && written.length; word = next_word(&text)) {
        buffer_add(buffer_cleared(&wanted), word);
        kept &= !must_be_kept(word, text) ||
                slice_contains_nocase(buffer_slice(&written), buffer_text(&wanted));
    }
    buffer_free(&written);
    buffer_free(&wanted);
    return kept;
}

typedef void Accident(Sample *sample);

/* Returns whether all is well, and shows the file if not. */
static bool survives(Accident *accident, uint64_t seed, size_t *flagged) {
    Sample sample = {.seed = seed, .has_tags = seed % 2};
    for (int game = 0; game < GAMES_IN_A_FILE; game++) {
        add_game(&sample);
    }
    assert_false(is_flagged(buffer_slice(&sample.text)));
    Buffer before = reading_of(buffer_slice(&sample.text));
    accident(&sample);
    const Slice text = buffer_slice(&sample.text);
    Buffer after = reading_of(text);
    const bool noticed = is_flagged(text);
    const bool misread = !noticed && !slice_equal(buffer_slice(&before), buffer_slice(&after));
    const bool kept = convert_keeps_words(text);
    if (misread || !kept) {
        fprintf(stderr, "--- %s:\n%s\n", misread ? "misread in silence" : "convert loses a word",
                buffer_text(&sample.text));
    }
    *flagged += noticed;
    buffer_free(&before);
    buffer_free(&after);
    buffer_free(&sample.text);
    buffer_free(&sample.parts);
    return !misread && kept;
}

/* TRIALS in the environment asks for a longer run. */
static void run_trials(Accident *accident) {
    const char *const asked = getenv("TRIALS");
    const uint64_t trials = asked ? strtoull(asked, NULL, 10) : DEFAULT_TRIALS;
    size_t failures = 0;
    size_t flagged = 0;
    for (uint64_t seed = 0; seed < trials; seed++) {
        failures += !survives(accident, seed, &flagged);
    }
    assert_int_equal(failures, 0);
    assert_true(flagged > 0); /* or the accident does no harm, and tests nothing */
}

#define ACCIDENT_TEST(name, accident)                                                              \
    static void name(void **state) {                                                               \
        (void)state;                                                                               \
        run_trials(accident);                                                                      \
    }

ACCIDENT_TEST(a_lost_bracket, lose_bracket)
ACCIDENT_TEST(a_lost_quote, lose_quote)
ACCIDENT_TEST(a_lost_brace, lose_brace)
ACCIDENT_TEST(a_lost_line_break, lose_line_break)
ACCIDENT_TEST(a_cut, cut)
ACCIDENT_TEST(capitals, write_capitals)
ACCIDENT_TEST(scanned_digits, scan_digits)
ACCIDENT_TEST(scanned_letters, scan_letters)
ACCIDENT_TEST(stray_punctuation, add_punctuation)
ACCIDENT_TEST(punctuation_between_tags, add_punctuation_after_tag)
ACCIDENT_TEST(punctuation_in_a_name, add_punctuation_to_name)

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_lost_bracket),
                                       cmocka_unit_test(a_lost_quote),
                                       cmocka_unit_test(a_lost_brace),
                                       cmocka_unit_test(a_lost_line_break),
                                       cmocka_unit_test(a_cut),
                                       cmocka_unit_test(capitals),
                                       cmocka_unit_test(scanned_digits),
                                       cmocka_unit_test(scanned_letters),
                                       cmocka_unit_test(stray_punctuation),
                                       cmocka_unit_test(punctuation_between_tags),
                                       cmocka_unit_test(punctuation_in_a_name)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
