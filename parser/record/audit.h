/* The check that no text is lost. Each byte of a game must end in a token or a tag, be a mere
 * mark, or have been passed over on purpose. Whatever is left becomes a comment that draws a
 * warning, so a reader that forgets a word cannot do so in silence. */
#ifndef ALICEPGN_PARSER_RECORD_AUDIT_H
#define ALICEPGN_PARSER_RECORD_AUDIT_H

#include "parser/record/scanner.h"

/* Starts on the scanner's text from `start` up to `end`. */
void audit_start(Scanner *scanner, uint32_t start, uint32_t end);
/* Accounts for text that says nothing of the game, such as a label, or that says it again. */
void audit_pass_over(Scanner *scanner, Slice text);
/* Pushes what is left, which the separator of cells or a line end parts, and returns whether there
 * was any. Tokens before `first_token` lie before the start. */
bool audit_finish(Scanner *scanner, uint32_t first_token, char separator);

#endif
