/* What a file's name says about its content. */
#ifndef ALICEPGN_CLI_IO_FILE_KIND_H
#define ALICEPGN_CLI_IO_FILE_KIND_H

#include "cli/import/import.h"
#include "parser/parser.h"

typedef enum {
    FILE_PGN,
    FILE_TABLE,
    FILE_WORKBOOK,
    FILE_NUMBERS, /* this and the next are not read, but named, with advice */
    FILE_FLAT_ODS,
    FILE_POSITIONS,
    FILE_DUMP,
    FILE_ARCHIVE,
    FILE_OTHER,
    FILE_OUTPUT,   /* not told by the name: this run writes it */
    FILE_REPEATED, /* not told by the name: it was read under another one */
    FILE_KIND_COUNT,
} FileKind;

typedef struct {
    FileKind kind;
    Format format; /* FORMAT_DETECT unless the parser reads such a file as it is */
    DumpForm dump;
} FileType;

/* By the extension, under any suffix of compression. */
FileType file_type(const char *path);
/* What `count` such files are called: "workbook", "CSV files". */
const char *file_kind_noun(FileKind kind, uint64_t count);
/* The kind as one word, for a field's name: "workbook", "csv". */
const char *file_kind_key(FileKind kind);

#endif
