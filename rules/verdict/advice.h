/* What to tell the writer of text that cannot be read. */
#ifndef ALICEPGN_RULES_VERDICT_ADVICE_H
#define ALICEPGN_RULES_VERDICT_ADVICE_H

#include "parser/record/record.h"
#include "rules/verdict/phrase.h"

/* For a run of words that stands where a move is due. */
Phrase advice_on_junk(Slice text);
Phrase advice_on_broken_tag(Slice text);
/* How to mend a {[%raw KIND] text}. */
const char *advice_on_raw_comment(Slice kind);
/* For a piece letter that `set` lacks. */
Phrase advice_on_letter(const LetterSet *set, uint8_t letter);

#endif
