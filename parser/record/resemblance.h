/* The one test of whether text looks like part of a game. A title, a sign-off, a tag row or a
 * comment column is a fallback reading, and may take in silence only text that does not. */
#ifndef ALICEPGN_PARSER_RECORD_RESEMBLANCE_H
#define ALICEPGN_PARSER_RECORD_RESEMBLANCE_H

#include "parser/record/word.h"

typedef enum {
    RESEMBLES_NOTHING,  /* Club night, group B2 */
    RESEMBLES_MENTION,  /* I should have played Nf3 */
    RESEMBLES_MOVES,    /* 1 E4 D5, or P-K4, or 1. 5254: sound, miswritten or in another notation */
    RESEMBLES_TAG,      /* Result "1-0"] */
    RESEMBLES_POSITION, /* 4k3/8/8/8/8/8/8/4K3 */
} Resemblance;

Resemblance resemblance_of(Slice text);

/* Prose that merely mentions a move does not count. */
static inline bool looks_like_game(Slice text) {
    return resemblance_of(text) > RESEMBLES_MENTION;
}

/* One word of loose text, told by its shape alone. */
typedef enum {
    SHAPE_END,       /* there are no more words */
    SHAPE_PROSE,     /* night */
    SHAPE_SIGN,      /* !?, mate, de: at home both in prose and among moves */
    SHAPE_DIGITS,    /* 12 */
    SHAPE_NUMBER,    /* 12. */
    SHAPE_RESULT,    /* 1-0 */
    SHAPE_NEAR_MOVE, /* E4, Nf9, P-K4 */
    SHAPE_MOVE,      /* Nf3 */
} Shape;

typedef struct {
    Shape shape;
    Slice text;
    uint32_t value; /* of digits or a number */
} LooseWord;

/* Removes the next word from `text`, passing over the punctuation of prose. */
LooseWord loose_word_next(Slice *text);

static inline bool shape_is_ply(Shape shape) {
    return shape >= SHAPE_NEAR_MOVE;
}

/* Notations that are not read, but named in findings. */

/* Examples: P-K4, N-KB3, PxP, QxKBPch. */
bool word_is_descriptive(Slice word);
/* Examples: 5254, and the promotion 57581. */
bool word_is_numeric_move(Slice word);
/* Examples: <br>, </p>, &quot;. */
bool text_has_html(Slice text);

#endif
