/* The public interface, through alicepgn.h alone. */
#include "rules/api/alicepgn.h"
#include "tests/support/frugal.h"
#include "tests/support/games.h"

static const char UPLOAD[] = "[White \"Ada \\\"E\\\"\"] [Note \"x\"]\n1. e4 d5 2. Be2 dxe4 3. Bb5# "
                             "1-0\n\n1. Sf3 {[%allow false-check]} e6 2. Se5 Lc5 3. Sxf7 Kxf7 *\n";

static void games_come_out_whatever_the_feeds(void **state) {
    alicepgn_reader *reader = NULL;
    const alicepgn_game *game = NULL;
    (void)state;
    assert_int_equal(alicepgn_reader_new(&reader), ALICEPGN_OK);
    assert_int_equal(alicepgn_reader_next(reader, &game), ALICEPGN_NEED_INPUT);
    for (const char *byte = UPLOAD; *byte; byte++) {
        assert_int_equal(alicepgn_reader_feed(reader, byte, 1), ALICEPGN_OK);
    }
    assert_int_equal(alicepgn_reader_finish(reader), ALICEPGN_OK);
    assert_int_equal(alicepgn_reader_feed(reader, "*", 1), ALICEPGN_BAD_ARGUMENT);

    assert_int_equal(alicepgn_reader_next(reader, &game), ALICEPGN_OK);
    assert_int_equal(alicepgn_game_verdict(game), ALICEPGN_VALID);
    assert_string_equal(alicepgn_game_tag(game, 0)->value, "Ada \"E\"");
    assert_string_equal(alicepgn_game_move(game, 4)->san, "Bb5#");
    assert_int_equal(alicepgn_game_move(game, 4)->from_board, 'B');
    assert_string_equal(alicepgn_game_ending(game), "checkmate");
    assert_string_equal(alicepgn_game_result(game), "1-0");
    assert_non_null(strstr(alicepgn_game_start(game), "RNBQKBNR w"));
    assert_true(!alicepgn_game_tag(game, 2) && !alicepgn_game_move(game, 5) &&
                !alicepgn_game_finding(game, 0));

    assert_int_equal(alicepgn_reader_next(reader, &game), ALICEPGN_OK);
    const alicepgn_finding *const finding = alicepgn_game_finding(game, 1);
    assert_int_equal(alicepgn_game_verdict(game), ALICEPGN_INVALID);
    assert_string_equal(finding->reason, "mirror-occupied");
    assert_true(finding->line == 4 && finding->column == 53 && finding->end_column == 57 &&
                finding->ply == 6);
    assert_int_equal(alicepgn_reader_next(reader, &game), ALICEPGN_END);
    alicepgn_reader_free(reader);
}

static alicepgn_verdict verdict_with(const char *option, const char *value, const char *text) {
    alicepgn_reader *reader = NULL;
    const alicepgn_game *game = NULL;
    alicepgn_reader_new(&reader);
    assert_int_equal(alicepgn_reader_set(reader, option, "nonsense"), ALICEPGN_BAD_ARGUMENT);
    assert_int_equal(alicepgn_reader_set(reader, option, value), ALICEPGN_OK);
    alicepgn_reader_feed(reader, text, strlen(text));
    alicepgn_reader_finish(reader);
    assert_int_equal(alicepgn_reader_set(reader, option, value), ALICEPGN_BAD_ARGUMENT);
    assert_int_equal(alicepgn_reader_next(reader, &game), ALICEPGN_OK);
    const alicepgn_verdict verdict = alicepgn_game_verdict(game);
    alicepgn_reader_free(reader);
    return verdict;
}

static void options_change_the_verdict(void **state) {
    (void)state;
    assert_int_equal(verdict_with("pieces", "fi", "Rf3"), ALICEPGN_VALID);
    assert_int_equal(verdict_with("board-marks", "departure", "e4/A"), ALICEPGN_VALID);
    assert_int_equal(verdict_with("variant", "alice", "[Variant \"x\"] e4"), ALICEPGN_VALID);
    assert_int_equal(verdict_with("en-passant", "either", "e4 a6 e5 d5 exd6"), ALICEPGN_VALID);
    assert_int_equal(verdict_with("from", "pgn", "1,e4,d5"), ALICEPGN_INVALID);
    assert_int_equal(verdict_with("encoding", "macintosh",
                                  "1.\xca"
                                  "e4"),
                     ALICEPGN_VALID);
    assert_int_equal(verdict_with("syntax-only", NULL, "Ke5"), ALICEPGN_VALID);
    assert_int_equal(verdict_with("no-allow", NULL, "e4# {[%allow false-mate]}"), ALICEPGN_INVALID);
}

static void binary_data_is_named(void **state) {
    alicepgn_reader *reader = NULL;
    const alicepgn_game *game = NULL;
    (void)state;
    alicepgn_reader_new(&reader);
    alicepgn_reader_feed(reader, "%PDF-1.7", 8);
    alicepgn_reader_finish(reader);
    assert_int_equal(alicepgn_reader_next(reader, &game), ALICEPGN_UNREADABLE);
    assert_non_null(strstr(alicepgn_reader_error(reader), "PDF"));
    alicepgn_reader_free(reader);
}

