/* Whether two different names are probably one person's. */
#ifndef ALICEPGN_RULES_EVENT_LIKENESS_H
#define ALICEPGN_RULES_EVENT_LIKENESS_H

#include "rules/archive/names.h"

/* A name with more words, or longer ones, is like no other. */
enum { MOST_NAME_WORDS = 8, LONGEST_NAME_WORD = 40 };

/* Appends the form in which names are compared: folded words with one space after each, given names
 * first. "Müller, Jörg-Peter" becomes "jorg peter muller ". */
void likeness_add_form(Buffer *out, Slice name, FoldText *fold, Buffer *scratch);
bool likeness_holds(Slice one_form, Slice other_form);

typedef struct {
    uint32_t hash;
    uint32_t is_short : 1; /* the given names are only initials, or are left out */
    uint32_t player : 31;  /* for the caller to set */
} Fingerprint;

enum { MOST_FINGERPRINTS = MOST_NAME_WORDS * (LONGEST_NAME_WORD + 1) + 3 };

/* Returns how many there are. Names that are alike share at least one hash. */
size_t likeness_fingerprints(Slice form, Fingerprint prints[static MOST_FINGERPRINTS]);

#endif
