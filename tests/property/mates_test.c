/* The search for mates against brute force on the naive model, in seeded random positions. */
#include "rules/core/fen.h"
#include "rules/prove/candidates.h"
#include "rules/prove/solution.h"
#include "tests/support/games.h"
#include "tests/support/model.h"

enum { PROMOTION_CHOICES = 5 };

/* Steps `*index` through every square pair and promotion, to the next legal move. */
static bool model_next_move(const Model *model, int *index, Model *next) {
    for (; *index < 64 * 64 * PROMOTION_CHOICES; ++*index) {
        const int from = *index / PROMOTION_CHOICES / 64;
        const int to = *index / PROMOTION_CHOICES % 64;
        const char piece = (char)(model->boards[0][from] | model->boards[1][from]);
        if (!piece || is_upper(piece) != model->white_to_move) {
            *index += 64 * PROMOTION_CHOICES - 1;
        } else if (model_play(model, from, to, "\0nbrq"[*index % PROMOTION_CHOICES], next)) {
            ++*index;
            return true;
        }
    }
    return false;
}

static bool model_is_lost(const Model *model, unsigned moves);

static bool model_mates(const Model *model, unsigned moves) {
    Model next;
    for (int index = 0; moves > 0 && model_next_move(model, &index, &next);) {
        if (model_is_lost(&next, moves - 1)) {
            return true;
        }
    }
    return false;
}

static bool model_is_lost(const Model *model, unsigned moves) {
    const bool in_check = model_in_check(model, model->white_to_move);
    bool can_move = false;
    Model next;
    for (int index = 0; (in_check || moves) && model_next_move(model, &index, &next);) {
        can_move = true;
        if (!model_mates(&next, moves)) {
            return false;
        }
    }
    return can_move || in_check;
}

static Model model_of(const Position *pos) {
    return model_from_fen(fen_of(pos).text, EP_RULE_NAMES[pos->ep_rule]);
}

static void put_at_random(uint64_t *seed, Position *pos, Color color, Piece piece, Bitboard where) {
    where &= ~pos_occupied(pos) & (piece == PAWN ? ~BB_BACK_RANKS : BB_ALL);
    for (uint32_t skipped = random_below(seed, (size_t)bb_count(where)); skipped > 0; skipped--) {
        bb_pop(&where);
    }
    pos_put(pos, color, piece, (Board)random_below(seed, 2), bb_first(where));
}

/* Kings on the edge among a few pieces, so that mates are common. One side may castle, and a random
 * move is played, so that en passant comes about. */
static Position random_problem(uint64_t *seed, unsigned pieces) {
    for (;;) {
        Position pos = {.turn = (Color)random_below(seed, 2),
                        .fullmove = 1,
                        .passed = NO_SQUARE,
                        .ep_rule = (uint8_t)random_below(seed, EP_RULE_COUNT)};
        const Board board = (Board)random_below(seed, 2);
        const Square rook = castling_rook_home(WHITE, (Wing)random_below(seed, 2));
        pos_put(&pos, WHITE, KING, board, square_at(FILE_E, 0));
        pos_put(&pos, WHITE, ROOK, board, rook);
        pos.castling = bb_square(rook);
        put_at_random(seed, &pos, BLACK, KING, BB_BACK_RANKS | bb_file(FILE_A) | bb_file(FILE_H));
        for (unsigned i = 0; i < pieces; i++) {
            const uint32_t kind = random_below(seed, KING + 2);
            put_at_random(seed, &pos, random_below(seed, 3) ? WHITE : BLACK,
                          kind < KING ? (Piece)kind : PAWN, BB_ALL);
        }
        MoveList legal;
        movegen_legal(&pos, &legal);
        if (legal.count && !pos_king_attackers(&pos, color_other(pos.turn))) {
            move_play(&pos, legal.moves[random_below(seed, legal.count)], &pos);
            return pos;
        }
    }
}

static unsigned key_length(const Keys *keys, Move move) {
    for (size_t i = 0; i < keys->list.count; i++) {
        if (move_equal(keys->list.moves[i], move)) {
            return keys->mate_in[i];
        }
    }
    return 0;
}

