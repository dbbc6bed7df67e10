#include "rules/core/ending.h"
#include "rules/core/fen.h"
#include "rules/core/san.h"
#include "tests/support/games.h"

static void six_forms_of_fen_are_one_position(void **state) {
    static const char *const FORMS[] = {
        "4k3/8/8/8/4|P3/8/8/4K3|",
        "4k11/16/16/16/12P3/16/16/4K11 w",
        "4k3/8/8/8/8/8/8/4K3/8/8/8/8/4P3/8/8/8 w - -",
        "4k3/8/8/8/8/8/8/4K3 w - - 0 1 | 8/8/8/8/4P3/8/8/8 b - - 5 9",
        "4k3/8/8/8/4P-3/8/8/4K3",
        " 4k3/8/8/8/4S3/8/8/4K3\xc2\xa0w - e6"};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(FORMS); i++) {
        const Position pos = position_of(FORMS[i], EP_NONE);
        assert_string_equal(fen_of(&pos).text, "4k3/8/8/8/4|P3/8/8/4K3 w - - 0 1");
    }
}

static void a_bad_fen_says_why(void **state) {
    static const char *const CASES[][2] = {
        {"", "empty"},
        {"8/8", "2 ranks"},
        {"4k3/8/8/7/8/8/8/4K3", "rank 5 has 7"},
        {"4k4/8/8/8/8/8/8/4K3", "more than 8"},
        {"4k3/8/8/3x4/8/8/8/4K3", "'x' on rank 5"},
        {"4k11/16/16/16/4p7P3/16/16/4K11", "e4 is taken on both"},
        {"4k3/8/8/8/8/8/8/4K3 x", "side to move"},
        {"4k3/8/8/8/8/8/8/4K3 w HA", "castling"},
        {"4k3/8/8/8/8/8/8/4K3 w - e9", "en passant field"},
        {"4k3/8/8/8/8/8/8/4K3 w - e6", "passed e6"},
        {"4k3/8/8/8/8/8/8/4K3 w - - -1", "halfmove"},
        {"4k3/8/8/8/8/8/8/4K3 w - - 0 1 2", "six fields"},
        {"4k3/8/8/8/8/8/8/4K3 | 8/8/8/8/8/8/8/8 x", "board B"},
        {"4k3/8/8/8/8/8/8/3KK3", "2 kings"},
        {"4k2P/8/8/8/8/8/8/4K3", "pawn stands on h8"},
        {"7k/8/8/8/8/NNNNNNNN/PPPPPPPP/4K3", "17 pieces"},
        {"4k3/8/8/8/8/8/4R3/4K3", "Black is in check"},
    };
    (void)state;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        FenReading reading;
        assert_false(
            fen_read(CASES[i][0], strlen(CASES[i][0]), EP_EITHER, FEN_S_UNSTATED, &reading));
        assert_non_null(strstr(reading.error, CASES[i][1]));
    }
}

static void rivals_on_either_board_shape_a_name(void **state) {
    const Position pawns = position_of("k7/8/8/8/8/4|P3/4P3/7K", EP_NONE);
    const Position rooks = position_of("8/7k/8/|R7/8/8/8/R3|R2K", EP_NONE);
    (void)state;
    assert_string_equal(san_of(&pawns, move_make(12, 28, PAWN, PAWN)).text, "e2e4");
    assert_string_equal(san_of(&rooks, move_make(0, 2, ROOK, PAWN)).text, "Rac1");
    assert_string_equal(san_of(&rooks, move_make(0, 16, ROOK, PAWN)).text, "R1a3");
}

static void one_knight_can_mate(void **state) {
    const Position mate = position_of("k7/1|KN5/8/8/8/8/8/8 b", EP_NONE);
    const Position stalemate = position_of("k7/1|K6/5N2/8/8/8/8/8 b", EP_NONE);
    (void)state;
    assert_int_equal(ending_without_moves(&mate), ENDING_CHECKMATE);
    assert_int_equal(ending_without_moves(&stalemate), ENDING_STALEMATE);
}

static void between_is_what_a_walk_passes(void **state) {
    (void)state;
    for (int pair = 0; pair < 64 * 64; pair++) {
        const int from = pair / 64;
        const int to = pair % 64;
        const int step = 8 * ((to / 8 > from / 8) - (to / 8 < from / 8)) + (to % 8 > from % 8) -
                         (to % 8 < from % 8);
        Bitboard passed = 0;
        for (int square = from + step; bb_has(BB_ORIGINS[QUEEN][from], to) && square != to;
             square += step) {
            passed |= bb_square(square);
        }
        assert_true(bb_between(from, to) == passed);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(six_forms_of_fen_are_one_position), cmocka_unit_test(a_bad_fen_says_why),
        cmocka_unit_test(rivals_on_either_board_shape_a_name),
        cmocka_unit_test(one_knight_can_mate), cmocka_unit_test(between_is_what_a_walk_passes)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
