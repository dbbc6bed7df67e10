/* Safe output: a file is written under a temporary name and renamed only when it is whole. */
#ifndef ALICEPGN_CLI_IO_SINK_H
#define ALICEPGN_CLI_IO_SINK_H

#include "parser/text/buffer.h"

#include <stdio.h>

typedef struct {
    const char *name;
    int descriptor;
    bool is_terminal;
    Buffer target; /* empty unless a temporary file is being written */
    Buffer pending;
    FILE *held; /* output that waits for its heading; see sink_hold */
    int error;  /* of the first failure */
} Sink;

/* Makes the ending signals remove the temporary file. Only one may exist at a time. */
void sink_catch_signals(void);
/* NULL or "-" is standard output. On failure the sink must still be closed. */
bool sink_open(Sink *sink, const char *path);
void sink_write(Sink *sink, Slice data);
/* Keeps what is written on disk until sink_release puts a heading before it. */
void sink_hold(Sink *sink);
void sink_release(Sink *sink, Slice heading);
void sink_flush(Sink *sink);
/* Puts the file in place if `keep`. False, after a message, if anything could not be written. */
bool sink_close(Sink *sink, bool keep);

/* Writes "alicepgn: ..." and a line end to standard error. */
PRINTF_LIKE(1) void complain(const char *format, ...);

#endif
