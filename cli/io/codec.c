/* Each codec's own library does the work, since only that checks all its checksums. A stream is a
 * row of members, as `cat a.gz b.gz` makes; a fresh decoder starts at each. Packing runs at the
 * level that the codec's own tool uses by default, and writes a checksum, so that damage to the
 * file will be noticed. */
#include "cli/io/codec.h"

#include <zstd_errors.h>

/* How far back a stream may refer, which is memory that it makes us hold. No preset of zstd or xz
 * needs more. */
enum { WINDOW_LOG = 27, WINDOW_MEGABYTES = 1 << (WINDOW_LOG - 20) };

static const char WRONG_CHECKSUM[] = "a header or checksum is wrong";

static const struct {
    const char *name;
    const char *magic;
    const char *extensions[2];
} PACKINGS[] = {
    [PACKING_GZIP] = {"gzip", "\x1f\x8b", {".gz"}},
    [PACKING_BZIP2] = {"bzip2", "BZh", {".bz2"}},
    [PACKING_ZSTD] = {"zstd", "\x28\xb5\x2f\xfd", {".zst", ".zstd"}},
    [PACKING_XZ] = {"xz", "\3757z", {".xz"}},
};

Packing packing_of_head(Slice head) {
    /* Text may start with "BZh" too, but not with the digit of a block size after it. */
    const bool lacks_block_size = head.length > 3 && !is_one_of(head.data[3], "123456789");
    for (Packing packing = PACKING_GZIP; packing < COUNT_OF(PACKINGS); packing++) {
        if (slice_starts_with(head, PACKINGS[packing].magic)) {
            return packing == PACKING_BZIP2 && lacks_block_size ? PACKING_NONE : packing;
        }
    }
    const bool is_skippable_frame = head.length >= 4 && (head.data[0] & 0xf0) == 0x50 &&
                                    slice_starts_with(slice_from(head, 1), "\x2a\x4d\x18");
    return is_skippable_frame ? PACKING_ZSTD : PACKING_NONE;
}

