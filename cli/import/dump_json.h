/* Cuts a stream of JSON into its top-level values, in a spelling that libyaml reads. */
#ifndef ALICEPGN_CLI_IMPORT_DUMP_JSON_H
#define ALICEPGN_CLI_IMPORT_DUMP_JSON_H

#include "cli/import/import.h"

/* Start it zeroed but for `read`, `context` and a `place` of line 1, column 1. */
typedef struct {
    ImportRead *read;
    void *context;
    Location place; /* of the next byte */
    char input[16 << 10];
    size_t length;
    size_t used;
    bool input_ended;
    uint64_t depth;
    bool in_string;
    bool value_ended;
} JsonSplitter;

/* Passes over the space before the next value, and returns its first character; or EOF. */
int json_splitter_start_value(JsonSplitter *splitter);
/* Fills `out`, which holds 16 bytes or more, with more of that value; returns 0 at its end. */
size_t json_splitter_read(JsonSplitter *splitter, char *out, size_t size);

#endif
