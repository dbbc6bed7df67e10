/* Folds the start of a text to plain characters, so that each spelling is listed once: "0–0"
 * becomes "0-0", a figurine becomes one byte, and invisible characters go. */
#ifndef ALICEPGN_PARSER_RECORD_FOLDING_H
#define ALICEPGN_PARSER_RECORD_FOLDING_H

#include "parser/record/spellings.h"

enum { FOLD_LIMIT = 32 };

typedef struct {
    Slice source;
    size_t length;
    uint32_t read; /* how much of the source is folded */
    bool has_cyrillic;
    char text[FOLD_LIMIT + 8];        /* ends with a NUL */
    uint32_t offsets[FOLD_LIMIT + 8]; /* where each folded character starts in the source */
} Folded;

/* Folds up to the first white space, and takes Cyrillic letters for those of a move. */
void fold_word(Folded *folded, Slice source);
/* Folds as far as any phrase could reach, with one space for each run of white space. */
void fold_phrase(Folded *folded, Slice source);
/* Makes a phrase of a folded word. */
void fold_further(Folded *folded);

/* The characters that end a word and start something else. */
static inline bool is_structural(char c) {
    return c == '{' || c == '}' || c == '[' || c == ']' || c == ';' || c == '$' || c == '`';
}

/* Where a place in the folded text lies in the source. */
static inline uint32_t fold_source_offset(const Folded *folded, const char *at) {
    return folded->offsets[at - folded->text];
}

#endif
