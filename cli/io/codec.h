/* gzip, bzip2, zstd and xz behind one interface, for reading and for writing. */
#ifndef ALICEPGN_CLI_IO_CODEC_H
#define ALICEPGN_CLI_IO_CODEC_H

#include "cli/import/error.h"

#define ZLIB_CONST
#include <bzlib.h>
#include <lzma.h>
#include <zlib.h>
#include <zstd.h>

typedef enum { PACKING_NONE, PACKING_GZIP, PACKING_BZIP2, PACKING_ZSTD, PACKING_XZ } Packing;

/* Start from a zeroed one with `packing` and `packs` set. It must not be moved afterwards. */
typedef struct {
    Packing packing;
    bool packs;     /* else it unpacks */
    bool in_member; /* the data must not end here */
    z_stream gzip;
    bz_stream bzip2;
    lzma_stream xz;
    ZSTD_CStream *zstd_packer;
    ZSTD_DStream *zstd_unpacker;
    Phrase error;
} Codec;

/* By the magic bytes. */
Packing packing_of_head(Slice head);
/* By the extension: "games.pgn.gz" is PACKING_GZIP. */
Packing packing_of_name(const char *path);
/* The name without that extension. */
Slice packing_strip_name(const char *path);

/* Takes from `in` and writes up to `*size` bytes, setting `*size` to how many. An empty `in` says
 * that no more will come. On false, `error` says what is wrong. */
bool codec_step(Codec *codec, Slice *in, char *out, size_t *size);
void codec_end(Codec *codec);

#endif
