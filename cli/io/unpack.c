/* Each codec's own library does the work, since only that checks all its checksums. A stream is a
 * row of members, as `cat a.gz b.gz` makes; a fresh decoder starts at each. */
#include "cli/io/unpack.h"

#include <stdio.h>
#include <zstd_errors.h>

/* How far back a stream may refer, which is memory that it makes us hold. No preset of zstd or xz
 * needs more. */
enum { WINDOW_LOG = 27, WINDOW_MEGABYTES = 1 << (WINDOW_LOG - 20) };

static const char WRONG_CHECKSUM[] = "a header or checksum is wrong";

void unpacker_start(Unpacker *unpacker, Slice head) {
    const bool skippable_frame = head.length >= 4 && (head.data[0] & 0xf0) == 0x50 &&
                                 slice_starts_with(slice_from(head, 1), "\x2a\x4d\x18");
    *unpacker = (Unpacker){.packing = PACKING_NONE};
    if (slice_starts_with(head, "\x1f\x8b")) {
        unpacker->packing = PACKING_GZIP;
    } else if (slice_starts_with(head, "BZh") &&
               (head.length == 3 || (head.data[3] >= '1' && head.data[3] <= '9'))) {
        unpacker->packing = PACKING_BZIP2;
    } else if (slice_starts_with(head, "\x28\xb5\x2f\xfd") || skippable_frame) {
        unpacker->packing = PACKING_ZSTD;
    } else if (slice_starts_with(head, "\3757z")) {
        unpacker->packing = PACKING_XZ;
    }
}

const char *unpacker_name(const Unpacker *unpacker) {
    static const char *const NAMES[] = {"plain", "gzip", "bzip2", "zstd", "xz"};
    return NAMES[unpacker->packing];
}

static bool refuse_damage(Unpacker *unpacker, const char *problem) {
    snprintf(unpacker->error, sizeof unpacker->error, "its %s data is damaged (%s)",
             unpacker_name(unpacker), problem);
    return false;
}

static bool refuse_window(Unpacker *unpacker, const char *command) {
    snprintf(unpacker->error, sizeof unpacker->error,
             "its %s data needs a window of more than %d MB, which is the limit; unpack it with "
             "'%s'",
             unpacker_name(unpacker), WINDOW_MEGABYTES, command);
    return false;
}

static bool refuse_for_memory(Unpacker *unpacker) {
    snprintf(unpacker->error, sizeof unpacker->error, "out of memory");
    return false;
}

static bool begin_member(Unpacker *unpacker) {
    enum { GZIP_ONLY = 16, XZ_MEMORY = (WINDOW_MEGABYTES + 1) << 20 };
    switch (unpacker->packing) {
    case PACKING_GZIP:
        unpacker->gzip = (z_stream){0};
        return inflateInit2(&unpacker->gzip, GZIP_ONLY + MAX_WBITS) == Z_OK;
    case PACKING_BZIP2:
        unpacker->bzip2 = (bz_stream){0};
        return BZ2_bzDecompressInit(&unpacker->bzip2, 0, 0) == BZ_OK;
    case PACKING_XZ:
        unpacker->xz = (lzma_stream)LZMA_STREAM_INIT;
        return lzma_stream_decoder(&unpacker->xz, XZ_MEMORY, 0) == LZMA_OK;
    default:
        unpacker->zstd = ZSTD_createDStream();
        if (unpacker->zstd) {
            ZSTD_DCtx_setParameter(unpacker->zstd, ZSTD_d_windowLogMax, WINDOW_LOG);
        }
        return unpacker->zstd != NULL;
    }
}

void unpacker_end(Unpacker *unpacker) {
    if (!unpacker->in_member) {
        return;
    }
    switch (unpacker->packing) {
    case PACKING_GZIP: inflateEnd(&unpacker->gzip); break;
    case PACKING_BZIP2: BZ2_bzDecompressEnd(&unpacker->bzip2); break;
    case PACKING_XZ: lzma_end(&unpacker->xz); break;
    default: ZSTD_freeDStream(unpacker->zstd);
    }
    unpacker->in_member = false;
}

