/* The one definition of a legal move. Generating, resolving and explaining all go through
 * move_try. */
#ifndef ALICEPGN_RULES_CORE_MOVE_H
#define ALICEPGN_RULES_CORE_MOVE_H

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

/* Moves one piece to the other board, asking nothing. It hardly branches: which piece moves, and
 * whether it captures, is more than a processor can predict. */
HOT_INLINE void move_transfer(const Position *restrict pos, Color us, Move move, bool captures,
                              Position *restrict next) {
    const Bitboard from = bb_square(move.from);
    const Bitboard to = bb_square(move.to);
    const Bitboard kept = ~(from | to);
    const Bitboard pawn_moved = pos->pieces[PAWN] & from;
    const bool double_step = (us == WHITE ? pawn_moved << 16 : pawn_moved >> 16) & to;

#pragma GCC unroll 6
    for (int piece = PAWN; piece <= KING; piece++) {
        next->pieces[piece] = pos->pieces[piece] & kept;
        REREAD_FROM_MEMORY(); /* nor vectors, which would wait for the narrower store below */
    }

    next->pieces[move.piece + move.promotion] |= to; /* only a pawn, which is 0, promotes */
    next->colors[us] = pos->colors[us] ^ (from | to);
    next->colors[color_other(us)] = pos->colors[color_other(us)] & kept;
    next->on_b = (pos->on_b & kept) | (to & -(Bitboard)((pos->on_b & from) == 0));
    next->castling = pos->castling & kept;
    next->halfmoves = (pos->halfmoves + 1) & -(uint32_t)((pawn_moved | captures) == 0);
    next->fullmove = pos->fullmove + us;
    next->turn = color_other(us);
    next->passed = (uint8_t)(double_step ? move.to ^ 8U : NO_SQUARE);
    next->ep_rule = pos->ep_rule;
}

HOT_INLINE void move_transfer_king(const Position *restrict pos, Color us, Move move, bool captures,
                                   Position *restrict next) {
    move_transfer(pos, us, move, captures, next);
    next->castling &= ~bb_rank(7 * (int)us);
}

HOT_INLINE MoveOutcome move_outcome_after_transfer(const Position *next, Color mover) {
    return pos_king_attackers(next, mover) ? MOVE_ATTACKED_AFTER_TRANSFER : MOVE_LEGAL;
}

/* move_try for a move that is neither castling nor en passant, and is known to be a capture or
 * not: the target must then hold an enemy on the piece's board, or nothing. `us` is the side to
 * move, passed apart so that a caller can make it a constant. */
HOT_INLINE MoveOutcome move_try_ordinary(const Position *restrict pos, Color us, Move move,
                                         bool captures, Position *restrict next) {
    const Bitboard to = bb_square(move.to);
    const Bitboard board = pos_on_board(pos, pos_board_at(pos, move.from));
    const Bitboard prey = to & -(Bitboard)captures;
    if ((((bb_between(move.from, move.to) | to) & board) ^ prey) | (prey & pos->colors[us])) {
        return MOVE_BLOCKED;
    }
    if (to & pos_occupied(pos) & ~board) {
        return MOVE_MIRROR_OCCUPIED;
    }
    REREAD_FROM_MEMORY();
    if (move.piece != KING) {
        move_transfer(pos, us, move, captures, next);
    } else if (move_king_target_attackers(pos, move.from, move.to)) {
        return MOVE_ATTACKED_BEFORE_TRANSFER;
    } else {
        move_transfer_king(pos, us, move, captures, next);
    }
    REREAD_FROM_MEMORY();
    return move_outcome_after_transfer(next, us);
}

/* Whether an enemy stands on `to` of the board where the piece on `from` stands. */
HOT_INLINE bool move_finds_prey(const Position *pos, Square from, Square to) {
    return bb_has(pos_on_board(pos, pos_board_at(pos, from)) & pos->colors[color_other(pos->turn)],
                  to);
}

/* Judges a move of the side to move that its piece could make on an empty board. `next` receives
 * the new position if the outcome is MOVE_ATTACKED_AFTER_TRANSFER or MOVE_LEGAL. */
HOT_INLINE MoveOutcome move_try(const Position *restrict pos, Move move, Position *restrict next) {
    const bool finds_prey = move_finds_prey(pos, move.from, move.to);
    if (move_is_castling(move)) {
        return move_try_castling(pos, move, next);
    }
    if (move_is_pawn_capture(move) && !finds_prey) {
        return move_try_en_passant(pos, move, next);
    }
    return move_try_ordinary(pos, pos->turn, move,
                             move.piece == PAWN ? move_is_pawn_capture(move) : finds_prey, next);
}

/* move_try, not inlined: for callers off the hot path. */
MoveOutcome move_judge(const Position *pos, Move move, Position *next);
/* Plays a move known to be legal; `next` may be `pos`. */
void move_play(const Position *pos, Move move, Position *next);

#endif
