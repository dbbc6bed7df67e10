/* A whole CSV file or workbook as CSV text, for a table that holds no games. */
#ifndef ALICEPGN_CLI_IO_TABLE_FILE_H
#define ALICEPGN_CLI_IO_TABLE_FILE_H

#include "cli/import/import.h"
#include "cli/io/input.h"

/* Each worksheet of a workbook starts with the line "sep=,". A CSV file's text is as it was
 * written, in UTF-8 with LF line ends. */
typedef struct {
    Buffer text;
    Imported *imported; /* for imported_place */
    Phrase error;
} TableFile;

/* `encoding` may be NULL. On false, `error` says why. Free the table in either case. */
bool table_file_read(TableFile *table, const char *path, const char *encoding);
void table_file_free(TableFile *table);

#endif
