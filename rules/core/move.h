/* The one definition of a legal move. Generating, resolving and explaining all go through
 * move_try. */
#ifndef ALICEPGN_CORE_MOVE_H
#define ALICEPGN_CORE_MOVE_H

#include "rules/core/position.h"

/* Castling is the king's move of two files. */
typedef struct {
    uint8_t from;
    uint8_t to;
    uint8_t piece;
    uint8_t promotion; /* NO_PROMOTION, or KNIGHT to QUEEN */
} Move;

enum { NO_PROMOTION = PAWN };

/* In the order in which they are tested, so a greater value came nearer to being legal. */
typedef enum {
    MOVE_NO_RIGHT,
    MOVE_BLOCKED,
    MOVE_MIRROR_OCCUPIED,
    MOVE_ATTACKED_BEFORE_TRANSFER,
    MOVE_ATTACKED_AFTER_TRANSFER,
    MOVE_LEGAL,
} MoveOutcome;

static inline Move move_make(Square from, Square to, Piece piece, Piece promotion) {
    return (Move){(uint8_t)from, (uint8_t)to, (uint8_t)piece, (uint8_t)promotion};
}

static inline bool move_equal(Move one, Move other) {
    return one.from == other.from && one.to == other.to && one.promotion == other.promotion;
}

static inline bool move_is_castling(Move move) {
    return move.piece == KING && (move.to - move.from == 2 || move.from - move.to == 2);
}

static inline Wing move_wing(Move castling) {
    return castling.to > castling.from ? WING_KING : WING_QUEEN;
}

static inline bool move_is_pawn_capture(Move move) {
    return (move.piece == PAWN) & (square_file(move.from) != square_file(move.to));
}

/* Of a legal move. */
static inline bool move_is_capture(const Position *pos, Move move) {
    return (int)bb_has(pos_occupied(pos), move.to) | (int)move_is_pawn_capture(move);
}

/* Of a legal move. */
static inline bool move_is_en_passant(const Position *pos, Move move) {
    return move_is_pawn_capture(move) && !bb_has(pos_occupied(pos), move.to);
}

static inline Square move_en_passant_victim(Move move) {
    return square_at(square_file(move.to), square_rank(move.from));
}

Move move_castling(Color color, Wing wing);
/* The piece that a legal move takes, or NO_PIECE. */
Piece move_captured(const Position *pos, Move move);
/* Whether the position's rule lets the pawn on `from` take the pawn that has just passed. */
bool move_en_passant_allowed(const Position *pos, Square from);

/* The rare kinds of move_try. */
MoveOutcome move_try_castling(const Position *pos, Move move, Position *next);
MoveOutcome move_try_en_passant(const Position *pos, Move move, Position *next);

/* The enemy pieces that attack `to` on the board the king leaves. */
HOT_INLINE Bitboard move_king_target_attackers(const Position *pos, Square from, Square to) {
    const Bitboard board = pos_on_board(pos, pos_board_at(pos, from));
    return pos_attackers(pos, to, color_other(pos->turn), board ^ bb_square(from));
}

/* Moves one piece to the other board, asking nothing. It has no branch: which piece moves, and
 * whether it captures, is more than a processor can predict. */
HOT_INLINE void move_transfer(const Position *restrict pos, Move move, Position *restrict next) {
    const Bitboard from = bb_square(move.from);
    const Bitboard to = bb_square(move.to);
    const Bitboard kept = ~(from | to);
    const Color us = pos->turn;
    const bool is_pawn = move.piece == PAWN;
    const bool resets_clock = is_pawn | ((pos_occupied(pos) & to) != 0);
    const bool double_step = is_pawn & ((move.from ^ move.to) == 16);
    const Bitboard own_rank = bb_rank(7 * (int)us);

    next->pieces[PAWN] = pos->pieces[PAWN] & kept;
    next->pieces[KNIGHT] = pos->pieces[KNIGHT] & kept;
    next->pieces[BISHOP] = pos->pieces[BISHOP] & kept;
    next->pieces[ROOK] = pos->pieces[ROOK] & kept;
    next->pieces[QUEEN] = pos->pieces[QUEEN] & kept;
    next->pieces[KING] = pos->pieces[KING] & kept;
    next->pieces[move.piece + move.promotion] |= to; /* only a pawn, which is 0, promotes */
    next->colors[us] = pos->colors[us] ^ (from | to);
    next->colors[color_other(us)] = pos->colors[color_other(us)] & kept;
    next->on_b = (pos->on_b & kept) | ((Bitboard)!bb_has(pos->on_b, move.from) << move.to);
    next->castling = pos->castling & kept & ~(own_rank & -(Bitboard)(move.piece == KING));
    next->halfmoves = (pos->halfmoves + 1) & ((uint32_t)resets_clock - 1);
    next->fullmove = pos->fullmove + us;
    next->turn = color_other(us);
    next->passed = (uint8_t)(NO_SQUARE + (((move.from + move.to) / 2 - NO_SQUARE) & -double_step));
    next->ep_rule = pos->ep_rule;
}

HOT_INLINE MoveOutcome move_outcome_after_transfer(const Position *next) {
    return pos_king_attackers(next, color_other(next->turn)) ? MOVE_ATTACKED_AFTER_TRANSFER : MOVE_LEGAL;
}

/* Judges a move of the side to move that its piece could make on an empty board. `next` receives
 * the new position if the outcome is MOVE_ATTACKED_AFTER_TRANSFER or MOVE_LEGAL. */
HOT_INLINE MoveOutcome move_try(const Position *restrict pos, Move move, Position *restrict next) {
    const Bitboard to = bb_square(move.to);
    const Bitboard board = pos_on_board(pos, pos_board_at(pos, move.from));
    const Bitboard prey = board & pos->colors[color_other(pos->turn)];
    const bool must_capture = move_is_pawn_capture(move);
    const bool may_capture = (move.piece != PAWN) | must_capture;

    if (move_is_castling(move)) {
        return move_try_castling(pos, move, next);
    }
    if (must_capture & !(prey & to)) {
        return move_try_en_passant(pos, move, next);
    }
    if ((bb_between(move.from, move.to) | to) & board & ~(to & prey & -(Bitboard)may_capture)) {
        return MOVE_BLOCKED;
    }
    if (to & pos_occupied(pos) & ~board) {
        return MOVE_MIRROR_OCCUPIED;
    }
    if (move.piece == KING && move_king_target_attackers(pos, move.from, move.to)) {
        return MOVE_ATTACKED_BEFORE_TRANSFER;
    }
    move_transfer(pos, move, next);
    return move_outcome_after_transfer(next);
}

/* move_try, not inlined: for callers off the hot path. */
MoveOutcome move_judge(const Position *pos, Move move, Position *next);
/* Plays a move known to be legal; `next` may be `pos`. */
void move_play(const Position *pos, Move move, Position *next);

#endif
