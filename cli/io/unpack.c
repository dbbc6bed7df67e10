#include "cli/io/unpack.h"

static const char NO_MEMORY[] = "out of memory";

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
    }
}

const char *unpacker_name(const Unpacker *unpacker) {
    static const char *const NAMES[] = {"plain", "gzip", "bzip2", "zstd"};
    return NAMES[unpacker->packing];
}

static bool begin_member(Unpacker *unpacker) {
    enum { GZIP_ONLY = 16 };
    switch (unpacker->packing) {
    case PACKING_GZIP:
        unpacker->gzip = (z_stream){0};
        return inflateInit2(&unpacker->gzip, GZIP_ONLY + MAX_WBITS) == Z_OK;
    case PACKING_BZIP2:
        unpacker->bzip2 = (bz_stream){0};
        return BZ2_bzDecompressInit(&unpacker->bzip2, 0, 0) == BZ_OK;
    default: unpacker->zstd = ZSTD_createDStream(); return unpacker->zstd != NULL;
    }
}

void unpacker_end(Unpacker *unpacker) {
    if (!unpacker->in_member) {
        return;
    }
    switch (unpacker->packing) {
    case PACKING_GZIP: inflateEnd(&unpacker->gzip); break;
    case PACKING_BZIP2: BZ2_bzDecompressEnd(&unpacker->bzip2); break;
    default: ZSTD_freeDStream(unpacker->zstd);
    }
    unpacker->in_member = false;
}

static const char *step_gzip(Unpacker *unpacker, Slice *in, char *out, size_t *size) {
    z_stream *const stream = &unpacker->gzip;
    stream->next_in = (const Bytef *)in->data;
    stream->avail_in = (uInt)in->length;
    stream->next_out = (Bytef *)out;
    stream->avail_out = (uInt)*size;
    const int status = inflate(stream, Z_NO_FLUSH);
    *in = slice_from(*in, in->length - stream->avail_in);
    *size -= stream->avail_out;
    if (status == Z_STREAM_END) {
        unpacker_end(unpacker);
    } else if (status != Z_OK && status != Z_BUF_ERROR) {
        return stream->msg ? stream->msg : zError(status);
    }
    return NULL;
}

static const char *step_bzip2(Unpacker *unpacker, Slice *in, char *out, size_t *size) {
    bz_stream *const stream = &unpacker->bzip2;
    stream->next_in = (char *)in->data; /* libbz2 only reads it */
    stream->avail_in = (unsigned)in->length;
    stream->next_out = out;
    stream->avail_out = (unsigned)*size;
    const int status = BZ2_bzDecompress(stream);
    *in = slice_from(*in, in->length - stream->avail_in);
    *size -= stream->avail_out;
    if (status == BZ_STREAM_END) {
        unpacker_end(unpacker);
    } else if (status != BZ_OK) {
        return status == BZ_MEM_ERROR ? NO_MEMORY : "a header or checksum is wrong";
    }
    return NULL;
}

static const char *step_zstd(Unpacker *unpacker, Slice *in, void *out, size_t *size) {
    ZSTD_inBuffer from = {in->data, in->length, 0};
    ZSTD_outBuffer to = {out, *size, 0};
    const size_t status = ZSTD_decompressStream(unpacker->zstd, &to, &from);
    *in = slice_from(*in, from.pos);
    *size = to.pos;
    if (status == 0) {
        unpacker_end(unpacker);
    }
    return ZSTD_isError(status) ? ZSTD_getErrorName(status) : NULL;
}

const char *unpacker_step(Unpacker *unpacker, Slice *in, char *out, size_t *size) {
    if (!unpacker->in_member) {
        /* Tape tools pad a gzip file with zeros, and gzip itself accepts that. */
        while (unpacker->packing == PACKING_GZIP && in->length && in->data[0] == '\0') {
            *in = slice_from(*in, 1);
        }
        unpacker->in_member = in->length && begin_member(unpacker);
        if (!unpacker->in_member) {
            *size = 0;
            return in->length ? NO_MEMORY : NULL;
        }
    }
    switch (unpacker->packing) {
    case PACKING_GZIP: return step_gzip(unpacker, in, out, size);
    case PACKING_BZIP2: return step_bzip2(unpacker, in, out, size);
    default: return step_zstd(unpacker, in, out, size);
    }
}
