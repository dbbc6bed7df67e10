/* Compresses output as it is written: gzip, bzip2, zstd or xz. */
#ifndef ALICEPGN_CLI_IO_PACK_H
#define ALICEPGN_CLI_IO_PACK_H

#include "cli/io/unpack.h"

/* It must not be moved or copied once started. Zeroed, it passes bytes on as they are. */
typedef struct {
    Packing packing;
    union {
        z_stream gzip;
        bz_stream bzip2;
        ZSTD_CStream *zstd;
        lzma_stream xz;
    };
} Packer;

/* False if memory ran out. */
bool packer_start(Packer *packer, Packing packing);
/* Appends to `out` what is ready of the compressed stream, and all the rest if `last`. False if
 * memory ran out. */
bool packer_add(Packer *packer, Slice bytes, bool last, Buffer *out);
void packer_end(Packer *packer);

/* By the extension: "games.pgn.gz" is PACKING_GZIP. */
Packing packing_of_name(const char *path);
/* The name without that extension. */
Slice packing_strip_name(const char *path);

#endif
