/* A message as the pages and the library's positions give it. Their readers have no command line,
 * so they are spared the advice that names an option or a command. */
#ifndef ALICEPGN_RULES_VERDICT_PAGE_WORDS_H
#define ALICEPGN_RULES_VERDICT_PAGE_WORDS_H

#include "parser/text/slice.h"

/* The message without such advice. "Sf3 is ambiguous; name the letters with --pieces" gives
 * "Sf3 is ambiguous". The rest of the message is that advice. */
Slice page_words(Slice message);

#endif
