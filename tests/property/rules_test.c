/* The rules core and the resolver against the naive model, along seeded random games. */
#include "parser/record/word.h"
#include "rules/core/fen.h"
#include "rules/resolve/reasons.h"
#include "tests/support/games.h"
#include "tests/support/model.h"

enum { GAMES = 120, PLIES = 40 };

typedef void Property(const Position *pos, const Model *model, const MoveList *legal);

static Model model_of(const Position *pos) {
    return model_from_fen(fen_of(pos).text, EP_RULE_NAMES[pos->ep_rule]);
}

static void for_random_positions(uint64_t seed, int games, Property *property) {
    for (int game = 0; game < games; game++) {
        Position pos = random_start(&seed);
        MoveList legal = {.count = 1};
        for (int ply = 0; ply < PLIES && legal.count; ply++) {
            const Model model = model_of(&pos);
            movegen_legal(&pos, &legal);
            property(&pos, &model, &legal);
            if (legal.count) {
                move_play(&pos, legal.moves[random_below(&seed, legal.count)], &pos);
            }
        }
    }
}

static Resolution resolve_text(const Position *pos, const char *text) {
    const Word word = word_read(slice_of(text), false);
    Resolution resolution;
    assert_int_equal(word.token.kind, TOKEN_MOVE);
    assert_int_equal(word.token.end, strlen(text));
    resolve_move(pos, &word.token, &(Reading){.letters = *LETTERS_ENGLISH}, &resolution);
    return resolution;
}

static void same_moves(const Position *pos, const Model *model, const MoveList *legal) {
    size_t count = 0;
    Model expected;
    for (int pair = 0; pair < 64 * 64; pair++) {
        count += model_play(model, pair / 64, pair % 64, 0, &expected);
        count += model_play(model, pair / 64, pair % 64, 'q', &expected) ? 4 : 0;
    }
    assert_int_equal(legal->count, count);
    assert_int_equal(movegen_any(pos), count > 0);
    assert_int_equal(pos_checkers(pos) != 0, model_in_check(model, model->white_to_move));
    for (size_t i = 0; i < legal->count; i++) {
        const Move move = legal->moves[i];
        Position next;
        move_play(pos, move, &next);
        const Model found = model_of(&next);
        assert_true(model_play(model, move.from, move.to, "\0nbrq"[move.promotion], &expected));
        assert_memory_equal(found.boards, expected.boards, sizeof found.boards);
        assert_string_equal(found.rights, expected.rights);
        assert_int_equal(next.passed % NO_SQUARE, expected.passed < 0 ? 0 : expected.passed);
    }
}

static void check_written_move(const Position *pos, const Model *model, Move move) {
    Model unused;
    Explanation why;
    const bool legal = model_play(model, move.from, move.to, move.promotion ? 'q' : 0, &unused);
    const Resolution resolution = resolve_text(pos, san_text(move, 0, &NOTATION_UCI).text);
    assert_int_equal(resolution.legal.count, legal);
    if (!legal) {
        reasons_explain_query(pos, &resolution.query, &why);
        assert_true(why.reason != REASON_NONE && why.cause.text[0]);
    }
    /* The fast path may pass a legal move on, but must never take an illegal one. */
    const Token token = {.from_file = move.from % 8, .from_rank = move.from / 8, .to = move.to};
    for (int captures = 0; captures < 2 && !move.promotion; captures++) {
        Position next;
        Move found;
        assert_true(
            !resolve_plain(pos, pos->turn, &token, (Piece)move.piece, captures, &found, &next) ||
            (legal && move_is_capture(pos, move) == captures));
    }
}

static void resolver_agrees(const Position *pos, const Model *model, const MoveList *legal) {
    (void)legal;
    for (Bitboard movers = pos->colors[pos->turn]; movers;) {
        const Square from = bb_pop(&movers);
        for (Square to = 0; to < SQUARE_COUNT; to++) {
            check_written_move(pos, model, move_make(from, to, pos_piece_at(pos, from), PAWN));
            if (bb_has(BB_BACK_RANKS, to) && (from / 8 == to / 8 + 1 || from / 8 == to / 8 - 1)) {
                check_written_move(pos, model, move_make(from, to, pos_piece_at(pos, from), QUEEN));
            }
        }
    }
}

static void texts_read_back(const Position *pos, const Model *model, const MoveList *legal) {
    (void)model;
    const Position again = position_of(fen_of(pos).text, (EnPassantRule)pos->ep_rule);
    assert_false(pos_differences(pos, &again));
    assert_string_equal(fen_of(&again).text, fen_of(pos).text);
    for (size_t i = 0; i < legal->count; i++) {
        const Resolution resolution = resolve_text(pos, san_of(pos, legal->moves[i]).text);
        assert_int_equal(resolution.legal.count, 1);
        assert_true(move_equal(resolution.legal.moves[0], legal->moves[i]));
    }
}

static void legal_moves_are_the_models(void **state) {
    (void)state;
    for_random_positions(1, GAMES, same_moves);
}

static void the_resolver_accepts_exactly_those(void **state) {
    (void)state;
    for_random_positions(2, GAMES / 6, resolver_agrees);
}

static void san_and_fen_round_trip(void **state) {
    (void)state;
    for_random_positions(3, GAMES, texts_read_back);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(legal_moves_are_the_models),
                                       cmocka_unit_test(the_resolver_accepts_exactly_those),
                                       cmocka_unit_test(san_and_fen_round_trip)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
