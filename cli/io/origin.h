/* What is known of the file that a chunk of text comes from. */
#ifndef ALICEPGN_CLI_IO_ORIGIN_H
#define ALICEPGN_CLI_IO_ORIGIN_H

#include "cli/io/input.h"
#include "cli/io/places.h"
#include "parser/parser.h"

typedef struct {
    Buffer path;
    Stamp stamp;
    Format format; /* of the text */
    bool first;    /* chunk of the file */
    bool last;
    bool packed;   /* compressed, or a member of an archive */
    bool imported; /* the text was made from a workbook or a dump */
    bool altered;  /* by decoding, so far */
    /* An encoding other than UTF-8 was named. A rewritten file must start with a byte order mark,
     * which outranks the name, or a second run would decode it again. */
    bool needs_mark;
    /* The number of the first byte so far that was read as Windows-1252; or 0. */
    uint64_t fallback_byte;
    Phrase error;
    uint64_t bytes_read; /* of all inputs so far */
    Places places;       /* for `places_find` */
} Origin;

static inline void origin_free(Origin *origin) {
    buffer_free(&origin->path);
    places_free(&origin->places);
}

#endif
