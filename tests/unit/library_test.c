/* The public interface, through alicepgn.h alone. */
#include "parser/text/text.h"
#include "rules/api/alicepgn.h"
#include "rules/verdict/phrase.h"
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

static const alicepgn_game *game_of(const char *text, alicepgn_record **record) {
    alicepgn_reader *reader = NULL;
    const alicepgn_game *game = NULL;
    alicepgn_reader_new(&reader);
    alicepgn_reader_feed(reader, text, strlen(text));
    alicepgn_reader_finish(reader);
    assert_int_equal(alicepgn_reader_take(reader, record), ALICEPGN_OK);
    alicepgn_reader_free(reader);
    assert_int_equal(alicepgn_record_game(*record, &game), ALICEPGN_OK);
    return game;
}

static void items_hold_comments_nags_and_variations(void **state) {
    static const char *const KINDS[] = {"move", "unplayed", "comment", "nag", "open", "close"};
    alicepgn_record *record = NULL;
    const alicepgn_game *const game =
        game_of("{a\nb} 1. e2-e4!? (1. d4 $14 -- 2. c4) d5 2. Ke3 {lost} Nf6 *", &record);
    Buffer text = {0};
    (void)state;
    for (size_t i = 0; alicepgn_game_item(game, i); i++) {
        const alicepgn_item *const item = alicepgn_game_item(game, i);
        buffer_printf(&text, "%s:%s ", KINDS[item->kind],
                      item->move ? item->move->uci : item->text);
        if (item->kind == ALICEPGN_ITEM_NAG) {
            buffer_printf(&text, "%u ", (unsigned)item->nag);
        }
    }
    assert_string_equal(buffer_text(&text),
                        "comment:a b move:e2e4 nag:$5 5 open:( move:d2d4 nag:$14 14 move:0000 "
                        "move:c2c4 close:) move:d7d5 unplayed:Ke3 comment:lost unplayed:Nf6 ");
    assert_int_equal(alicepgn_record_verdict(record), ALICEPGN_INVALID);
    buffer_free(&text);
    alicepgn_record_free(record);
}

static void a_writer_keeps_its_options(void **state) {
    alicepgn_record *record = NULL;
    alicepgn_writer *writer = NULL;
    const alicepgn_game *const game = game_of("1. Nf3 {x} d5 $1 *", &record);
    const char *text = NULL;
    char tag[] = "Event=Club night";
    (void)state;
    alicepgn_writer_new(&writer);
    assert_int_equal(alicepgn_writer_set(writer, "tag", tag), ALICEPGN_OK);
    memset(tag, 0, sizeof tag);
    assert_int_equal(alicepgn_writer_set(writer, "notation", "alice"), ALICEPGN_OK);
    assert_int_equal(alicepgn_writer_set(writer, "strip", "nags,all"), ALICEPGN_BAD_ARGUMENT);
    assert_non_null(strstr(alicepgn_writer_problem(writer), "comments, nags and variations"));
    assert_int_equal(alicepgn_writer_set(writer, "annotate", NULL), ALICEPGN_BAD_ARGUMENT);
    assert_int_equal(alicepgn_writer_set(writer, "strip", "comments"), ALICEPGN_OK);
    assert_string_equal(alicepgn_writer_problem(writer), "");
    assert_int_equal(alicepgn_writer_pgn(writer, game, &text, NULL), ALICEPGN_OK);
    assert_non_null(strstr(text, "[Event \"Club night\"]\n"));
    assert_non_null(strstr(text, "\n\n1. Nf3/B d5/B $1 *\n\n"));
    alicepgn_writer_free(writer);
    alicepgn_record_free(record);
}

static alicepgn_position *position_after(const char *fen, const char *moves) {
    alicepgn_position *position = NULL;
    assert_int_equal(alicepgn_position_new(&position, fen, NULL), ALICEPGN_OK);
    for (Slice rest = slice_of(moves); rest.length;) {
        const Slice move = text_next_item(&rest, ' ');
        assert_int_equal(
            alicepgn_position_play(position, phrase("%.*s", (int)move.length, move.data).text),
            ALICEPGN_OK);
    }
    return position;
}

