/* Small writers that SAN and FEN share. Each returns the new end of the text. */
#ifndef ALICEPGN_RULES_CORE_PUT_H
#define ALICEPGN_RULES_CORE_PUT_H

#include "rules/core/bitboard.h"

#include <string.h>

/* Always stores and sometimes advances, which spares a branch that cannot be predicted. */
static inline char *put_if(char *out, bool wanted, int character) {
    *out = (char)character;
    return out + wanted;
}

static inline char *put_square(char *out, Square square) {
    /* Byte by byte: a copy of both would wait for the two stores that make the name. */
    const SquareName name = square_name(square);
    out[0] = name.text[0];
    out[1] = name.text[1];
    return out + 2;
}

#endif
