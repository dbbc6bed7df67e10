/* Temporary files, which an ending signal must not leave behind. At most one file and one folder
 * exist at a time, since a signal handler can reach only globals. */
#ifndef ALICEPGN_CLI_IO_TEMPORARY_H
#define ALICEPGN_CLI_IO_TEMPORARY_H

#include "cli/output/path_text.h"

enum { PATH_SIZE = 4096 };

typedef struct {
    char text[PATH_SIZE + 32];
} Path;

void temporary_catch_signals(void);
/* Makes the file in `folder`, which is empty or ends with a slash. Returns its descriptor, or -1
 * with errno set. */
int temporary_open(Slice folder);
const char *temporary_file(void);
/* Removes it, if it is still there. */
void temporary_remove_file(void);

/* Makes the folder, whose files are numbered from 0. Returns 0 or an errno. */
int temporary_make_folder(const char *parent);
Path temporary_numbered(size_t number);
/* Removes it with the files that are still in it. */
void temporary_remove_folder(void);

#endif
