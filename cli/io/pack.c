/* Each codec runs at the level that its own tool uses by default, and writes a checksum, so that
 * damage to the file will be noticed. One loop offers the codec a piece of input and fresh room
 * until it has taken everything. */
#include "cli/io/pack.h"

enum { STEP_SIZE = 64 << 10 };

typedef enum { STEP_GOES_ON, STEP_ENDED, STEP_FAILED } PackResult;

static const struct {
    const char *extension;
    Packing packing;
} EXTENSIONS[] = {
    {".gz", PACKING_GZIP},   {".bz2", PACKING_BZIP2}, {".zst", PACKING_ZSTD},
    {".zstd", PACKING_ZSTD}, {".xz", PACKING_XZ},
};

Packing packing_of_name(const char *path) {
    for (size_t i = 0; i < COUNT_OF(EXTENSIONS); i++) {
        if (slice_ends_with_nocase(slice_of(path), EXTENSIONS[i].extension)) {
            return EXTENSIONS[i].packing;
        }
    }
    return PACKING_NONE;
}

Slice packing_strip_name(const char *path) {
    if (packing_of_name(path) == PACKING_NONE) {
        return slice_of(path);
    }
    return (Slice){path, (size_t)(strrchr(path, '.') - path)};
}

static bool start_codec(Packer *packer) {
    enum { GZIP_HEADER = 16, GZIP_MEMORY_LEVEL = 8, BZIP2_LEVEL = 9 };
    switch (packer->packing) {
    case PACKING_GZIP:
        return deflateInit2(&packer->gzip, Z_DEFAULT_COMPRESSION, Z_DEFLATED,
                            GZIP_HEADER + MAX_WBITS, GZIP_MEMORY_LEVEL, Z_DEFAULT_STRATEGY) == Z_OK;
    case PACKING_BZIP2: return BZ2_bzCompressInit(&packer->bzip2, BZIP2_LEVEL, 0, 0) == BZ_OK;
    case PACKING_XZ:
        return lzma_easy_encoder(&packer->xz, LZMA_PRESET_DEFAULT, LZMA_CHECK_CRC64) == LZMA_OK;
    case PACKING_ZSTD:
        packer->zstd = ZSTD_createCStream();
        if (packer->zstd) {
            ZSTD_CCtx_setParameter(packer->zstd, ZSTD_c_checksumFlag, 1);
        }
        return packer->zstd != NULL;
    default: return true;
    }
}

bool packer_start(Packer *packer, Packing packing) {
    memset(packer, 0,
           sizeof *packer); /* an initialiser would clear only the union's first member */
    packer->packing = packing;
    if (!start_codec(packer)) {
        packer->packing = PACKING_NONE;
        return false;
    }
    return true;
}

void packer_end(Packer *packer) {
    switch (packer->packing) {
    case PACKING_GZIP: deflateEnd(&packer->gzip); break;
    case PACKING_BZIP2: BZ2_bzCompressEnd(&packer->bzip2); break;
    case PACKING_XZ: lzma_end(&packer->xz); break;
    case PACKING_ZSTD: ZSTD_freeCStream(packer->zstd); break;
    default: break;
    }
    packer->packing = PACKING_NONE;
}

static PackResult step_result(bool ended, bool goes_on) {
    if (ended) {
        return STEP_ENDED;
    }
    return goes_on ? STEP_GOES_ON : STEP_FAILED;
}

/* Each step takes from `in`, and writes up to STEP_SIZE bytes at the end of `out`. */
static PackResult step_gzip(z_stream *stream, Slice *in, bool finish, Buffer *out) {
    stream->next_in = (const Bytef *)in->data;
    stream->avail_in = (uInt)in->length;
    stream->next_out = (Bytef *)out->data + out->length;
    stream->avail_out = STEP_SIZE;
    const int status = deflate(stream, finish ? Z_FINISH : Z_NO_FLUSH);
    *in = slice_from(*in, in->length - stream->avail_in);
    out->length += STEP_SIZE - stream->avail_out;
    return step_result(status == Z_STREAM_END, status == Z_OK);
}

static PackResult step_bzip2(bz_stream *stream, Slice *in, bool finish, Buffer *out) {
    stream->next_in = (char *)in->data; /* libbz2 only reads it */
    stream->avail_in = (unsigned)in->length;
    stream->next_out = out->data + out->length;
    stream->avail_out = STEP_SIZE;
    const int status = BZ2_bzCompress(stream, finish ? BZ_FINISH : BZ_RUN);
    *in = slice_from(*in, in->length - stream->avail_in);
    out->length += STEP_SIZE - stream->avail_out;
    return step_result(status == BZ_STREAM_END, status == BZ_RUN_OK || status == BZ_FINISH_OK);
}

static PackResult step_xz(lzma_stream *stream, Slice *in, bool finish, Buffer *out) {
    stream->next_in = (const uint8_t *)in->data;
    stream->avail_in = in->length;
    stream->next_out = (uint8_t *)out->data + out->length;
    stream->avail_out = STEP_SIZE;
    const lzma_ret status = lzma_code(stream, finish ? LZMA_FINISH : LZMA_RUN);
    *in = slice_from(*in, in->length - stream->avail_in);
    out->length += STEP_SIZE - stream->avail_out;
    return step_result(status == LZMA_STREAM_END, status == LZMA_OK);
}

static PackResult step_zstd(ZSTD_CStream *stream, Slice *in, bool finish, Buffer *out) {
    ZSTD_inBuffer from = {in->data, in->length, 0};
    ZSTD_outBuffer to = {out->data + out->length, STEP_SIZE, 0};
    const size_t status =
        ZSTD_compressStream2(stream, &to, &from, finish ? ZSTD_e_end : ZSTD_e_continue);
    *in = slice_from(*in, from.pos);
    out->length += to.pos;
    return step_result(finish && status == 0, !ZSTD_isError(status));
}

static PackResult step(Packer *packer, Slice *in, bool finish, Buffer *out) {
    if (!buffer_reserve(out, STEP_SIZE)) {
        return STEP_FAILED;
    }
    switch (packer->packing) {
    case PACKING_GZIP: return step_gzip(&packer->gzip, in, finish, out);
    case PACKING_BZIP2: return step_bzip2(&packer->bzip2, in, finish, out);
    case PACKING_XZ: return step_xz(&packer->xz, in, finish, out);
    default: return step_zstd(packer->zstd, in, finish, out);
    }
}

bool packer_add(Packer *packer, Slice bytes, bool last, Buffer *out) {
    if (packer->packing == PACKING_NONE) {
        buffer_add(out, bytes);
        return !out->failed;
    }
    PackResult result = STEP_GOES_ON;
    while (result == STEP_GOES_ON && bytes.length) {
        const size_t offered = bytes.length < STEP_SIZE ? bytes.length : STEP_SIZE;
        Slice piece = {bytes.data, offered};
        result = step(packer, &piece, false, out);
        bytes = slice_from(bytes, offered - piece.length);
    }
    while (result == STEP_GOES_ON && last) {
        Slice nothing = slice_of("");
        result = step(packer, &nothing, true, out);
    }
    return result != STEP_FAILED;
}
