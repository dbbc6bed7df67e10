/* Which condition of castling fails. */
#include "rules/resolve/reasons.h"

static Phrase why_no_right(const Position *pos, Move move, Square rook) {
    if (pos_king(pos, pos->turn) != move.from) {
        return phrase("the king has moved, so there is no right to castle");
    }
    if (!bb_has(pos_own(pos, ROOK), rook)) {
        return phrase("there is no rook on %s, so there is no right to castle on that side",
                      square_name(rook).text);
    }
    return phrase("there is no right to castle: the king or the rook on %s has moved",
                  square_name(rook).text);
}

static void explain_attack(const Position *pos, Move move, Explanation *why) {
    const Square transit = (move.from + move.to) / 2;
    const Square squares[] = {move.from, transit, move.to};
    static const char *const CONDITIONS[] = {"out of check", "through an attacked square",
                                             "into check"};
    for (size_t i = 0; i < COUNT_OF(squares) && !why->attackers; i++) {
        why->attackers = move_king_target_attackers(pos, move.from, squares[i]);
        why->cause = phrase("the king cannot castle %s: %s is attacked on board %c by %s",
                            CONDITIONS[i], square_name(squares[i]).text, board_letter(why->board),
                            phrase_pieces(pos, why->attackers).text);
    }
}

void reasons_explain_castling(const Position *pos, Wing wing, Explanation *why) {
    const Move move = move_castling(pos->turn, wing);
    const Square rook = castling_rook_home(pos->turn, wing);
    const bool at_home = pos_king(pos, pos->turn) == move.from;
    Position next;
    *why = (Explanation){.reason = REASON_CASTLING,
                         .has_move = at_home,
                         .move = move,
                         .board = pos_board_at(pos, move.from)};
    switch (at_home ? move_judge(pos, move, &next) : MOVE_NO_RIGHT) {
    case MOVE_NO_RIGHT: why->cause = why_no_right(pos, move, rook); break;
    case MOVE_BLOCKED:
        why->obstacles = bb_between(move.from, rook) & pos_on_board(pos, why->board);
        why->cause = phrase("the path between king and rook is blocked on board %c, by %s",
                            board_letter(why->board), phrase_pieces(pos, why->obstacles).text);
        break;
    case MOVE_MIRROR_OCCUPIED:
        why->board = board_other(why->board);
        why->obstacles = (bb_between(move.from, move.to) | bb_square(move.to)) & pos_occupied(pos);
        why->cause = phrase(
            "king and rook must arrive on empty squares of board %c, which is occupied by %s",
            board_letter(why->board), phrase_pieces(pos, why->obstacles).text);
        break;
    case MOVE_ATTACKED_BEFORE_TRANSFER: explain_attack(pos, move, why); break;
    default:
        why->board = board_other(why->board);
        why->attackers = pos_king_attackers(&next, pos->turn);
        why->cause = phrase("the king would arrive in check: %s is attacked on board %c by %s",
                            square_name(move.to).text, board_letter(why->board),
                            phrase_pieces(pos, why->attackers).text);
    }
}
