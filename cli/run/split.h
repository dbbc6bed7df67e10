/* Writes a file for each value of a tag. There may be more files than a process can keep open, so
 * text gathers in memory and is appended in rounds. The files stay in a temporary folder until all
 * are whole. */
#ifndef ALICEPGN_CLI_RUN_SPLIT_H
#define ALICEPGN_CLI_RUN_SPLIT_H

#include "cli/run/replace.h"

typedef struct {
    const char *folder;
    const char *extension;
    Index values;
    ARRAY(Buffer) parts; /* what each value has gathered since the last round */
    size_t gathered;
    Index inputs; /* the files that must not be replaced */
    int error;    /* of the first failure */
} Split;

/* Makes the folder. On failure the split must still be closed. */
bool split_open(Split *split, const char *folder, const char *extension);
void split_spare(Split *split, const Stamp *input);
void split_add(Split *split, Slice value, Slice text);
/* Puts the files in place, unless `replacement` is NULL. False, after a message, if they could not
 * be written. */
bool split_close(Split *split, const Replacement *replacement);

#endif