/* Returns how many of the positions have a mate that takes all of `moves`. */
static int compare_keys(uint64_t seed, int count, unsigned pieces, unsigned moves) {
    Prover *const prover = prover_new();
    int full_length = 0;
    assert_non_null(prover);
    for (int i = 0; i < count; i++) {
        const Position pos = random_problem(&seed, pieces);
        Keys keys;
        MoveList legal;
        prover_start(prover, 0);
        solution_find_keys(prover, &pos, moves, MAX_MOVES, &keys);
        assert_false(keys.exhausted);
        movegen_legal(&pos, &legal);
        for (size_t j = 0; j < legal.count; j++) {
            Position next;
            move_play(&pos, legal.moves[j], &next);
            const Model model = model_of(&next);
            unsigned expected = 1;
            while (expected <= moves && !model_is_lost(&model, expected - 1)) {
                expected++;
            }
            assert_int_equal(key_length(&keys, legal.moves[j]), expected <= moves ? expected : 0);
        }
        full_length += keys.list.count && keys.mate_in[keys.list.count - 1] == moves;
    }
    prover_free(prover);
    return full_length;
}

static void keys_are_the_models(void **state) {
    (void)state;
    assert_true(compare_keys(1, 1500, 12, 1) >= 50);
    assert_true(compare_keys(2, 200, 9, 2) >= 10);
    assert_true(compare_keys(3, 24, 5, 3) >= 2);
}

static bool holds(const MoveList *list, Move move) {
    for (size_t i = 0; i < list->count; i++) {
        if (move_equal(list->moves[i], move)) {
            return true;
        }
    }
    return false;
}

static void check_candidates(const Position *pos, const MoveList *legal) {
    MoveList all;
    MoveList checks;
    MoveList parries = {.count = 0};
    const Bitboard checkers = pos_checkers(pos);
    candidates_all(pos, &all);
    candidates_checks(pos, &checks);
    if (checkers) {
        candidates_parries(pos, checkers, &parries);
    }
    for (size_t i = 0; i < legal->count; i++) {
        const Move move = legal->moves[i];
        Position next;
        move_play(pos, move, &next);
        assert_true(holds(&all, move));
        assert_true(!pos_checkers(&next) || holds(&checks, move));
        assert_true(!checkers || move.piece == KING || holds(&parries, move));
    }
}

static void candidates_leave_out_no_move(void **state) {
    uint64_t seed = 4;
    (void)state;
    for (int game = 0; game < 3000; game++) {
        Position pos = game % 2 ? random_start(&seed) : random_problem(&seed, 13);
        MoveList legal = {.count = 1};
        for (int ply = 0; ply < 30 && legal.count; ply++) {
            movegen_legal(&pos, &legal);
            check_candidates(&pos, &legal);
            if (legal.count) {
                move_play(&pos, legal.moves[random_below(&seed, legal.count)], &pos);
            }
        }
    }
}

/* With few nodes the answer may be unknown, but it is never wrong, and it is the same whether or
 * not the prover has been used before. */
static void a_bound_never_changes_an_answer(void **state) {
    Prover *const used = prover_new();
    uint64_t seed = 5;
    int unknown = 0;
    (void)state;
    for (int i = 0; i < 300; i++) {
        const Position pos = random_problem(&seed, 9);
        const uint64_t nodes = 1 + random_below(&seed, 4000);
        prover_start(used, nodes);
        const Proof bounded = prove_mate(used, &pos, WHITE, 3);
        prover_allow(used, 0);
        const Proof resumed = prove_mate(used, &pos, WHITE, 3);
        prover_start(used, 0);
        assert_int_equal(prove_mate(used, &pos, WHITE, 3), resumed);
        prover_start(used, nodes);
        assert_int_equal(prove_mate(used, &pos, WHITE, 3), bounded);
        assert_true(bounded == resumed || bounded == PROOF_UNKNOWN);
        unknown += bounded == PROOF_UNKNOWN;
    }
    assert_in_range(unknown, 30, 270);
    prover_free(used);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(keys_are_the_models),
                                       cmocka_unit_test(candidates_leave_out_no_move),
                                       cmocka_unit_test(a_bound_never_changes_an_answer)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
