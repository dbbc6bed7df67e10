#include "rules/verdict/codes.h"
#include "tests/support/games.h"

/* Also the codes that the table has not reached yet. */
static void a_set_tells_every_code_apart(void **state) {
    (void)state;
    assert_true(MOST_CODES > 64);
    for (int member = 0; member < MOST_CODES; member++) {
        CodeSet alone = {0};
        CodeSet others;
        memset(&others, 0xff, sizeof others);
        code_set_add(&alone, (Code)member);
        code_set_remove(&others, (Code)member);
        for (int code = 0; code < MOST_CODES; code++) {
            assert_int_equal(code_set_has(&alone, (Code)code), code == member);
            assert_int_equal(code_set_has(&others, (Code)code), code != member);
        }
    }
}

static void each_name_finds_its_own_row(void **state) {
    (void)state;
    for (Code code = 0; code < CODE_COUNT; code++) {
        assert_int_equal(code_named(slice_of(CODES[code].name)), code);
    }
    assert_int_equal(code_named(slice_of("false-mate")), CODE_FALSE_MATE);
    assert_int_equal(code_named(slice_of("no-such-code")), CODE_COUNT);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_set_tells_every_code_apart),
                                       cmocka_unit_test(each_name_finds_its_own_row)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
