/* Cuts a stream of JSON into shallow pieces, in a spelling that libyaml reads. */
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
    unsigned depth; /* within the piece */
    bool in_string;
    bool piece_ended;
    bool is_cut;         /* the piece ended before a bracket that would nest too deeply */
    const char *opening; /* what the piece begins with, before the input; NULL once it is given */
} JsonSplitter;

/* Starts a piece at the next value, and returns its first character; or EOF. */
int json_splitter_start_value(JsonSplitter *splitter);
/* Starts a piece in the middle of a map or a list. `opening`, of under 16 bytes, reopens it. */
void json_splitter_resume(JsonSplitter *splitter, const char *opening);
/* Fills `out`, which holds 16 bytes or more, with more of the piece; returns 0 at its end. */
size_t json_splitter_read(JsonSplitter *splitter, char *out, size_t size);

#endif
