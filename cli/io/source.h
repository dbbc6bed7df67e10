/* The text of all inputs, in chunks that likely start with a game. */
#ifndef ALICEPGN_CLI_IO_SOURCE_H
#define ALICEPGN_CLI_IO_SOURCE_H

#include "cli/io/file_text.h"
#include "rules/read/stream.h"

/* What is known of the file that a chunk of text comes from. */
typedef struct {
    Buffer path;
    Stamp stamp;
    Format format; /* of the text */
    bool first;    /* chunk of the file */
    bool last;
    bool packed;  /* compressed, or a member of an archive */
    bool altered; /* by decoding, so far */
    /* An encoding other than UTF-8 was named. A rewritten file must start with a byte order mark,
     * which outranks the name, or a second run would decode it again. */
    bool needs_mark;
    /* The number of the first byte so far that was read as Windows-1252; or 0. */
    uint64_t fallback_byte;
    Phrase error;
    uint64_t bytes_read; /* of all inputs so far */
    Imported *imported;  /* the marks of text that was made from a workbook or a dump; else NULL */
} Origin;

static inline void origin_free(Origin *origin) {
    buffer_free(&origin->path);
    imported_hold(&origin->imported, NULL);
}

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
