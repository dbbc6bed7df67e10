/* Short pieces of English for messages, returned by value. */
#ifndef ALICEPGN_RULES_VERDICT_PHRASE_H
#define ALICEPGN_RULES_VERDICT_PHRASE_H

#include "parser/text/buffer.h"
#include "rules/core/san.h"
#include "rules/verdict/counter.h"

enum { PHRASE_SIZE = 320 };

typedef struct {
    char text[PHRASE_SIZE];
} Phrase;

PRINTF_LIKE(1) Phrase phrase(const char *format, ...);
PRINTF_LIKE(2) void phrase_append(Phrase *phrase, const char *format, ...);
/* What goes before item `index` of `count`: nothing, a comma, or `last`. */
const char *phrase_joint(size_t index, size_t count, const char *last);

/* "none, arrival or either" */
Phrase phrase_choices(const char *const *names, size_t count);

/* A user's text: on one line, with control characters spelled out, and cut if it is long. */
Phrase phrase_quote(Slice text);
/* "3...Kxf7" */
Phrase phrase_numbered(Counter counter, const char *move);
/* "a1 and h1", or with `most` at 2, "a1, h1 and 3 more" */
Phrase phrase_squares(Bitboard squares, size_t most);
/* "the white knight on f7" */
Phrase phrase_piece(const Position *pos, Square square);
/* "the white knight on f7 and the white rook on e1" */
Phrase phrase_pieces(const Position *pos, Bitboard squares);

#endif