Packing packing_of_name(const char *path) {
    for (Packing packing = PACKING_GZIP; packing < COUNT_OF(PACKINGS); packing++) {
        const char *const *const extensions = PACKINGS[packing].extensions;
        if (slice_ends_with_nocase(slice_of(path), extensions[0]) ||
            (extensions[1] && slice_ends_with_nocase(slice_of(path), extensions[1]))) {
            return packing;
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

static bool refuse_damage(Codec *codec, const char *problem) {
    return set_error(&codec->error, "its %s data is damaged (%s)", PACKINGS[codec->packing].name,
                     problem);
}

static bool refuse_window(Codec *codec, const char *command) {
    return set_error(
        &codec->error,
        "its %s data needs a window of more than %d MB, which is the limit; unpack it with "
        "'%s'",
        PACKINGS[codec->packing].name, WINDOW_MEGABYTES, command);
}

static bool refuse_for_memory(Codec *codec) {
    return set_error(&codec->error, "out of memory");
}

/* These two return false if memory ran out. */
static bool begin_packing(Codec *codec) {
    enum { GZIP_HEADER = 16, GZIP_MEMORY_LEVEL = 8, BZIP2_LEVEL = 9 };
    switch (codec->packing) {
    case PACKING_GZIP:
        return deflateInit2(&codec->gzip, Z_DEFAULT_COMPRESSION, Z_DEFLATED,
                            GZIP_HEADER + MAX_WBITS, GZIP_MEMORY_LEVEL, Z_DEFAULT_STRATEGY) == Z_OK;
    case PACKING_BZIP2: return BZ2_bzCompressInit(&codec->bzip2, BZIP2_LEVEL, 0, 0) == BZ_OK;
    case PACKING_XZ:
        return lzma_easy_encoder(&codec->xz, LZMA_PRESET_DEFAULT, LZMA_CHECK_CRC64) == LZMA_OK;
    default:
        codec->zstd_packer = ZSTD_createCStream();
        return codec->zstd_packer &&
               !ZSTD_isError(ZSTD_CCtx_setParameter(codec->zstd_packer, ZSTD_c_checksumFlag, 1));
    }
}

static bool begin_unpacking(Codec *codec) {
    enum { GZIP_ONLY = 16, XZ_MEMORY = (WINDOW_MEGABYTES + 1) << 20 };
    switch (codec->packing) {
    case PACKING_GZIP: return inflateInit2(&codec->gzip, GZIP_ONLY + MAX_WBITS) == Z_OK;
    case PACKING_BZIP2: return BZ2_bzDecompressInit(&codec->bzip2, 0, 0) == BZ_OK;
    case PACKING_XZ: return lzma_stream_decoder(&codec->xz, XZ_MEMORY, 0) == LZMA_OK;
    default:
        codec->zstd_unpacker = ZSTD_createDStream();
        return codec->zstd_unpacker && !ZSTD_isError(ZSTD_DCtx_setParameter(
                                           codec->zstd_unpacker, ZSTD_d_windowLogMax, WINDOW_LOG));
    }
}

/* Each library passes over a stream that was never begun. */
void codec_end(Codec *codec) {
    (codec->packs ? deflateEnd : inflateEnd)(&codec->gzip);
    (codec->packs ? BZ2_bzCompressEnd : BZ2_bzDecompressEnd)(&codec->bzip2);
    lzma_end(&codec->xz);
    ZSTD_freeCStream(codec->zstd_packer);
    ZSTD_freeDStream(codec->zstd_unpacker);
    *codec = (Codec){.packing = codec->packing, .packs = codec->packs};
}

static bool step_gzip(Codec *codec, Slice *in, char *out, size_t *size) {
    z_stream *const stream = &codec->gzip;
    stream->next_in = (const Bytef *)in->data;
    stream->avail_in = (uInt)in->length;
    stream->next_out = (Bytef *)out;
    stream->avail_out = (uInt)*size;
    const int status = codec->packs ? deflate(stream, in->length ? Z_NO_FLUSH : Z_FINISH)
                                    : inflate(stream, Z_NO_FLUSH);
    *in = slice_from(*in, in->length - stream->avail_in);
    *size -= stream->avail_out;
    switch (status) {
    case Z_STREAM_END: codec_end(codec); return true;
    case Z_OK:
    case Z_BUF_ERROR: return true;
    case Z_MEM_ERROR: return refuse_for_memory(codec);
    default: return refuse_damage(codec, stream->msg ? stream->msg : zError(status));
    }
}

static bool step_bzip2(Codec *codec, Slice *in, char *out, size_t *size) {
    bz_stream *const stream = &codec->bzip2;
    stream->next_in = (char *)in->data; /* libbz2 only reads it */
    stream->avail_in = (unsigned)in->length;
    stream->next_out = out;
    stream->avail_out = (unsigned)*size;
    const int status = codec->packs ? BZ2_bzCompress(stream, in->length ? BZ_RUN : BZ_FINISH)
                                    : BZ2_bzDecompress(stream);
    *in = slice_from(*in, in->length - stream->avail_in);
    *size -= stream->avail_out;
    switch (status) {
    case BZ_STREAM_END: codec_end(codec); return true;
    case BZ_MEM_ERROR: return refuse_for_memory(codec);
    default: return status >= BZ_OK || refuse_damage(codec, WRONG_CHECKSUM);
    }
}

static bool step_xz(Codec *codec, Slice *in, char *out, size_t *size) {
    lzma_stream *const stream = &codec->xz;
    stream->next_in = (const uint8_t *)in->data;
    stream->avail_in = in->length;
    stream->next_out = (uint8_t *)out;
    stream->avail_out = *size;
    const lzma_ret status = lzma_code(stream, codec->packs && !in->length ? LZMA_FINISH : LZMA_RUN);
    *in = slice_from(*in, in->length - stream->avail_in);
    *size -= stream->avail_out;
    switch (status) {
    case LZMA_STREAM_END: codec_end(codec); return true;
    case LZMA_OK:
    case LZMA_BUF_ERROR: return true;
    case LZMA_MEM_ERROR: return refuse_for_memory(codec);
    case LZMA_MEMLIMIT_ERROR: return refuse_window(codec, "xz -d");
    default: return refuse_damage(codec, WRONG_CHECKSUM);
    }
}

static bool step_zstd(Codec *codec, Slice *in, void *out, size_t *size) {
    ZSTD_inBuffer from = {in->data, in->length, 0};
    ZSTD_outBuffer to = {out, *size, 0};
    const ZSTD_EndDirective action = in->length ? ZSTD_e_continue : ZSTD_e_end;
    const size_t status = codec->packs
                              ? ZSTD_compressStream2(codec->zstd_packer, &to, &from, action)
                              : ZSTD_decompressStream(codec->zstd_unpacker, &to, &from);
    *in = slice_from(*in, from.pos);
    *size = to.pos;
    if (status == 0 && (!codec->packs || action == ZSTD_e_end)) {
        codec_end(codec);
    }
    switch (ZSTD_getErrorCode(status)) {
    case ZSTD_error_no_error: return true;
    case ZSTD_error_memory_allocation: return refuse_for_memory(codec);
    case ZSTD_error_frameParameter_windowTooLarge: return refuse_window(codec, "zstd -d --long=31");
    default: return refuse_damage(codec, ZSTD_getErrorName(status));
    }
}

static bool step(Codec *codec, Slice *in, char *out, size_t *size) {
    switch (codec->packing) {
    case PACKING_GZIP: return step_gzip(codec, in, out, size);
    case PACKING_BZIP2: return step_bzip2(codec, in, out, size);
    case PACKING_XZ: return step_xz(codec, in, out, size);
    default: return step_zstd(codec, in, out, size);
    }
}

bool codec_step(Codec *codec, Slice *in, char *out, size_t *size) {
    if (codec->packs) {
        codec->in_member = codec->in_member || begin_packing(codec);
        return codec->in_member ? step(codec, in, out, size) : refuse_for_memory(codec);
    }
    if (!codec->in_member) {
        /* Tape tools pad a file with zeros. gzip, bzip2 and xz accept that; zstd does not. */
        while (codec->packing != PACKING_ZSTD && in->length && in->data[0] == '\0') {
            *in = slice_from(*in, 1);
        }
        codec->in_member = in->length && begin_unpacking(codec);
        if (!codec->in_member) {
            *size = 0;
            return !in->length || refuse_for_memory(codec);
        }
    }
    const bool is_dry = !in->length;
    if (!step(codec, in, out, size)) {
        return false;
    }
    return !is_dry || *size || !codec->in_member ||
           set_error(&codec->error, "its %s data is cut off before the end",
                     PACKINGS[codec->packing].name);
}
