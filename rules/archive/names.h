/* Players' names, as people spell them. The rules hold no Unicode tables, so their host hands in
 * the function that folds text. */
#ifndef ALICEPGN_RULES_ARCHIVE_NAMES_H
#define ALICEPGN_RULES_ARCHIVE_NAMES_H

#include "parser/text/buffer.h"

/* Appends `text` in lower case and without accents. */
typedef void FoldText(Buffer *out, Slice text);

/* Appends the folded text, with the letters that Unicode keeps apart from their plain equals made
 * plain too: "Łukasz Søren" becomes "lukasz soren". Spaces are kept, as ASCII ones. */
void name_fold(Buffer *out, Slice text, FoldText *fold);
/* The same without the spaces. */
void name_fold_tightly(Buffer *out, Slice text, FoldText *fold);
/* Appends a key that is equal for names that differ only in case, spacing, accents or
 * "Last, First" order. */
void name_add_key(Buffer *key, Slice name, FoldText *fold);
/* Empty, "?" and "-" name nobody. */
bool name_is_known(Slice name);

#endif
