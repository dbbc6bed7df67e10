/* Opens the inputs one after another: files, and the members of zip archives. */
#ifndef ALICEPGN_CLI_IO_FILES_H
#define ALICEPGN_CLI_IO_FILES_H

#include "cli/io/paths.h"
#include "cli/io/zip_archive.h"

/* Start from a zeroed one with `walk` set. */
typedef struct {
    PathWalk *walk;

    Buffer path;         /* of the current file; a member's is like "week.zip/r1.pgn" */
    Input input;         /* its bytes, or why it has none */
    ZipArchive workbook; /* open if it is a workbook */
    bool is_member;

    ZipArchive archive; /* open while its members take their turns */
    size_t archive_path_length;
    size_t next_member;
    const char *named_member; /* the only one to take, or NULL */
    bool must_yield;          /* the user named the archive, and no member was taken yet */

    uint64_t bytes_before; /* of the inputs before the current one */
    bool failed;           /* for lack of memory */
} Files;

/* False after the last. A file that cannot be read is opened too, and its input has an error. */
bool files_next(Files *files);
/* Whether files_next is sure to return false. */
bool files_are_done(const Files *files);
void files_free(Files *files);

#endif
