/* Naming moves: SAN and its relatives. */
#ifndef ALICEPGN_RULES_CORE_SAN_H
#define ALICEPGN_RULES_CORE_SAN_H

#include "rules/core/move.h"

#include <stddef.h>

/* All that naming a move needs to know of the positions around it. */
enum {
    FACT_CAPTURE = 1 << 0,
    FACT_CHECK = 1 << 1,
    FACT_MATE = 1 << 2,
    FACT_FROM_B = 1 << 3,
    FACT_NEEDS_FILE = 1 << 4,
    FACT_NEEDS_RANK = 1 << 5,
};
typedef uint8_t MoveFacts;

typedef enum { ORIGIN_SHORTEST, ORIGIN_ALWAYS, ORIGIN_UCI } OriginStyle;
typedef enum { MARK_NONE, MARK_ARRIVAL, MARK_DEPARTURE } MarkStyle;

/* Letters that start with this code are Russian, which take more than a byte each. */
enum { LETTER_RUSSIAN_PAWN = 14 };

typedef struct {
    OriginStyle origin;
    MarkStyle mark;
    bool figurines;
    const char *letters;      /* in the order PNBRQK */
    const char *letters_on_b; /* for pieces that leave board B, pawns too; or NULL */
} Notation;

extern const Notation NOTATION_SAN;
extern const Notation NOTATION_UCI;

enum { MOVE_TEXT_SIZE = 24 };

typedef struct {
    char text[MOVE_TEXT_SIZE];
} MoveText;

static inline Board facts_from_board(MoveFacts facts) {
    return facts & FACT_FROM_B ? BOARD_B : BOARD_A;
}

/* Which of FACT_NEEDS_FILE and FACT_NEEDS_RANK tell a legal move from its rivals on both boards. */
MoveFacts san_origin_facts(const Position *pos, Move move);
MoveFacts san_facts(const Position *pos, Move move);
/* Writes at most MOVE_TEXT_SIZE bytes with the final NUL, and returns the length. */
size_t san_write(char *out, Move move, MoveFacts facts, const Notation *notation);
MoveText san_text(Move move, MoveFacts facts, const Notation *notation);
/* The English SAN of a legal move. */
MoveText san_of(const Position *pos, Move move);

#endif
