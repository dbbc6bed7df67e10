/* Copies of the inputs that can be read only once, for a command that reads everything twice. */
#ifndef ALICEPGN_CLI_IO_KEPT_INPUTS_H
#define ALICEPGN_CLI_IO_KEPT_INPUTS_H

#include "parser/text/index.h"

#include <stdio.h>

typedef struct {
    FILE *file; /* may be NULL if copying failed */
    int error;  /* why it did; or 0 */
} InputCopy;

/* Start from a zeroed one. */
typedef struct {
    Index paths;
    ARRAY(InputCopy) copies; /* for each path */
} KeptInputs;

/* A descriptor for reading the path, or "-", from its start; or -1 with `errno` set. `kept` is NULL
 * if nothing is to be kept. */
int kept_inputs_open(KeptInputs *kept, const char *path);
void kept_inputs_free(KeptInputs *kept);

#endif
