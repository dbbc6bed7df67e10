/* What each option of writing means, for the program and the library alike. */
#ifndef ALICEPGN_RULES_WRITE_EXPORT_OPTIONS_H
#define ALICEPGN_RULES_WRITE_EXPORT_OPTIONS_H

#include "rules/verdict/phrase.h"
#include "rules/write/export.h"

bool export_options_know(const char *name);
/* Takes an option by its long name. Returns what is wrong, or an empty phrase. The value must
 * outlive the style. */
Phrase export_options_set(ExportStyle *style, const char *name, const char *value);

#endif
