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
#define EVERY_SQUARE(f) { SIXTEEN(f, 0), SIXTEEN(f, 16), SIXTEEN(f, 32), SIXTEEN(f, 48) }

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
