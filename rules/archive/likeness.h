/* The one way to tell whether two names are one person's. */
#ifndef ALICEPGN_RULES_ARCHIVE_LIKENESS_H
#define ALICEPGN_RULES_ARCHIVE_LIKENESS_H

#include "rules/archive/aliases.h"

/* A name with more words, or longer ones, is like no other. */
enum { MOST_NAME_WORDS = 8, LONGEST_NAME_WORD = 40 };

/* Each is closer than the one before. The three in the middle all mean "probably". The examples are
 * for "Müller, Jörg". */
typedef enum {
    NAMES_DIFFERENT,
    NAMES_SLIPPED,   /* "Müler, Jörg" */
    NAMES_SHORTENED, /* "J. Müller", "Müller" or "Jörg" */
    NAMES_RESPELLED, /* "Mueller Joerg" */
    NAMES_SAME,      /* "jorg muller", or an alias */
} NameMatch;

/* Appends the name's profile, which is the text that is compared: its key and then its folded
 * words, as in "jorgmuller muller , jorg ". `aliases` may be NULL. Returns the name that stands for
 * this one if it has an alias, and else an empty one. */
Slice name_add_profile(Buffer *out, Slice name, FoldText *fold, const Aliases *aliases);
/* Equal for names that are the same. */
Slice profile_key(Slice profile);
NameMatch names_match(Slice one_profile, Slice other_profile);

enum { MOST_FINGERPRINTS = MOST_NAME_WORDS * (LONGEST_NAME_WORD + MOST_NAME_WORDS + 1) };

/* Returns how many there are. Names that are probably one share at least one. */
size_t profile_fingerprints(Slice profile, uint32_t prints[static MOST_FINGERPRINTS]);

#endif
