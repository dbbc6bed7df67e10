/* The days of the rounds, in the orders that pairing programs write them. */
#include "rules/event/result_list.h"
#include "tests/support/games.h"

static void a_round_has_the_day_that_stands_above_it(void **state) {
    static const struct {
        const char *first, *last, *written, *day;
    } CASES[] = {{"", "", "26/05/01", "2026.05.01"},
                 {"", "", "01.05.26", "2026.05.01"},
                 {"", "", "2026/05/01", "2026.05.01"},
                 {"2026/05/01", "2026/05/09", "02/05/26", "2026.05.02"},
                 {"2026/05/01", "2026/05/09", "26.05.02", "2026.05.02"},
                 {"24/09/2026", "02/10/2026", "01/10/2026", "2026.10.01"},
                 {"2026/05/01", "2026/05/09", "26/06/01", NULL},
                 {"", "", "01/10/2026", NULL},
                 {"", "", "soon", NULL}};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Phrase line = phrase("132%106s", CASES[i].written);
        const ResultList list = {.first_day = slice_of(CASES[i].first),
                                 .last_day = slice_of(CASES[i].last),
                                 .round_days = slice_of(line.text)};
        ExportDate day;
        assert_false(result_list_day(&list, 1, &day));
        assert_false(result_list_day(&list, 3, &day));
        assert_string_equal(result_list_day(&list, 2, &day) ? day.text : "",
                            CASES[i].day ? CASES[i].day : "");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_round_has_the_day_that_stands_above_it)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
