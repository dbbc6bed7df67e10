/* Why something cannot be read, in words that complete "cannot read the file: ". */
#ifndef ALICEPGN_CLI_IMPORT_ERROR_H
#define ALICEPGN_CLI_IMPORT_ERROR_H

#include "rules/verdict/phrase.h"

#include <stdarg.h>
#include <stdio.h>

/* The first error is kept, since later ones follow from it. Returns false, for the caller to. */
PRINTF_LIKE(2) static inline bool set_error(Phrase *error, const char *format, ...) {
    if (!error->text[0]) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(error->text, sizeof error->text, format, arguments);
        va_end(arguments);
    }
    return false;
}

#endif
