/* One loop turn plays a move of each side. It steps over a move number and an inert comment,
 * finds the only piece that can make the move, and plays it into the next place in the history.
 * Whatever does not go that way ends the run, with nothing changed that replay.c would miss. */
#include "rules/replay/fast_replay.h"

_Static_assert((int)SAYS_CAPTURE == (int)FACT_CAPTURE, "a claim is copied as a fact");

/* The bytes of a token after its span, as one number, so that one test covers several fields. */
HOT_INLINE uint64_t meaning_of(const Token *token) {
    uint64_t meaning = 0;
    memcpy(&meaning, &token->kind, sizeof meaning);
    return meaning;
}

/* Castling, or a move to a square without promotion or victim, that claims at most a capture, a
 * check and a board. */
HOT_INLINE bool is_plain(const Token *token) {
    const Token forbidden = {.kind = UINT8_MAX,
                             .flags =
                                 (uint16_t) ~(SAYS_CAPTURE | SAYS_CHECK | SAYS_MARK | SAYS_CASTLE),
                             .to = (uint8_t) ~(FILE_ONLY - 1),
                             .promotion = UINT8_MAX,
                             .victim = 0x7f};
    return !(meaning_of(token) & meaning_of(&forbidden));
}

/* "Nf3" was found without an origin, so its SAN needs none; nor does "exd5" need more than it has.
 * Only a move like "Nbd2" may. The product stands for "and", which would be a branch. */
HOT_INLINE bool may_need_origin(const Token *token, Piece piece) {
    const Token untold = {.from_file = NO_COORDINATE, .from_rank = NO_COORDINATE};
    return (~meaning_of(token) & meaning_of(&untold)) * (piece + !(token->flags & SAYS_CAPTURE)) !=
           0;
}

/* The loop passes over a comment only on its way to a move, so prose claims nothing here. */
HOT_INLINE bool is_inert_comment(const Token *token) {
    return token->kind == TOKEN_COMMENT && token->flags & (COMMENT_IS_INERT | COMMENT_IS_PROSE);
}

HOT_INLINE bool is_number(const Token *token, uint32_t number) {
    return token->kind == TOKEN_NUMBER && token->value == number;
}

/* The next plain move, past a few tokens that mean nothing to the replay; or NULL. */
static const Token *plain_move_after_remarks(const Token *token, const Token *last_token,
                                             uint32_t number) {
    enum { MOST_PASSED = 4 };
    for (int passed = 0; passed < MOST_PASSED && token < last_token; passed++) {
        if (token->kind != TOKEN_NAG && !is_number(token, number) && !is_inert_comment(token)) {
            break;
        }
        if (is_plain(++token)) {
            return token;
        }
    }
    return NULL;
}

/* Archives have "{[%clk 0:02:59]} 2. d4" or "{+0.31/14} d5" before every move, so those two shapes
 * are tested first, without a loop or a call. */
HOT_INLINE const Token *next_plain_move(const Token *token, const Token *last_token,
                                        uint32_t number) {
    if (is_inert_comment(token) && token + 1 < last_token) {
        const Token *const move = is_number(token + 1, number) ? token + 2 : token + 1;
        if (is_plain(move)) {
            return move;
        }
    }
    return plain_move_after_remarks(token, last_token, number);
}

/* Most games have two of these, and leaving the loop for them would cost as much as ten moves. */
__attribute__((noinline)) static bool play_castling(const Position *before, const Token *token,
                                                    Move *move, Position *after) {
    *move = move_castling(before->turn, token->flags & SAYS_CASTLE_SHORT ? WING_KING : WING_QUEEN);
    return !(token->flags & SAYS_CAPTURE) && pos_king(before, before->turn) == move->from &&
           move_try_castling(before, *move, after) == MOVE_LEGAL;
}

HOT_INLINE bool play_move(FastReplay *run, const Position *before, Color side, bool names_moves,
                          const Token *token, Piece piece, Position *after, Step *step) {
    Move move;
    if (piece == NO_PIECE) {
        return false;
    }
    if (__builtin_expect(token->flags & SAYS_CASTLE, 0)) {
        Move castling;
        if (!play_castling(before, token, &castling, after)) {
            return false;
        }
        move = castling;
    } else if (!resolve_plain(before, side, token, piece, token->flags & SAYS_CAPTURE, &move,
                              after)) {
        return false;
    }
    REREAD_FROM_MEMORY();
    const Board left = pos_board_at(before, move.from);
    unsigned facts = (token->flags & SAYS_CAPTURE) | left * FACT_FROM_B;
    if (token->flags & SAYS_MARK) {
        if (token->flags & run->false_marks[left]) {
            return false;
        }
        run->met_true_mark = true;
    }
    if (names_moves || token->flags & SAYS_CHECK) {
        if (pos_king_attackers(after, color_other(side))) {
            facts |= FACT_CHECK;
        } else if (token->flags & SAYS_CHECK) {
            return false;
        }
    }
    if (names_moves && may_need_origin(token, piece)) {
        facts |= san_origin_facts(before, move);
    }

    step->move.from = move.from;
    step->move.to = move.to;
    step->move.piece = move.piece;
    step->facts = (MoveFacts)facts;
    step->state = STEP_PLAYED;
    return true;
}

