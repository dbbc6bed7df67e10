/* gzip, bzip2, zstd and xz behind one interface. A stream may have several members. */
#ifndef ALICEPGN_CLI_IO_UNPACK_H
#define ALICEPGN_CLI_IO_UNPACK_H

#include "parser/text/buffer.h"

#define ZLIB_CONST
#include <bzlib.h>
#include <lzma.h>
#include <zlib.h>
#include <zstd.h>

enum { UNPACK_ERROR_SIZE = 160 };

typedef enum { PACKING_NONE, PACKING_GZIP, PACKING_BZIP2, PACKING_ZSTD, PACKING_XZ } Packing;

typedef struct {
    Packing packing;
    bool in_member; /* the data must not end here */
    union {
        z_stream gzip;
        bz_stream bzip2;
        ZSTD_DStream *zstd;
        lzma_stream xz;
    };
    char error[UNPACK_ERROR_SIZE];
} Unpacker;

/* Recognises the packing by its magic bytes. */
void unpacker_start(Unpacker *unpacker, Slice head);
/* Takes from `in` and writes up to `*size` bytes, setting `*size` to how many. On false, `error`
 * says why the data cannot be unpacked. */
bool unpacker_step(Unpacker *unpacker, Slice *in, char *out, size_t *size);
const char *unpacker_name(const Unpacker *unpacker);
void unpacker_end(Unpacker *unpacker);

#endif
