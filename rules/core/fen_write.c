#include "rules/core/fen.h"

static char *put_rank(char *out, const Position *pos, int rank) {
    int next_file = 0;
    for (Bitboard pieces = pos_occupied(pos) & bb_rank(rank); pieces;) {
        const Square square = bb_pop(&pieces);
        const Board board = pos_board_at(pos, square);
        if (square_file(square) > next_file) {
            *out++ = (char)('0' + square_file(square) - next_file);
        }
        if (board == BOARD_B) {
            *out++ = '|';
        }
        *out++ = pos_letter_at(pos, board, square);
        next_file = square_file(square) + 1;
    }
    if (next_file < 8) {
        *out++ = (char)('0' + 8 - next_file);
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
    char *out = fen.text;
    for (int rank = 7; rank >= 0; rank--) {
        out = put_rank(out, pos, rank);
        *out++ = rank ? '/' : ' ';
    }
    *out++ = pos->turn == WHITE ? 'w' : 'b';
    *out++ = ' ';
    out = put_castling(out, pos);
    *out++ = ' ';
    if (pos->passed != NO_SQUARE && pos->ep_rule != EP_NONE) {
        *out++ = square_name(pos->passed).text[0];
        *out++ = square_name(pos->passed).text[1];
    } else {
        *out++ = '-';
    }
    *out++ = ' ';
    out = put_number(out, pos->halfmoves);
    *out++ = ' ';
    put_number(out, pos->fullmove);
    return fen;
}
