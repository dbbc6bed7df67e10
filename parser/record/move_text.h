/* The grammar of one written move, over folded text (see folding.h). */
#ifndef ALICEPGN_PARSER_RECORD_MOVE_TEXT_H
#define ALICEPGN_PARSER_RECORD_MOVE_TEXT_H

#include "parser/record/folding.h"
#include "parser/record/word.h"

/* A move of which nothing is known yet. */
static inline Token move_text_blank(void) {
    return (Token){.kind = TOKEN_MOVE, .from_file = NO_COORDINATE, .from_rank = NO_COORDINATE};
}

/* Each reads from NUL-terminated text into `word`, and returns where it stopped. */

/* The piece, squares and promotion; NULL if there are none. With `leading_bishop`, the first
 * letter is a small b that names a piece. */
const char *move_text_core(const char *text, bool leading_bishop, Word *word);
/* Game Courier's "P e2-e4", in a folded phrase; NULL if it is none. */
const char *move_text_courier(const char *text, Word *word);
/* A figurine with a space before its square, "♘ f3"; NULL if it is none. */
const char *move_text_spaced_figurine(const Folded *phrase, Word *word);
/* The length of the glyph that may be joined to a move, such as "?!", or 0. */
size_t move_text_glyph(const char *text, Word *word);
/* Checks, board marks, glyphs and a draw offer, in any order. */
const char *move_text_suffixes(const char *text, Word *word);

/* Rewrites "E4" as "e4" and "NF3" as "Nf3". False if there is no capital file, or if it is not
 * certain which capitals are files. */
bool move_text_lower_files(char *text);

/* The length of `spelling` if `text` starts with it in any letter case, else 0. */
size_t spelling_prefix(const char *text, const char *spelling);

#endif
