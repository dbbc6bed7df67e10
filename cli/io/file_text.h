/* The text of one opened file, as the parser takes it: decoded, or made by an importer. */
#ifndef ALICEPGN_CLI_IO_FILE_TEXT_H
#define ALICEPGN_CLI_IO_FILE_TEXT_H

#include "cli/import/import.h"
#include "cli/io/files.h"
#include "parser/text/decode.h"

/* Start from a zeroed one, which can then be opened and closed again and again. */
typedef struct {
    Input *input;
    Format format;
    Decoder decoder;
    bool decoded_all;
    Buffer bytes;

    const Importer *importer; /* while it may have more games */
    Import import;
    Buffer decoded; /* for it to read */
    size_t decoded_given;

    Imported *stretch; /* the latest; NULL if nothing is imported */
    size_t stretch_given;

    bool ended;
    bool failed; /* for lack of memory */
    Phrase error;
} FileText;

/* Opens the file that `files` is at. */
void file_text_open(FileText *text, Files *files);
/* Appends the text of about `size` more bytes to `out`. Once `ended`, `error` says whether early.
 */
void file_text_read(FileText *text, size_t size, Buffer *out);
void file_text_close(FileText *text);
void file_text_free(FileText *text);

#endif
