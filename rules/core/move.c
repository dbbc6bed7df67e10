/* Castling and en passant, which move or remove two pieces and are too rare to be worth inlining.
 * The ordinary moves are in move.h. */
#include "rules/core/move.h"

Move move_castling(Color color, Wing wing) {
    const Square home = square_at(FILE_E, color == WHITE ? 0 : 7);
    return move_make(home, wing == WING_KING ? home + 2 : home - 2, KING, PAWN);
}

Piece move_captured(const Position *pos, Move move) {
    return move_is_en_passant(pos, move) ? PAWN : pos_piece_at(pos, move.to);
}

bool move_en_passant_allowed(const Position *pos, Square from) {
    const Square victim = square_at(square_file(pos->passed), square_rank(from));
    const bool same_board = pos_board_at(pos, from) == pos_board_at(pos, victim);
    return pos->ep_rule == EP_EITHER || pos->ep_rule == (same_board ? EP_ARRIVAL : EP_DEPARTURE);
}

static void remove_piece(Position *pos, Square square) {
    const Bitboard kept = ~bb_square(square);
    pos->pieces[pos_piece_at(pos, square)] &= kept;
    pos->colors[WHITE] &= kept;
    pos->colors[BLACK] &= kept;
    pos->on_b &= kept;
}

MoveOutcome move_try_en_passant(const Position *pos, Move move, Position *next) {
    if (move.to != pos->passed || !move_en_passant_allowed(pos, move.from)) {
        return MOVE_BLOCKED;
    }
    if (bb_has(pos_occupied(pos), move.to)) {
        const bool same_board = pos_board_at(pos, move.to) == pos_board_at(pos, move.from);
        return same_board ? MOVE_BLOCKED : MOVE_MIRROR_OCCUPIED;
    }
    move_transfer(pos, pos->turn, move, true, next);
    remove_piece(next, move_en_passant_victim(move));
    return move_outcome_after_transfer(next, pos->turn);
}

MoveOutcome move_try_castling(const Position *pos, Move move, Position *next) {
    const Square rook = castling_rook_home(pos->turn, move_wing(move));
    const Square transit = (move.from + move.to) / 2;
    const Board board = pos_board_at(pos, move.from);
    if (!bb_has(pos->castling, rook)) {
        return MOVE_NO_RIGHT;
    }
    if (bb_between(move.from, rook) & pos_on_board(pos, board)) {
        return MOVE_BLOCKED;
    }
    if ((bb_square(transit) | bb_square(move.to)) & pos_occupied(pos)) {
        return MOVE_MIRROR_OCCUPIED;
    }
    if (pos_checkers(pos) || move_king_target_attackers(pos, move.from, transit) ||
        move_king_target_attackers(pos, move.from, move.to)) {
        return MOVE_ATTACKED_BEFORE_TRANSFER;
    }
    move_transfer_king(pos, pos->turn, move, false, next);
    remove_piece(next, rook);
    pos_put(next, pos->turn, ROOK, board_other(board), transit);
    return move_outcome_after_transfer(next, pos->turn);
}

MoveOutcome move_judge(const Position *pos, Move move, Position *next) {
    return move_try(pos, move, next);
}

void move_play(const Position *pos, Move move, Position *next) {
    const Position before = *pos;
    move_judge(&before, move, next);
}
