/* A zip archive, opened from an input, and its members in the order of their names. */
#ifndef ALICEPGN_CLI_IO_ZIP_ARCHIVE_H
#define ALICEPGN_CLI_IO_ZIP_ARCHIVE_H

#include "cli/io/input.h"

typedef struct {
    const char *name; /* in UTF-8; it lives as long as the archive is open */
    zip_uint64_t index;
    uint64_t packed_size;
} ZipMember;

/* Zeroed, it is closed. */
typedef struct {
    zip_t *zip;
    Buffer bytes;             /* all of it, if it came from something that cannot seek */
    ARRAY(ZipMember) members; /* without folders */
    bool failed;              /* for lack of memory */
    Phrase error;
} ZipArchive;

bool zip_archive_is_likely(Slice head);
/* Takes an input that nothing has read yet, and does not need it afterwards. On false, `error` says
 * why. Close the archive in either case. */
bool zip_archive_open(ZipArchive *archive, Input *input);
void zip_archive_close(ZipArchive *archive);

#endif
