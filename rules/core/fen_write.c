/* The pieces are first put on a board of letters, which is then written rank by rank, with a '|'
 * before each piece that stands on board B. */
#include "rules/core/fen.h"

#include "rules/core/put.h"

static void fill_letters(char letters[SQUARE_COUNT], const Position *pos) {
    for (Piece piece = PAWN; piece <= KING; piece++) {
        for (Bitboard pieces = pos->pieces[piece]; pieces;) {
            const Square square = bb_pop(&pieces);
            letters[square] = piece_letter(piece, pos_color_at(pos, square));
        }
    }
}

static char *put_placement(char *out, const Position *pos) {
    char letters[SQUARE_COUNT] = "";
    fill_letters(letters, pos);
    for (int rank = 7; rank >= 0; rank--) {
        Square next = square_at(FILE_A, rank);
        for (Bitboard pieces = pos_occupied(pos) & bb_rank(rank); pieces;) {
            const Square square = bb_pop(&pieces);
            out = put_if(out, square > next, '0' + square - next);
            out = put_if(out, pos_board_at(pos, square) == BOARD_B, '|');
            *out++ = letters[square];
            next = square + 1;
        }
        const int empty = square_at(FILE_A, rank + 1) - next;
        out = put_if(out, empty > 0, '0' + empty);
        *out++ = rank ? '/' : ' ';
    }
    return out;
}

static char *put_castling(char *out, const Position *pos) {
    for (int right = 0; right < 4; right++) {
        if (bb_has(pos->castling, castling_rook_home((Color)(right / 2), (Wing)(right % 2)))) {
            *out++ = "KQkq"[right];
        }
    }
    if (!pos->castling) {
        *out++ = '-';
    }
    return out;
}

static char *put_number(char *out, uint32_t number) {
    if (number >= 10) {
        out = put_number(out, number / 10);
    }
    *out = (char)('0' + number % 10);
    return out + 1;
}

FenText fen_of(const Position *pos) {
    FenText fen = {{0}};
    char *out = put_placement(fen.text, pos);
    *out++ = pos->turn == WHITE ? 'w' : 'b';
    *out++ = ' ';
    out = put_castling(out, pos);
    *out++ = ' ';
    if (pos->passed != NO_SQUARE && pos->ep_rule != EP_NONE) {
        out = put_square(out, pos->passed);
    } else {
        *out++ = '-';
    }
    *out++ = ' ';
    out = put_number(out, pos->halfmoves);
    *out++ = ' ';
    put_number(out, pos->fullmove);
    return fen;
}
