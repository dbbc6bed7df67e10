/* Safe output: a file is written under a temporary name and renamed only when it is whole. */
#ifndef ALICEPGN_CLI_IO_SINK_H
#define ALICEPGN_CLI_IO_SINK_H

#include "cli/io/pack.h"

#include <stdio.h>

typedef struct {
    const char *name;
    int descriptor;
    bool is_terminal;
    bool replaces_file;
    bool has_other_names; /* the file that is replaced has hard links */
    bool packs;
    Buffer target; /* empty unless a temporary file is being written */
    Buffer pending;
    FILE *held;    /* output that waits for its heading; see sink_hold */
    Packer packer; /* compresses what goes to a name like "x.gz" */
    Buffer packed;
    int error; /* of the first failure */
} Sink;

bool sink_is_standard_output(const char *path);
/* NULL or "-" is standard output. On failure the sink must still be closed. */
bool sink_open(Sink *sink, const char *path);
void sink_write(Sink *sink, Slice data);
/* Keeps what is written on disk until sink_release puts a heading before it. */
void sink_hold(Sink *sink);
void sink_release(Sink *sink, Slice heading);
void sink_flush(Sink *sink);
/* Puts the file in place if `keep`. False, after a message, if anything could not be written. */
bool sink_close(Sink *sink, bool keep);
/* Opens, writes and closes, and frees the text. */
bool sink_write_whole(const char *path, Buffer *text);

/* Writes "alicepgn: ..." and a line end to standard error. */
PRINTF_LIKE(1) void complain(const char *format, ...);

#endif
