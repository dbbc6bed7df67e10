/* Squares, sets of squares, and how pieces move on an empty board. */
#ifndef ALICEPGN_RULES_CORE_BITBOARD_H
#define ALICEPGN_RULES_CORE_BITBOARD_H

#include <stdbool.h>
#include <stdint.h>

/* For the few functions that every replayed move passes through. */
#define HOT_INLINE static inline __attribute__((always_inline))

/* Saying that a table is ours spares position-independent code a load. */
#define HOT_TABLE __attribute__((visibility("hidden"))) extern const

/* Emits nothing. It stops the compiler from carrying a position's bitboards from one stage of a
 * move to the next, for which there are too few registers: it would copy them to the stack. */
#define REREAD_FROM_MEMORY() __asm__ volatile("" ::: "memory")

typedef uint64_t Bitboard;
typedef int Square; /* a1 = 0, b1 = 1, ..., h8 = 63 */

typedef enum { WHITE, BLACK } Color;
typedef enum { BOARD_A, BOARD_B } Board;
typedef enum { PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING, NO_PIECE } Piece;

enum { SQUARE_COUNT = 64, NO_SQUARE = 64, PIECE_COUNT = 6 };
enum { FILE_A, FILE_B, FILE_C, FILE_D, FILE_E, FILE_F, FILE_G, FILE_H };

#define BB_ALL (~(Bitboard)0)
#define BB_FILE_A ((Bitboard)0x0101010101010101)
#define BB_RANK_1 ((Bitboard)0xff)
#define BB_BACK_RANKS ((Bitboard)0xff000000000000ff)

/* BB_ORIGINS[row][to] is where a piece must stand to reach `to` on an empty board. The rows
 * KNIGHT to KING serve those pieces; pawns have a row for each colour and kind of move. */
enum { ROW_PAWN_PUSH = 6, ROW_PAWN_CAPTURE = 8, ORIGIN_ROWS = 10 };
HOT_TABLE Bitboard BB_ORIGINS[ORIGIN_ROWS][SQUARE_COUNT];
HOT_TABLE Bitboard BB_BETWEEN[SQUARE_COUNT][SQUARE_COUNT];
HOT_TABLE Bitboard BB_DIAGONALS[2][SQUARE_COUNT]; /* the two through a square */

static inline Color color_other(Color color) {
    return (Color)(color ^ 1U);
}

static inline Board board_other(Board board) {
    return (Board)(board ^ 1U);
}

static inline char board_letter(Board board) {
    return board == BOARD_A ? 'A' : 'B';
}

static inline int square_file(Square square) {
    return square & 7;
}

static inline int square_rank(Square square) {
    return square >> 3;
}

static inline Square square_at(int file, int rank) {
    return rank * 8 + file;
}

typedef struct {
    char text[3];
} SquareName;

static inline SquareName square_name(Square square) {
    return (SquareName){{(char)('a' + square_file(square)), (char)('1' + square_rank(square))}};
}

static inline Bitboard bb_square(Square square) {
    return (Bitboard)1 << (square & 63);
}

static inline Bitboard bb_file(int file) {
    return BB_FILE_A << file;
}

static inline Bitboard bb_rank(int rank) {
    return BB_RANK_1 << (8 * rank);
}

static inline bool bb_has(Bitboard set, Square square) {
    return (set >> (square & 63)) & 1U;
}

static inline bool bb_several(Bitboard set) {
    return (set & (set - 1)) != 0;
}

static inline int bb_count(Bitboard set) {
    return __builtin_popcountll(set);
}

/* The set must not be empty. */
static inline Square bb_first(Bitboard set) {
    return __builtin_ctzll(set);
}

static inline Square bb_pop(Bitboard *set) {
    const Square square = bb_first(*set);
    *set &= *set - 1;
    return square;
}

/* The squares strictly between two squares; none unless they share a line. */
HOT_INLINE Bitboard bb_between(Square from, Square to) {
    return BB_BETWEEN[from][to];
}

/* The squares of `line` that a piece on `from` sees, up to and including the first occupied one
 * each way. Subtracting the nearest blocker below from the blockers above flips just those bits. */
HOT_INLINE Bitboard bb_seen_along(Bitboard line, Square from, Bitboard occupied) {
    const Bitboard others = line & ~bb_square(from);
    const Bitboard below = others & occupied & (bb_square(from) - 1);
    const Bitboard above = (others & occupied) ^ below;
    return others & (above ^ (above - bb_square(63 - __builtin_clzll(below | 1U))));
}

HOT_INLINE Bitboard bb_seen_by_rook(Square from, Bitboard occupied) {
    return bb_seen_along(bb_file(square_file(from)), from, occupied) |
           bb_seen_along(bb_rank(square_rank(from)), from, occupied);
}

HOT_INLINE Bitboard bb_seen_by_bishop(Square from, Bitboard occupied) {
    return bb_seen_along(BB_DIAGONALS[0][from], from, occupied) |
           bb_seen_along(BB_DIAGONALS[1][from], from, occupied);
}

/* `captures` matters to pawns only. */
HOT_INLINE Bitboard bb_origins(Piece piece, Color color, bool captures, Square to) {
    const unsigned pawn_row = ROW_PAWN_PUSH + 2U * captures + color;
    return BB_ORIGINS[piece + (pawn_row & -(unsigned)(piece == PAWN))][to];
}

#endif
