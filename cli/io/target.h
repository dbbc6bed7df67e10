/* Puts a finished draft in a file's place. No other code renames anything over a user's file. */
#ifndef ALICEPGN_CLI_IO_TARGET_H
#define ALICEPGN_CLI_IO_TARGET_H

#include "cli/io/temporary.h"

#include <sys/stat.h>

/* A file as it was at one moment. It is all zero if there was none. */
typedef struct stat Stamp;

Stamp stamp_of(const char *path);
/* Likewise, but for "week.zip/r1.pgn" it is that of the archive. */
Stamp stamp_of_holder(const char *path);
bool is_folder(const char *path);
/* With those above it. A failure shows when something is written there. */
void make_folder(const char *folder);
bool stamp_is_same_file(const Stamp *one, const Stamp *other);

/* Follows links, which are to stay links, to the file that `name` stands for. Returns 0 if that
 * may be replaced or made, else an errno. */
int target_find(const char *name, Path *path);
bool target_is_unchanged(const char *path, const Stamp *seen);
/* Whether the file at `path` starts with all the bytes of `other`. */
bool target_starts_with(const char *path, const char *other);
/* Where to keep the old file: the first of NAME.~1~, NAME.~2~ and so on that is free, or that holds
 * the same bytes already. */
Path target_spare_name(const char *path);

enum { TARGET_CHANGED = -1 };

/* Does nothing, and returns TARGET_CHANGED, if the file is no longer as it was `seen`. Otherwise
 * returns 0 or an errno. The old file moves to `spare`, unless that is NULL. */
int target_replace(const char *path, const Stamp *seen, const char *draft, const char *spare);

#endif
