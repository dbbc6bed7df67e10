/* The hash by which GitHub's code scanning knows a line from one commit to the next. Its uploader
 * works this out again for each finding, and warns if a report has another value. */
#ifndef ALICEPGN_CLI_IO_LINE_HASHES_H
#define ALICEPGN_CLI_IO_LINE_HASHES_H

#include "parser/text/index.h"

typedef struct {
    size_t file; /* its number in `paths` */
    uint64_t line;
    uint64_t hash;
    uint64_t count; /* of the file's lines with that hash, up to this one; 0 if it has no hash */
} LineHash;

/* Start from a zeroed one. */
typedef struct {
    Index paths;
    ARRAY(LineHash) lines; /* in the order in which they were asked for */
} LineHashes;

/* These two return false if memory ran out. */
bool line_hashes_ask(LineHashes *hashes, Slice path, uint64_t line);
/* Reads the files. A line gets no hash if its path names no regular file, or one that is too short:
 * the uploader has none then either. */
bool line_hashes_compute(LineHashes *hashes);
void line_hashes_free(LineHashes *hashes);

#endif
