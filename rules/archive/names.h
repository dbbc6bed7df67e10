/* Players' names, as people spell them. */
#ifndef ALICEPGN_RULES_ARCHIVE_NAMES_H
#define ALICEPGN_RULES_ARCHIVE_NAMES_H

#include "parser/text/buffer.h"

/* Appends a key that is equal for names that differ only in case, spacing, accents or
 * "Last, First" order. */
void name_key(Buffer *key, Slice name);
/* Empty, "?" and "-" name nobody. */
bool name_is_known(Slice name);

#endif
