/* The move tables, built by the compiler so that nothing is set up at run time. */
#include "rules/core/bitboard.h"

#define BIT(s) ((Bitboard)1 << (s))
#define NOT_A (~BB_FILE_A)
#define NOT_H (~(BB_FILE_A << 7))
#define EAST(set) (((set) << 1) & NOT_A)
#define WEST(set) (((set) >> 1) & NOT_H)
#define SIDEWAYS(set) (EAST(set) | WEST(set))
#define TWO_SIDEWAYS(set) (EAST(EAST(set)) | WEST(WEST(set)))
#define UP_AND_DOWN(set, ranks) (((set) << (8 * (ranks))) | ((set) >> (8 * (ranks))))
#define POSITIVE(n) ((n) * ((n) > 0))
#define RAISED(set, ranks) (((set) << (8 * POSITIVE(ranks))) >> (8 * POSITIVE(-(ranks))))

#define RISING(s) RAISED((Bitboard)0x8040201008040201, (s) / 8 - (s) % 8)
#define FALLING(s) RAISED((Bitboard)0x0102040810204080, (s) / 8 + (s) % 8 - 7)

#define KNIGHT_AT(s) (UP_AND_DOWN(SIDEWAYS(BIT(s)), 2) | UP_AND_DOWN(TWO_SIDEWAYS(BIT(s)), 1))
#define BISHOP_AT(s) (RISING(s) ^ FALLING(s))
#define ROOK_AT(s) ((BB_FILE_A << ((s) % 8)) ^ (BB_RANK_1 << ((s) / 8 * 8)))
#define QUEEN_AT(s) (BISHOP_AT(s) | ROOK_AT(s))
#define KING_AT(s) (SIDEWAYS(BIT(s)) | UP_AND_DOWN(SIDEWAYS(BIT(s)) | BIT(s), 1))
#define WHITE_PUSH_TO(s) ((BIT(s) >> 8) | ((BIT(s) >> 16) & (BB_RANK_1 << 8)))
#define BLACK_PUSH_TO(s) ((BIT(s) << 8) | ((BIT(s) << 16) & (BB_RANK_1 << 48)))
#define WHITE_CAPTURE_ON(s) (SIDEWAYS(BIT(s)) >> 8)
#define BLACK_CAPTURE_ON(s) (SIDEWAYS(BIT(s)) << 8)

#define FOUR(f, s) f(s), f((s) + 1), f((s) + 2), f((s) + 3)
#define SIXTEEN(f, s) FOUR(f, s), FOUR(f, (s) + 4), FOUR(f, (s) + 8), FOUR(f, (s) + 12)
#define EVERY_SQUARE(f)                                                                            \
    { SIXTEEN(f, 0), SIXTEEN(f, 16), SIXTEEN(f, 32), SIXTEEN(f, 48) }

const Bitboard BB_ORIGINS[ORIGIN_ROWS][SQUARE_COUNT] = {
    [KNIGHT] = EVERY_SQUARE(KNIGHT_AT),
    [BISHOP] = EVERY_SQUARE(BISHOP_AT),
    [ROOK] = EVERY_SQUARE(ROOK_AT),
    [QUEEN] = EVERY_SQUARE(QUEEN_AT),
    [KING] = EVERY_SQUARE(KING_AT),
    [ROW_PAWN_PUSH + WHITE] = EVERY_SQUARE(WHITE_PUSH_TO),
    [ROW_PAWN_PUSH + BLACK] = EVERY_SQUARE(BLACK_PUSH_TO),
    [ROW_PAWN_CAPTURE + WHITE] = EVERY_SQUARE(WHITE_CAPTURE_ON),
    [ROW_PAWN_CAPTURE + BLACK] = EVERY_SQUARE(BLACK_CAPTURE_ON),
};

const Bitboard BB_DIAGONALS[2][SQUARE_COUNT] = {EVERY_SQUARE(RISING), EVERY_SQUARE(FALLING)};

/* Squares are given as rank and file digits here, which pasted after a 0 are their octal number.
 * A line through the lower square has a bit every 1, 7, 8 or 9 places. */
#define STRIDE(r, f, s, g)                                                                         \
    (((f) == (g)) * BB_FILE_A | ((r) == (s)) * BB_ALL |                                            \
     ((r) + (g) == (s) + (f)) * 0x8040201008040201 |                                               \
     ((r) + (f) == (s) + (g)) * 0x8102040810204081)
#define LOWER(a, b) ((b) ^ (((a) ^ (b)) * ((a) < (b))))
#define SPAN(a, b, stride) (((stride)-1) << LOWER(a, b) & ((BIT(a) - 1) ^ (BIT(b) - 1)))
#define BETWEEN(r, f, s, g) SPAN(0##r##f, 0##s##g, STRIDE(r, f, s, g) | 1U)
#define TO_RANK(r, f, s)                                                                           \
    BETWEEN(r, f, s, 0), BETWEEN(r, f, s, 1), BETWEEN(r, f, s, 2), BETWEEN(r, f, s, 3),            \
        BETWEEN(r, f, s, 4), BETWEEN(r, f, s, 5), BETWEEN(r, f, s, 6), BETWEEN(r, f, s, 7)
#define FROM(r, f)                                                                                 \
    {                                                                                              \
        TO_RANK(r, f, 0), TO_RANK(r, f, 1), TO_RANK(r, f, 2), TO_RANK(r, f, 3), TO_RANK(r, f, 4),  \
            TO_RANK(r, f, 5), TO_RANK(r, f, 6), TO_RANK(r, f, 7)                                   \
    }
#define FROM_RANK(r)                                                                               \
    FROM(r, 0), FROM(r, 1), FROM(r, 2), FROM(r, 3), FROM(r, 4), FROM(r, 5), FROM(r, 6), FROM(r, 7)

const Bitboard BB_BETWEEN[SQUARE_COUNT][SQUARE_COUNT] = {FROM_RANK(0), FROM_RANK(1), FROM_RANK(2),
                                                         FROM_RANK(3), FROM_RANK(4), FROM_RANK(5),
                                                         FROM_RANK(6), FROM_RANK(7)};
