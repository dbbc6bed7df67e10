/* Setting up, reading and comparing positions, one square at a time. None of it is on a hot path.
 */
#include "rules/core/position.h"

const char *const EP_RULE_NAMES[EP_RULE_COUNT] = {"none", "arrival", "departure", "either"};

void pos_start(Position *pos, StartKind kind, EnPassantRule rule) {
    const Bitboard black = bb_rank(6) | bb_rank(7);
    const Bitboard corners = BB_BACK_RANKS & (bb_file(FILE_A) | bb_file(FILE_H));
    *pos = (Position){
        .pieces = {[PAWN] = bb_rank(1) | bb_rank(6),
                   [KNIGHT] = BB_BACK_RANKS & (bb_file(FILE_B) | bb_file(FILE_G)),
                   [BISHOP] = BB_BACK_RANKS & (bb_file(FILE_C) | bb_file(FILE_F)),
                   [ROOK] = corners,
                   [QUEEN] = BB_BACK_RANKS & bb_file(FILE_D),
                   [KING] = BB_BACK_RANKS & bb_file(FILE_E)},
        .colors = {bb_rank(0) | bb_rank(1), black},
        .on_b = kind == START_BLACK_ON_B ? black : 0,
        .castling = corners,
        .fullmove = 1,
        .turn = WHITE,
        .passed = NO_SQUARE,
        .ep_rule = (uint8_t)rule,
    };
}

Piece pos_piece_at(const Position *pos, Square square) {
    Piece piece = PAWN;
    while (piece < NO_PIECE && !bb_has(pos->pieces[piece], square)) {
        piece++;
    }
    return piece;
}

char pos_letter_at(const Position *pos, Board board, Square square) {
    if (!bb_has(pos_on_board(pos, board), square)) {
        return '.';
    }
    return piece_letter(pos_piece_at(pos, square), pos_color_at(pos, square));
}

void pos_put(Position *pos, Color color, Piece piece, Board board, Square square) {
    pos->pieces[piece] |= bb_square(square);
    pos->colors[color] |= bb_square(square);
    pos->on_b |= board == BOARD_B ? bb_square(square) : 0;
}

void pos_pass(const Position *pos, Position *next) {
    *next = *pos;
    next->halfmoves++;
    next->fullmove += pos->turn;
    next->turn = color_other(pos->turn);
    next->passed = NO_SQUARE;
}

Bitboard pos_differences(const Position *one, const Position *other) {
    Bitboard differing = (one->on_b ^ other->on_b) | (one->colors[WHITE] ^ other->colors[WHITE]);
    for (int piece = 0; piece < PIECE_COUNT; piece++) {
        differing |= one->pieces[piece] ^ other->pieces[piece];
    }
    return differing;
}

const char *piece_name(Piece piece) {
    static const char *const NAMES[] = {"pawn",  "knight", "bishop", "rook",
                                        "queen", "king",   "piece"};
    return NAMES[piece];
}

const char *color_name(Color color) {
    return color == WHITE ? "white" : "black";
}

const char *player_name(Color color) {
    return color == WHITE ? "White" : "Black";
}
