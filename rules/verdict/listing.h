/* Which of a game's findings are listed. All of them count, whether they are or not. */
#ifndef ALICEPGN_RULES_VERDICT_LISTING_H
#define ALICEPGN_RULES_VERDICT_LISTING_H

#include "rules/verdict/verdict.h"

/* Leaves in `findings` only those to be listed. If memory runs out, `words` has failed. */
void listing_shorten(Verdict *verdict);
/* Puts them all back, so that one can be added or taken out before the list is shortened again. */
void listing_restore(Verdict *verdict);

#endif
