/* Output, buffered and perhaps compressed. What is meant for a file goes to a draft beside it. */
#ifndef ALICEPGN_CLI_IO_SINK_H
#define ALICEPGN_CLI_IO_SINK_H

#include "cli/io/codec.h"
#include "cli/io/target.h"

#include <stdio.h>

typedef struct {
    const char *name;
    int descriptor;
    bool is_terminal;
    bool is_draft; /* it writes to temporary_file() */
    Buffer pending;
    FILE *held;   /* output that waits for its heading; see sink_hold */
    Codec packer; /* compresses what goes to a name like "x.gz" */
    int error;    /* of the first failure */
} Sink;

bool sink_is_standard_output(const char *path);
/* NULL or "-" is standard output. On failure the sink must still be closed. */
bool sink_open(Sink *sink, const char *path);
void sink_write(Sink *sink, Slice data);
/* Writes the rest of the file, and closes that. NULL is a failure to open it, with errno set. */
void sink_copy(Sink *sink, FILE *file);
/* Keeps what is written on disk until sink_release puts a heading before it. */
void sink_hold(Sink *sink);
void sink_release(Sink *sink, Slice heading);
void sink_flush(Sink *sink);
/* Leaves a whole draft if `keep`. False, after a message, if anything could not be written. */
bool sink_close(Sink *sink, bool keep);

/* Writes "alicepgn: ..." and a line end to standard error. Returns false, for a function that fails
 * with that message. */
PRINTF_LIKE(1) bool complain(const char *format, ...);

#endif
