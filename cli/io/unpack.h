/* gzip, bzip2 and zstd behind one interface. A stream may have several members. */
#ifndef ALICEPGN_CLI_IO_UNPACK_H
#define ALICEPGN_CLI_IO_UNPACK_H

#include "parser/text/buffer.h"

#define ZLIB_CONST
#include <bzlib.h>
#include <zlib.h>
#include <zstd.h>

typedef enum { PACKING_NONE, PACKING_GZIP, PACKING_BZIP2, PACKING_ZSTD } Packing;

typedef struct {
    Packing packing;
    bool in_member; /* the data must not end here */
    union {
        z_stream gzip;
        bz_stream bzip2;
        ZSTD_DStream *zstd;
    };
} Unpacker;

/* Recognises the packing by its magic bytes. */
void unpacker_start(Unpacker *unpacker, Slice head);
/* Takes from `in` and writes up to `*size` bytes, setting `*size` to how many. Returns NULL, or
 * what is wrong with the data. */
const char *unpacker_step(Unpacker *unpacker, Slice *in, char *out, size_t *size);
const char *unpacker_name(const Unpacker *unpacker);
void unpacker_end(Unpacker *unpacker);

#endif
