/* Copies a file to a sink with some stretches of its text replaced, and every other byte as it is.
 * The new text gets the file's own encoding and line ends. */
#ifndef ALICEPGN_CLI_IO_SPLICE_H
#define ALICEPGN_CLI_IO_SPLICE_H

#include "cli/import/error.h"
#include "cli/io/sink.h"
#include "parser/text/decode.h"

/* Start from a zeroed one, which can then be opened and closed again and again. */
typedef struct {
    Sink *sink;
    FILE *file;
    uint64_t copied; /* the bytes before this offset are done with */
    const char *line_end;
    const char *encoding; /* of new text; NULL for UTF-8 */
    bool has_encoder;
    iconv_t encoder;

    /* Decoding the file once more tells which byte an offset in its text comes from. */
    Decoder decoder;
    Buffer decoded;     /* the latest text */
    uint64_t text_end;  /* the offset in the text after that */
    uint64_t last_byte; /* the offset in the file where that starts */
    bool after_line_end;

    Buffer lines; /* a replacement, with the file's line ends */
    Buffer bytes; /* and in its encoding */
    Phrase error;
} Splice;

/* `encoding` is the one that the user named, or NULL. After a failure, the other calls do nothing.
 */
void splice_open(Splice *splice, Sink *sink, const char *path, const char *encoding);
/* `start` and `length` count bytes of the decoded text. Stretches must come in order. */
void splice_replace(Splice *splice, uint64_t start, size_t length, Slice text);
/* Copies the rest of the file. On false, `error` says what could not be done. */
bool splice_finish(Splice *splice);
void splice_close(Splice *splice);

#endif
