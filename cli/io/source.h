/* The decoded text of all inputs, in chunks that likely start with a game. */
#ifndef ALICEPGN_CLI_IO_SOURCE_H
#define ALICEPGN_CLI_IO_SOURCE_H

#include "cli/io/input.h"
#include "cli/io/origin.h"
#include "cli/io/paths.h"
#include "parser/text/decode.h"
#include "rules/read/stream.h"

typedef struct {
    PathWalk walk;
    size_t chunk_size;
    size_t read_limit;
    bool reading;
    bool failed; /* for lack of memory */
    const char *path;
    Input input;
    Decoder decoder;
    Buffer bytes;
    Buffer overlap; /* from the last likely start of a game to the end of what was read */
} Source;

void source_start(Source *source, const Inputs *inputs, size_t chunk_size);
/* Fills the batch's text. False when there is no more. */
bool source_next(Source *source, Batch *batch, Origin *origin);
/* Whether source_next is sure to return false. */
bool source_is_done(const Source *source);
void source_free(Source *source);

#endif
