/* What the program needs of Unicode's tables, which utf8proc holds. The browser page is built
 * without this file. */
#ifndef ALICEPGN_CLI_OUTPUT_UNICODE_H
#define ALICEPGN_CLI_OUTPUT_UNICODE_H

#include "parser/text/buffer.h"

/* The program's FoldText. */
void unicode_fold(Buffer *out, Slice text);
/* Whether it is a letter, a mark or a number, of any script. */
bool unicode_is_in_word(uint32_t code);
/* The number of columns that escape_terminal's output takes. */
size_t terminal_width(Slice text);

#endif