static void a_position_tells_its_state(void **state) {
    alicepgn_position *const position = position_after(NULL, "e4 d5 Be2 dxe4 Bb5");
    alicepgn_position *copy = NULL;
    (void)state;
    assert_int_equal(alicepgn_position_check(position), 1);
    assert_string_equal(alicepgn_position_ending(position), "checkmate");
    assert_int_equal(alicepgn_position_piece(position, 'A', "b5"), 'B');
    assert_int_equal(alicepgn_position_piece(position, 'B', "b5"), '.');
    assert_true(!alicepgn_position_piece(position, 'C', "b5") &&
                !alicepgn_position_piece(position, 'A', "b55") &&
                !alicepgn_position_piece(position, 'A', ""));
    assert_int_equal(alicepgn_position_copy(&copy, position), ALICEPGN_OK);
    for (int ply = 0; ply < 5; ply++) {
        assert_int_equal(alicepgn_position_undo(copy), ALICEPGN_OK);
        assert_true(!alicepgn_position_check(copy) && !alicepgn_position_ending(copy));
    }
    assert_int_equal(alicepgn_position_undo(copy), ALICEPGN_BAD_ARGUMENT);
    assert_true(alicepgn_position_move(copy, 19) && !alicepgn_position_move(position, 0));
    alicepgn_position_free(copy);
    alicepgn_position_free(position);
}

