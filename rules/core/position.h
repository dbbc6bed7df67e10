/* A position on both boards. A square holds at most one piece, so ordinary bitboards and one
 * mask for board B describe it. */
#ifndef ALICEPGN_RULES_CORE_POSITION_H
#define ALICEPGN_RULES_CORE_POSITION_H

#include "rules/core/bitboard.h"

/* Which board a pawn must stand on to capture en passant. */
typedef enum { EP_NONE, EP_ARRIVAL, EP_DEPARTURE, EP_EITHER, EP_RULE_COUNT } EnPassantRule;
extern const char *const EP_RULE_NAMES[EP_RULE_COUNT];

typedef enum { START_ALL_ON_A, START_BLACK_ON_B } StartKind;
typedef enum { WING_KING, WING_QUEEN } Wing;

typedef struct {
    Bitboard pieces[PIECE_COUNT];
    Bitboard colors[2];
    Bitboard on_b;
    Bitboard castling; /* the rooks that may still castle */
    uint32_t halfmoves;
    uint32_t fullmove;
    Color turn;
    uint8_t passed; /* the square a pawn has just stepped over, under every rule; or NO_SQUARE */
    uint8_t ep_rule;
} Position;

void pos_start(Position *pos, StartKind kind, EnPassantRule rule);
Piece pos_piece_at(const Position *pos, Square square);
/* The FEN letter of the piece on `square` of `board`, or '.'. */
char pos_letter_at(const Position *pos, Board board, Square square);
void pos_put(Position *pos, Color color, Piece piece, Board board, Square square);
/* Hands the turn over without a move. */
void pos_pass(const Position *pos, Position *next);
/* The squares whose piece or board differs. */
Bitboard pos_differences(const Position *one, const Position *other);

const char *piece_name(Piece piece);
const char *color_name(Color color);  /* "white" */
const char *player_name(Color color); /* "White" */

static inline char piece_letter(Piece piece, Color color) {
    return "PNBRQKpnbrqk"[piece + PIECE_COUNT * color];
}

static inline Bitboard pos_occupied(const Position *pos) {
    return pos->colors[WHITE] | pos->colors[BLACK];
}

static inline Board pos_board_at(const Position *pos, Square square) {
    return (Board)bb_has(pos->on_b, square);
}

static inline Color pos_color_at(const Position *pos, Square square) {
    return (Color)bb_has(pos->colors[BLACK], square);
}

/* The occupied squares of one board. */
HOT_INLINE Bitboard pos_on_board(const Position *pos, Board board) {
    return pos_occupied(pos) & (pos->on_b ^ ((Bitboard)board - 1));
}

static inline Bitboard pos_own(const Position *pos, Piece piece) {
    return pos->pieces[piece] & pos->colors[pos->turn];
}

/* Gives h8 if there is none, which only perft on an impossible position can bring about. */
static inline Square pos_king(const Position *pos, Color color) {
    return bb_first((pos->pieces[KING] & pos->colors[color]) | bb_square(SQUARE_COUNT - 1));
}

static inline bool pos_bare_kings(const Position *pos) {
    return !pos->pieces[PAWN] && pos_occupied(pos) == pos->pieces[KING];
}

static inline Square castling_rook_home(Color color, Wing wing) {
    return square_at(wing == WING_KING ? FILE_H : FILE_A, color == WHITE ? 0 : 7);
}

/* The one attack primitive: the pieces of `by` among `board`, the occupied squares of one board,
 * that attack `square` there. */
HOT_INLINE Bitboard pos_attackers(const Position *pos, Square square, Color by, Bitboard board) {
    const Bitboard *const pieces = pos->pieces;
    Bitboard aimed = (BB_ORIGINS[BISHOP][square] & (pieces[BISHOP] | pieces[QUEEN])) |
                     (BB_ORIGINS[ROOK][square] & (pieces[ROOK] | pieces[QUEEN])) |
                     (BB_ORIGINS[KNIGHT][square] & pieces[KNIGHT]) |
                     (BB_ORIGINS[KING][square] & pieces[KING]) |
                     (BB_ORIGINS[ROW_PAWN_CAPTURE + by][square] & pieces[PAWN]);
    aimed &= pos->colors[by] & board;
    Bitboard attackers = 0;
    while (__builtin_expect(aimed != 0, 0)) {
        const Square from = bb_pop(&aimed);
        attackers |= (Bitboard)((bb_between(square, from) & board) == 0) << from;
    }
    return attackers;
}

HOT_INLINE Bitboard pos_king_attackers(const Position *pos, Color color) {
    const Square king = pos_king(pos, color);
    return pos_attackers(pos, king, color_other(color), pos_on_board(pos, pos_board_at(pos, king)));
}

HOT_INLINE Bitboard pos_checkers(const Position *pos) {
    return pos_king_attackers(pos, pos->turn);
}

#endif
