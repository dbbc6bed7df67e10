/* The sets of piece letters that records are written in. */
#ifndef ALICEPGN_PARSER_RECORD_LETTERS_H
#define ALICEPGN_PARSER_RECORD_LETTERS_H

#include "parser/text/buffer.h"

enum { LETTER_COUNT = 6, LETTER_UNKNOWN = -1 };

/* Letters stand in the order pawn, knight, bishop, rook, queen, king. */
typedef struct {
    char name[8]; /* empty for "no set" */
    char letters[LETTER_COUNT + 1];
    char letters_on_b[LETTER_COUNT + 1]; /* for pieces that leave board B; usually empty */
} LetterSet;

/* In the order in which they are tried; English is first. */
extern const LetterSet LETTER_SETS[];
extern const size_t LETTER_SET_COUNT;
#define LETTERS_ENGLISH (&LETTER_SETS[0])

/* A set of the letters A to Z. */
typedef uint32_t LetterMask;

static inline LetterMask letter_mask(char capital) {
    return (LetterMask)1 << ((capital - 'A') & 31);
}

/* Reads a set's name, or six letters. */
bool letters_parse(Slice text, LetterSet *set);
LetterMask letters_mask(const char *capitals);
/* The piece's place in the order above, or LETTER_UNKNOWN. A figurine is known to every set. */
int letters_piece(const LetterSet *set, uint8_t letter);
bool letters_equal(const LetterSet *one, const LetterSet *other);

#endif
