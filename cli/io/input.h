/* The bytes of a file, of standard input or of an archive's member, unpacked if they are
 * compressed. */
#ifndef ALICEPGN_CLI_IO_INPUT_H
#define ALICEPGN_CLI_IO_INPUT_H

#include "cli/io/codec.h"
#include "cli/io/kept_inputs.h"
#include "cli/io/target.h"
#include "parser/dump_detect.h"
#include "parser/text/decode.h"

#include <zip.h>

enum { INPUT_HEAD_SIZE = DUMP_HEAD_SIZE };

/* Start from a zeroed one, which can then be opened and closed again and again. */
typedef struct {
    bool has_descriptor;
    int descriptor;
    Stamp stamp; /* from before its first byte was read */
    zip_file_t *member;
    size_t read_limit; /* the most to ask of the system at once; 0 for no limit */
    bool at_eof;
    Codec unpacker;
    Buffer raw;          /* read, and kept for the unpacker */
    Slice unread;        /* the part of `raw` that is not used yet */
    uint64_t bytes_read; /* from the descriptor */
    char head[INPUT_HEAD_SIZE];
    size_t head_length;
    size_t head_given; /* by `input_read` */
    Phrase error;
} Input;

/* Like strerror, which threads may not call. */
Phrase system_error(int number);

/* These read the head at once. If they fail, the input is empty and has an `error`. */
void input_open(Input *input, const char *path, KeptInputs *kept);
void input_open_member(Input *input, zip_t *zip, zip_uint64_t index);
/* Opens an input that is empty, and has this `error`. */
void input_open_refused(Input *input, const char *error);

/* The first bytes that `input_read` gives. */
static inline Slice input_head(const Input *input) {
    return (Slice){input->head, input->head_length};
}

/* Fills `out` unless the input ends or fails first; `error` then tells which. */
size_t input_read(Input *input, char *out, size_t size);
void input_close(Input *input);
void input_free(Input *input);

#endif
