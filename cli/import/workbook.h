/* A workbook, .xlsx or .ods, as CSV text. */
#ifndef ALICEPGN_CLI_IMPORT_WORKBOOK_H
#define ALICEPGN_CLI_IMPORT_WORKBOOK_H

#include "cli/import/import.h"

#include <zip.h>

/* Whether the archive is a document of an office suite, rather than a collection of files. */
bool workbook_is_likely(zip_t *zip);
/* Why a document of Apple Numbers is refused, and what to do. */
extern const char NUMBERS_ADVICE[];
/* Appends all the worksheets, in order; or refuses the workbook, and leaves no text. */
void workbook_import(zip_t *zip, Imported *out);

#endif