static void positions_list_and_play_moves(void **state) {
    alicepgn_position *position = NULL;
    (void)state;
    assert_int_equal(alicepgn_position_new(&position, "8/8", NULL), ALICEPGN_BAD_FEN);
    assert_int_equal(alicepgn_position_new(&position, NULL, "yes"), ALICEPGN_BAD_ARGUMENT);
    assert_int_equal(alicepgn_position_new(&position, NULL, "arrival"), ALICEPGN_OK);
    assert_true(alicepgn_position_move(position, 19) && !alicepgn_position_move(position, 20));
    assert_int_equal(alicepgn_position_play(position, "e5"), ALICEPGN_BAD_MOVE);
    assert_int_equal(alicepgn_position_play(position, "e4 e5"), ALICEPGN_BAD_MOVE);
    assert_int_equal(alicepgn_position_play(position, "e2e4"), ALICEPGN_OK);
    assert_string_equal(alicepgn_position_fen(position),
                        "rnbqkbnr/pppppppp/8/8/4|P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1");
    alicepgn_position_free(position);
}

static alicepgn_status use_everything(void) {
    alicepgn_reader *reader = NULL;
    alicepgn_position *position = NULL;
    const alicepgn_game *game = NULL;
    alicepgn_status status = alicepgn_position_new(&position, NULL, NULL);
    status = status ? status : alicepgn_reader_new(&reader);
    status = status ? status : alicepgn_reader_feed(reader, UPLOAD, sizeof UPLOAD - 1);
    status = status ? status : alicepgn_reader_finish(reader);
    while (status == ALICEPGN_OK) {
        status = alicepgn_reader_next(reader, &game);
    }
    alicepgn_reader_free(reader);
    alicepgn_position_free(position);
    return status;
}

static void every_failed_allocation_is_a_status(void **state) {
    (void)state;
    for (long allocation = 1;; allocation++) {
        frugal_fail_at(allocation);
        const alicepgn_status status = use_everything();
        if (frugal_countdown() > 0) {
            frugal_fail_at(0);
            assert_int_equal(status, ALICEPGN_END);
            assert_true(allocation > 10);
            return;
        }
        assert_string_equal(alicepgn_status_text(status), "out of memory");
    }
}

static void findings_can_be_silenced_and_graded(void **state) {
    alicepgn_reader *reader = NULL;
    (void)state;
    assert_int_equal(verdict_with("ignore", "false-mate", "e4# *"), ALICEPGN_VALID);
    assert_int_equal(verdict_with("severity", "false-check=error", "e4+ *"), ALICEPGN_INVALID);
    alicepgn_reader_new(&reader);
    assert_int_equal(alicepgn_reader_set(reader, "ignore", "illegal-move"), ALICEPGN_BAD_ARGUMENT);
    assert_int_equal(alicepgn_reader_set(reader, "severity", "cooked"), ALICEPGN_BAD_ARGUMENT);
    alicepgn_reader_free(reader);
}

static void null_handles_are_harmless(void **state) {
    const alicepgn_game *game = NULL;
    (void)state;
    assert_int_equal(alicepgn_reader_new(NULL), ALICEPGN_BAD_ARGUMENT);
    assert_int_equal(alicepgn_reader_set(NULL, "pedantic", NULL), ALICEPGN_BAD_ARGUMENT);
    assert_int_equal(alicepgn_reader_feed(NULL, "*", 1), ALICEPGN_BAD_ARGUMENT);
    assert_int_equal(alicepgn_reader_finish(NULL), ALICEPGN_BAD_ARGUMENT);
    assert_int_equal(alicepgn_reader_next(NULL, &game), ALICEPGN_BAD_ARGUMENT);
    assert_int_equal(alicepgn_position_new(NULL, NULL, NULL), ALICEPGN_BAD_ARGUMENT);
    assert_int_equal(alicepgn_position_play(NULL, "e4"), ALICEPGN_BAD_ARGUMENT);
    assert_string_equal(alicepgn_reader_error(NULL), "");
    assert_int_equal(alicepgn_game_verdict(NULL), ALICEPGN_INVALID);
    assert_true(!alicepgn_game_result(NULL) && !alicepgn_game_ending(NULL) &&
                !alicepgn_game_start(NULL) && !alicepgn_game_tag(NULL, 0) &&
                !alicepgn_game_move(NULL, 0) && !alicepgn_game_finding(NULL, 0) &&
                !alicepgn_position_fen(NULL) && !alicepgn_position_move(NULL, 0));
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(games_come_out_whatever_the_feeds),
                                       cmocka_unit_test(options_change_the_verdict),
                                       cmocka_unit_test(findings_can_be_silenced_and_graded),
                                       cmocka_unit_test(null_handles_are_harmless),
                                       cmocka_unit_test(binary_data_is_named),
                                       cmocka_unit_test(positions_list_and_play_moves),
                                       cmocka_unit_test(every_failed_allocation_is_a_status)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