/* UCI's "g1f3" names neither its piece nor its capture, which the position shows. Sparing such
 * moves the general path halves the time of checking them. */
__attribute__((noinline)) static bool play_by_squares(FastReplay *run, Position *before,
                                                      const Token *token, Step *step) {
    if (token->letter || token->from_file >= NO_COORDINATE || token->from_rank >= NO_COORDINATE) {
        return false;
    }
    Token told = *token;
    told.flags |= bb_has(pos_occupied(before), token->to) ? SAYS_CAPTURE : 0;
    const Piece piece = pos_piece_at(before, square_at(token->from_file, token->from_rank));
    return play_move(run, before, before->turn, run->names_moves, &told, piece, before + 1, step);
}

/* Where the loop is. It lives in registers. */
typedef struct {
    const Token *token;
    Step *step;
    Position *now;
} LoopState;

/* Each side gets its own copy of the code, in which the colour is a constant. */
HOT_INLINE bool play_for(Color side, bool names_moves, FastReplay *run, LoopState *loop,
                         const Token *last_token, const LetterTable *letters) {
    const Token *token = loop->token;
    Step *step = loop->step;
    if (token >= last_token) {
        return false;
    }
    if (is_number(token, run->counter.number)) {
        token++;
        step++;
    }
    if (__builtin_expect(!is_plain(token), 0)) {
        token = next_plain_move(token, last_token, run->counter.number);
        if (!token) {
            return false;
        }
        step = loop->step + (token - loop->token);
    }
    Position *const next = loop->now + 1;
    const Piece piece = (Piece)letters->piece_of[token->letter];
    if (__builtin_expect(!play_move(run, loop->now, side, names_moves, token, piece, next, step),
                         0) &&
        (letters->piece_of[0] != PAWN || !play_by_squares(run, loop->now, token, step))) {
        return false;
    }
    *loop = (LoopState){token + 1, step + 1, next};
    run->counter.plies++;
    run->counter.number += side;
    return !(ending_draw_possible(next) && run->watches_draws &&
             ending_draw(run->history, run->counter.plies) != ENDING_NONE);
}

HOT_INLINE void play_run(bool names_moves, FastReplay *run, const Record *record,
                         const LetterTable *letters, Step *steps) {
    const Token *const last_token = &record->tokens[record->token_count - 1];
    LoopState loop = {&record->tokens[run->index], &steps[run->index],
                      &run->history[run->counter.plies]};
    bool skips_white = run->counter.side == BLACK;
    while ((skips_white || play_for(WHITE, names_moves, run, &loop, last_token, letters)) &&
           play_for(BLACK, names_moves, run, &loop, last_token, letters)) {
        skips_white = false;
    }
    run->counter.side = loop.now->turn;
    run->index = (uint32_t)(loop.token - record->tokens);
}

/* A copy of the loop that leaves out the facts needed only to write moves saves 15% of judging. */
HOT_INLINE void play(FastReplay *run, const Record *record, const LetterTable *letters,
                     Step *steps) {
    if (run->names_moves) {
        play_run(true, run, record, letters, steps);
    } else {
        play_run(false, run, record, letters, steps);
    }
}

/* The same code, compiled a second time with the shifts and bit scans of newer processors. With
 * castling inside the loop, that saves 8% of judging. */
#if defined(__x86_64__) && !defined(ALICEPGN_PORTABLE)
#define HAS_BMI_PATH 1
__attribute__((target("bmi,bmi2"))) static void
play_with_bmi(FastReplay *run, const Record *record, const LetterTable *letters, Step *steps) {
    play(run, record, letters, steps);
}
#endif

void fast_replay_play(FastReplay *run, const Record *record, const LetterTable *letters,
                      Step *steps) {
#ifdef HAS_BMI_PATH
    if (__builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2")) {
        play_with_bmi(run, record, letters, steps);
        return;
    }
#endif
    play(run, record, letters, steps);
}
