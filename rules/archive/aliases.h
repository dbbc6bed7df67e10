/* Names that the user has declared to be one person's. */
#ifndef ALICEPGN_RULES_ARCHIVE_ALIASES_H
#define ALICEPGN_RULES_ARCHIVE_ALIASES_H

#include "parser/text/index.h"
#include "rules/archive/names.h"
#include "rules/verdict/phrase.h"

typedef struct {
    Slice name;    /* as it was given */
    size_t stands; /* for the name of this number, which is its own at the end of a chain */
} Alias;

/* Start from a zeroed one. */
typedef struct {
    Index keys;
    ARRAY(Alias) names;
} Aliases;

/* `pair` is "NAME=NAME", and must outlive the aliases. Returns what is wrong, or an empty phrase.
 */
Phrase aliases_add(Aliases *aliases, Slice pair, FoldText *fold);
/* The name that stands for the one with this key, and for all its aliases; empty if it has none.
 * `aliases` may be NULL. */
Slice aliases_find(const Aliases *aliases, Slice key);
void aliases_free(Aliases *aliases);

#endif
