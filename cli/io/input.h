/* The bytes of one file or of standard input, unpacked if they are compressed. */
#ifndef ALICEPGN_CLI_IO_INPUT_H
#define ALICEPGN_CLI_IO_INPUT_H

#include "cli/io/unpack.h"

enum { INPUT_ERROR_SIZE = 200 };

typedef struct {
    int descriptor;
    size_t read_limit; /* the most to ask of the system at once */
    bool identified;
    bool at_eof;
    Unpacker unpacker;
    Buffer raw;   /* read, and kept for the unpacker */
    Slice unread; /* the part of `raw` that is not used yet */
    uint64_t raw_total;
    char error[INPUT_ERROR_SIZE];
} Input;

/* Start from a zeroed Input, which can then be opened and closed again and again. */
bool input_open(Input *input, const char *path, size_t read_limit);
/* Fills `out` unless the input ends or fails first; `error` tells which. */
size_t input_read(Input *input, char *out, size_t size);
void input_close(Input *input);
void input_free(Input *input);

#endif
