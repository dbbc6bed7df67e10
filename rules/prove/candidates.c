/* Each list is made by asking, for each piece, which of the squares that it can reach are wanted.
 * Castling and en passant move or remove two pieces and are rare, so they are always wanted. */
#include "rules/prove/candidates.h"

HOT_INLINE Bitboard pawn_reach(const Position *pos, Square from, Bitboard board) {
    const Bitboard pawn = bb_square(from);
    const Bitboard pushes = pos->turn == WHITE ? pawn << 8 | (pawn & bb_rank(1)) << 16
                                               : pawn >> 8 | (pawn & bb_rank(6)) >> 16;
    return (pushes & ~board) | (bb_origins(PAWN, color_other(pos->turn), true, from) & board);
}

/* The squares that a piece attacks, or a pawn moves to, among the occupied squares of its board. */
HOT_INLINE Bitboard reach(const Position *pos, Piece piece, Square from, Bitboard board) {
    switch (piece) {
    case PAWN: return pawn_reach(pos, from, board);
    case BISHOP: return bb_seen_by_bishop(from, board);
    case ROOK: return bb_seen_by_rook(from, board);
    case QUEEN: return bb_seen_by_bishop(from, board) | bb_seen_by_rook(from, board);
    default: return BB_ORIGINS[piece][from];
    }
}

HOT_INLINE void add_moves(const Position *pos, Piece piece, Bitboard movers, Bitboard wanted,
                          MoveList *list) {
    for (movers &= pos_own(pos, piece); movers;) {
        const Square from = bb_pop(&movers);
        const Bitboard board = pos_on_board(pos, pos_board_at(pos, from));
        const Bitboard taken = pos->colors[pos->turn] | (pos_occupied(pos) & ~board);
        for (Bitboard targets = reach(pos, piece, from, board) & wanted & ~taken; targets;) {
            const Square to = bb_pop(&targets);
            if (piece != PAWN || !bb_has(BB_BACK_RANKS, to)) {
                list->moves[list->count++] = move_make(from, to, piece, PAWN);
                continue;
            }
            for (int promotion = QUEEN; promotion >= KNIGHT; promotion--) {
                list->moves[list->count++] = move_make(from, to, PAWN, (Piece)promotion);
            }
        }
    }
}

static void add_moves_of_any_piece(const Position *pos, Bitboard movers, Bitboard wanted,
                                   MoveList *list) {
    add_moves(pos, KING, movers, wanted, list);
    add_moves(pos, QUEEN, movers, wanted, list);
    add_moves(pos, ROOK, movers, wanted, list);
    add_moves(pos, BISHOP, movers, wanted, list);
    add_moves(pos, KNIGHT, movers, wanted, list);
    add_moves(pos, PAWN, movers, wanted, list);
}

HOT_INLINE void add_en_passant(const Position *pos, MoveList *list) {
    if (pos->passed == NO_SQUARE || pos->ep_rule == EP_NONE ||
        bb_has(pos_occupied(pos), pos->passed)) {
        return;
    }
    Bitboard pawns = pos_own(pos, PAWN) & bb_origins(PAWN, pos->turn, true, pos->passed);
    while (pawns) {
        list->moves[list->count++] = move_make(bb_pop(&pawns), pos->passed, PAWN, PAWN);
    }
}

HOT_INLINE void add_castling(const Position *pos, MoveList *list) {
    for (int wing = WING_KING; wing <= WING_QUEEN && pos->castling; wing++) {
        const Square rook = castling_rook_home(pos->turn, (Wing)wing);
        const Square king = pos_king(pos, pos->turn);
        if (bb_has(pos->castling, rook) &&
            !(bb_between(king, rook) & pos_on_board(pos, pos_board_at(pos, king)))) {
            list->moves[list->count++] = move_castling(pos->turn, (Wing)wing);
        }
    }
}

void candidates_all(const Position *pos, MoveList *list) {
    list->count = 0;
    add_moves_of_any_piece(pos, BB_ALL, BB_ALL, list);
    add_en_passant(pos, list);
    add_castling(pos, list);
}

/* A piece checks from the board it arrives on, so it must come from the one without the king. */
HOT_INLINE void add_direct_checks(const Position *pos, Square king, Bitboard board,
                                  MoveList *list) {
    const Bitboard straight = bb_seen_by_rook(king, board);
    const Bitboard diagonal = bb_seen_by_bishop(king, board);
    const Bitboard pawn_targets = bb_origins(PAWN, pos->turn, true, king) | BB_BACK_RANKS;
    const Bitboard near_pawns = pos->turn == WHITE
                                    ? pawn_targets >> 8 | (pawn_targets >> 16 & bb_rank(1))
                                    : pawn_targets << 8 | (pawn_targets << 16 & bb_rank(6));
    add_moves(pos, QUEEN, ~board, straight | diagonal, list);
    add_moves(pos, ROOK, ~board, straight, list);
    add_moves(pos, BISHOP, ~board, diagonal, list);
    add_moves(pos, KNIGHT, ~board, BB_ORIGINS[KNIGHT][king], list);
    /* A pawn that captures starts beside the square from which it would be pushed. */
    add_moves(pos, PAWN, ~board & (near_pawns | near_pawns << 1 | near_pawns >> 1), pawn_targets,
              list);
}

/* Whatever moves on the king's board leaves it, and so does what it captures. So a line opens when
 * its only blocker moves anywhere or is taken, or when one of its two blockers takes the other. */
HOT_INLINE void add_discovered_checks(const Position *pos, Square king, Bitboard board,
                                      MoveList *list) {
    const Bitboard *const pieces = pos->pieces;
    const Bitboard own = pos->colors[pos->turn] & board;
    Bitboard aimed = own & ((BB_ORIGINS[BISHOP][king] & (pieces[BISHOP] | pieces[QUEEN])) |
                            (BB_ORIGINS[ROOK][king] & (pieces[ROOK] | pieces[QUEEN])));
    Bitboard screens = 0;
    Bitboard victims = 0;
    while (aimed) {
        const Bitboard blockers = bb_between(king, bb_pop(&aimed)) & board;
        if (!bb_several(blockers & own) && !bb_several(blockers & ~own)) {
            victims |= blockers & ~own;
            screens |= blockers & ~own ? 0 : blockers;
        }
    }
    if (screens) {
        add_moves_of_any_piece(pos, screens, BB_ALL, list);
    }
    Bitboard captors = 0;
    for (Bitboard rest = victims; rest;) {
        captors |= pos_attackers(pos, bb_pop(&rest), pos->turn, board) & ~screens;
    }
    if (captors) {
        add_moves_of_any_piece(pos, captors, victims, list);
    }
}

void candidates_checks(const Position *pos, MoveList *list) {
    const Square king = pos_king(pos, color_other(pos->turn));
    const Bitboard board = pos_on_board(pos, pos_board_at(pos, king));
    list->count = 0;
    add_direct_checks(pos, king, board, list);
    add_discovered_checks(pos, king, board, list);
    add_en_passant(pos, list);
    add_castling(pos, list);
}

void candidates_parries(const Position *pos, Bitboard checkers, MoveList *list) {
    const Square king = pos_king(pos, pos->turn);
    list->count = 0;
    if (!bb_several(checkers)) {
        add_moves_of_any_piece(pos, ~bb_square(king),
                               checkers | bb_between(king, bb_first(checkers)), list);
    }
    add_en_passant(pos, list);
}