static void draws_can_be_claimed(void **state) {
    static const struct {
        const char *fen;
        const char *moves;
        unsigned claims;
    } CASES[] = {
        {NULL, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6", 0},
        {NULL, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1", ALICEPGN_CLAIM_THREEFOLD_BY_MOVE},
        {NULL, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", ALICEPGN_CLAIM_THREEFOLD},
        {"4k3/8/8/8/8/8/8/R3K3 w - - 98 80", "", 0},
        {"4k3/8/8/8/8/8/8/R3K3 w - - 98 80", "Ra2", ALICEPGN_CLAIM_FIFTY_MOVES_BY_MOVE},
        {"4k3/8/8/8/8/8/8/R3K3 w - - 98 80", "Ra2 Kd8", ALICEPGN_CLAIM_FIFTY_MOVES},
    };
    (void)state;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        alicepgn_position *const position = position_after(CASES[i].fen, CASES[i].moves);
        assert_int_equal(alicepgn_position_claims(position), CASES[i].claims);
        alicepgn_position_free(position);
    }
}

static void refusals_say_why(void **state) {
    static const char *const CASES[][3] = {
        {"Ke3", "illegal-move",
         "2.Ke3 is illegal: no white king can reach e3, even on an empty board"},
        {"e4xQd5", "false-capture", "2.e4xQd5 captures a pawn, not a queen"},
        {"--", "syntax", "cannot read '--': a player cannot pass"},
        {"2.d4", "syntax", "cannot read '2.d4': give one move without its number"},
        {"d2d4q", "syntax", "cannot read 'd2d4q': only a pawn promotes"},
        {"Nf9", "syntax", "cannot read 'Nf9': it is not a move to a square"},
        {" ", "syntax", "no move is given"},
        {"Sf3", "syntax", "cannot read 'Sf3': S is not a piece letter"},
    };
    alicepgn_position *const position = position_after(NULL, "e4 d5");
    char problem[64];
    (void)state;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_null(alicepgn_position_find(position, CASES[i][0]));
        const alicepgn_finding *const why = alicepgn_position_refusal(position, CASES[i][0]);
        assert_string_equal(why->code, CASES[i][1]);
        assert_memory_equal(why->message, CASES[i][2], strlen(CASES[i][2]));
        assert_null(strstr(why->message, " --"));
    }
    assert_null(alicepgn_position_refusal(position, "exd5"));
    assert_string_equal(alicepgn_position_find(position, "e4d5")->san, "exd5");
    alicepgn_position_problem("8/8/8/8/8/8/8/8 w", NULL, problem, sizeof problem);
    assert_non_null(strstr(problem, "king"));
    alicepgn_position_problem(NULL, NULL, problem, sizeof problem);
    assert_string_equal(problem, "");
    alicepgn_position_free(position);
}

static alicepgn_status use_a_position(void) {
    static const char *const MOVES[] = {"Nf3", "Nf6", "Ng1", "Ng8"};
    alicepgn_position *position = NULL;
    alicepgn_position *copy = NULL;
    alicepgn_status status = alicepgn_position_new(&position, NULL, NULL);
    for (size_t ply = 0; ply < 40 && !status; ply++) {
        status = alicepgn_position_play(position, MOVES[ply % COUNT_OF(MOVES)]);
    }
    status = status ? status : alicepgn_position_copy(&copy, position);
    alicepgn_position_free(copy);
    alicepgn_position_free(position);
    return status;
}

static alicepgn_status use_everything(void) {
    alicepgn_reader *reader = NULL;
    alicepgn_writer *writer = NULL;
    const alicepgn_game *game = NULL;
    const char *text = NULL;
    alicepgn_status status = use_a_position();
    status = status ? status : alicepgn_writer_new(&writer);
    status = status ? status : alicepgn_writer_set(writer, "tag", "Round=1");
    status = status ? status : alicepgn_reader_new(&reader);
    status = status ? status : alicepgn_reader_feed(reader, UPLOAD, sizeof UPLOAD - 1);
    status = status ? status : alicepgn_reader_finish(reader);
    while (status == ALICEPGN_OK) {
        status = alicepgn_reader_next(reader, &game);
        status = status ? status : alicepgn_writer_pgn(writer, game, &text, NULL);
    }
    alicepgn_reader_free(reader);
    alicepgn_writer_free(writer);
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
    assert_int_equal(alicepgn_reader_take(NULL, NULL), ALICEPGN_BAD_ARGUMENT);
    assert_int_equal(alicepgn_record_game(NULL, &game), ALICEPGN_BAD_ARGUMENT);
    assert_int_equal(alicepgn_writer_new(NULL), ALICEPGN_BAD_ARGUMENT);
    assert_int_equal(alicepgn_writer_set(NULL, "annotate", NULL), ALICEPGN_BAD_ARGUMENT);
    assert_int_equal(alicepgn_writer_pgn(NULL, NULL, NULL, NULL), ALICEPGN_BAD_ARGUMENT);
    assert_int_equal(alicepgn_position_copy(NULL, NULL), ALICEPGN_BAD_ARGUMENT);
    assert_int_equal(alicepgn_position_undo(NULL), ALICEPGN_BAD_ARGUMENT);
    assert_int_equal(alicepgn_record_verdict(NULL), ALICEPGN_INVALID);
    assert_true(!alicepgn_reader_problem(NULL)[0] && !alicepgn_reader_warning(NULL)[0] &&
                !alicepgn_writer_problem(NULL)[0] && !alicepgn_game_item(NULL, 0) &&
                !alicepgn_game_en_passant(NULL) && !alicepgn_position_find(NULL, "e4") &&
                !alicepgn_position_refusal(NULL, "e4") && !alicepgn_position_check(NULL) &&
                !alicepgn_position_ending(NULL) && !alicepgn_position_claims(NULL) &&
                !alicepgn_position_occurrences(NULL) && !alicepgn_is_dump(NULL, 9) &&
                !alicepgn_position_piece(NULL, 'A', "e1"));
    alicepgn_position_problem("8", NULL, NULL, 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(games_come_out_whatever_the_feeds),
                                       cmocka_unit_test(options_change_the_verdict),
                                       cmocka_unit_test(findings_can_be_silenced_and_graded),
                                       cmocka_unit_test(null_handles_are_harmless),
                                       cmocka_unit_test(binary_data_is_named),
                                       cmocka_unit_test(positions_list_and_play_moves),
                                       cmocka_unit_test(items_hold_comments_nags_and_variations),
                                       cmocka_unit_test(a_writer_keeps_its_options),
                                       cmocka_unit_test(a_position_tells_its_state),
                                       cmocka_unit_test(draws_can_be_claimed),
                                       cmocka_unit_test(refusals_say_why),
                                       cmocka_unit_test(every_failed_allocation_is_a_status)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
