/* The text of all inputs, in chunks that likely start with a game. */
#ifndef ALICEPGN_CLI_IO_SOURCE_H
#define ALICEPGN_CLI_IO_SOURCE_H

#include "cli/io/file_text.h"
#include "cli/io/origin.h"
#include "rules/read/stream.h"

/* It must not be moved once started. */
typedef struct {
    PathWalk walk;
    Files files;
    FileText text;
    size_t chunk_size;
    bool needs_mark; /* see Origin */
    bool reading;
    bool failed;    /* for lack of memory */
    Buffer overlap; /* from the last likely start of a game to the end of what was read */
} Source;

void source_start(Source *source, const Inputs *inputs, size_t chunk_size);
/* Fills the batch's text. False when there is no more. */
bool source_next(Source *source, Batch *batch, Origin *origin);
/* Whether source_next is sure to return false. */
bool source_is_done(const Source *source);
void source_free(Source *source);

#endif