static bool step_gzip(Unpacker *unpacker, Slice *in, char *out, size_t *size) {
    z_stream *const stream = &unpacker->gzip;
    stream->next_in = (const Bytef *)in->data;
    stream->avail_in = (uInt)in->length;
    stream->next_out = (Bytef *)out;
    stream->avail_out = (uInt)*size;
    const int status = inflate(stream, Z_NO_FLUSH);
    *in = slice_from(*in, in->length - stream->avail_in);
    *size -= stream->avail_out;
    switch (status) {
    case Z_STREAM_END: unpacker_end(unpacker); return true;
    case Z_OK:
    case Z_BUF_ERROR: return true;
    case Z_MEM_ERROR: return refuse_for_memory(unpacker);
    default: return refuse_damage(unpacker, stream->msg ? stream->msg : zError(status));
    }
}

static bool step_bzip2(Unpacker *unpacker, Slice *in, char *out, size_t *size) {
    bz_stream *const stream = &unpacker->bzip2;
    stream->next_in = (char *)in->data; /* libbz2 only reads it */
    stream->avail_in = (unsigned)in->length;
    stream->next_out = out;
    stream->avail_out = (unsigned)*size;
    const int status = BZ2_bzDecompress(stream);
    *in = slice_from(*in, in->length - stream->avail_in);
    *size -= stream->avail_out;
    switch (status) {
    case BZ_STREAM_END: unpacker_end(unpacker); return true;
    case BZ_OK: return true;
    case BZ_MEM_ERROR: return refuse_for_memory(unpacker);
    default: return refuse_damage(unpacker, WRONG_CHECKSUM);
    }
}

static bool step_xz(Unpacker *unpacker, Slice *in, char *out, size_t *size) {
    lzma_stream *const stream = &unpacker->xz;
    stream->next_in = (const uint8_t *)in->data;
    stream->avail_in = in->length;
    stream->next_out = (uint8_t *)out;
    stream->avail_out = *size;
    const lzma_ret status = lzma_code(stream, LZMA_RUN);
    *in = slice_from(*in, in->length - stream->avail_in);
    *size -= stream->avail_out;
    switch (status) {
    case LZMA_STREAM_END: unpacker_end(unpacker); return true;
    case LZMA_OK:
    case LZMA_BUF_ERROR: return true;
    case LZMA_MEM_ERROR: return refuse_for_memory(unpacker);
    case LZMA_MEMLIMIT_ERROR: return refuse_window(unpacker, "xz -d");
    default: return refuse_damage(unpacker, WRONG_CHECKSUM);
    }
}

static bool step_zstd(Unpacker *unpacker, Slice *in, void *out, size_t *size) {
    ZSTD_inBuffer from = {in->data, in->length, 0};
    ZSTD_outBuffer to = {out, *size, 0};
    const size_t status = ZSTD_decompressStream(unpacker->zstd, &to, &from);
    *in = slice_from(*in, from.pos);
    *size = to.pos;
    if (status == 0) {
        unpacker_end(unpacker);
    }
    switch (ZSTD_getErrorCode(status)) {
    case ZSTD_error_no_error: return true;
    case ZSTD_error_memory_allocation: return refuse_for_memory(unpacker);
    case ZSTD_error_frameParameter_windowTooLarge:
        return refuse_window(unpacker, "zstd -d --long=31");
    default: return refuse_damage(unpacker, ZSTD_getErrorName(status));
    }
}

bool unpacker_step(Unpacker *unpacker, Slice *in, char *out, size_t *size) {
    if (!unpacker->in_member) {
        /* Tape tools pad a file with zeros. gzip, bzip2 and xz accept that; zstd does not. */
        while (unpacker->packing != PACKING_ZSTD && in->length && in->data[0] == '\0') {
            *in = slice_from(*in, 1);
        }
        unpacker->in_member = in->length && begin_member(unpacker);
        if (!unpacker->in_member) {
            *size = 0;
            return !in->length || refuse_for_memory(unpacker);
        }
    }
    switch (unpacker->packing) {
    case PACKING_GZIP: return step_gzip(unpacker, in, out, size);
    case PACKING_BZIP2: return step_bzip2(unpacker, in, out, size);
    case PACKING_XZ: return step_xz(unpacker, in, out, size);
    default: return step_zstd(unpacker, in, out, size);
    }
}
