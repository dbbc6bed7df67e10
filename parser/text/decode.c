/* The first bytes of an input choose its encoding: a byte order mark, else NUL bytes that show
 * UTF-16, else the name that the user gave, else UTF-8. Every encoding but UTF-8 then goes through
 * iconv. UTF-8, whether it was read or converted, passes through one loop that copies it, makes the
 * line ends LF and drops byte order marks. Bytes that are not UTF-8 leave that loop for iconv too,
 * as Windows-1252. */
#include "parser/text/decode.h"

#include "parser/text/text.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>

enum { HEAD_SIZE = 4096, BYTE_ORDER_MARK = 0xfeff, BLOCK_SIZE = 16 };

static const char FALLBACK[] = "WINDOWS-1252";

typedef struct {
    const char *magic;
    size_t length;
    const char *advice;
} BinaryFormat;

#define MAGIC(bytes) bytes, sizeof(bytes) - 1

static const BinaryFormat BINARY_FORMATS[] = {
    {MAGIC("\3757zXZ"), "it is compressed with xz; unpack it with 'xz -d'"},
    {MAGIC("PK\x03\x04"),
     "it is a zip archive or an office document; unzip it, or save the sheet as CSV"},
    {MAGIC("PK\x05\x06"), "it is an empty zip archive; give the PGN file itself"},
    {MAGIC("7z\xbc\xaf"), "it is a 7z archive; unpack it first"},
    {MAGIC("Rar!\x1a"), "it is a RAR archive; unpack it first"},
    {MAGIC("\x04\x22\x4d\x18"), "it is compressed with lz4; unpack it first"},
    {MAGIC("\x1f\x8b"), "it is compressed with gzip; unpack it first"},
    {MAGIC("\x28\xb5\x2f\xfd"), "it is compressed with zstd; unpack it first"},
    {MAGIC("BZh91AY&SY"), "it is compressed with bzip2; unpack it first"},
    {MAGIC("\xd0\xcf\x11\xe0"),
     "it is an old Excel or Word document (.xls, .doc), or one with a password; save it as "
     ".xlsx, .ods, CSV or plain text"},
    {MAGIC("%PDF-"), "it is a PDF document; copy the moves into a text file"},
    {MAGIC("{\\rtf"), "it is an RTF document; save it as plain text"},
    {MAGIC("\x89PNG"), "it is a PNG image; type the moves into a text file"},
    {MAGIC("\xff\xd8\xff"), "it is a JPEG image; type the moves into a text file"},
    {MAGIC("GIF8"), "it is a GIF image; type the moves into a text file"},
    {MAGIC("\177ELF"), "it is a program (ELF); give a PGN or CSV file"},
    {MAGIC("\xff\xfe\0\0"), "it is UTF-32 text; read it with --encoding UTF-32"},
    {MAGIC("\0\0\xfe\xff"), "it is UTF-32 text; read it with --encoding UTF-32"},
};

static bool open_converter(const char *encoding, iconv_t *converter) {
    *converter = iconv_open("UTF-8", encoding);
    return (intptr_t)*converter != -1;
}

bool decoder_knows(const char *encoding_name) {
    iconv_t converter;
    return encoding_name[0] && open_converter(encoding_name, &converter) &&
           iconv_close(converter) == 0;
}

void decoder_init(Decoder *decoder, const char *encoding_name) {
    *decoder = (Decoder){.name = encoding_name};
}

void decoder_free(Decoder *decoder) {
    if (decoder->has_converter) {
        iconv_close(decoder->converter);
    }
    decoder->has_converter = false;
    buffer_free(&decoder->pending);
    buffer_free(&decoder->converted);
}

static bool refuse(Decoder *decoder, const char *reason) {
    snprintf(decoder->error, sizeof decoder->error, "%s", reason);
    return false;
}

static void refuse_byte(Decoder *decoder, size_t position) {
    snprintf(decoder->error, sizeof decoder->error,
             "byte %" PRIu64
             " is not valid %.40s: the file is damaged, cut off or in another encoding",
             decoder->offset + position + 1, decoder->encoding);
}

static bool start_converter(Decoder *decoder, const char *encoding) {
    decoder->encoding = encoding;
    decoder->has_converter = open_converter(encoding, &decoder->converter);
    return decoder->has_converter ||
           refuse(decoder, "this system cannot convert from its encoding");
}

/* Whether the encoding reads these bytes as UTF-8 does. Asking iconv tells UTF-16 from ISO-8859-16,
 * and "utf8" from "cp932", under any of their names. */
static bool reads_as_utf8(const char *encoding, const char *sample) {
    iconv_t converter;
    if (!open_converter(encoding, &converter)) {
        return false;
    }
    char text[64];
    char *input = (char *)sample; /* iconv only reads it */
    char *output = text;
    size_t left = strlen(sample);
    size_t room = sizeof text;
    iconv(converter, &input, &left, &output, &room);
    iconv_close(converter);
    return slice_is((Slice){text, sizeof text - room}, sample);
}

static bool starts_with(Slice head, const char *magic, size_t length) {
    return head.length >= length && memcmp(head.data, magic, length) == 0;
}

/* A magic number such as "GIF8" may also start a title, but a text has no control bytes. */
static bool is_in_format(Slice head, const BinaryFormat *format) {
    bool wordlike = is_letter(format->magic[0]);
    for (size_t i = 0; i < format->length; i++) {
        wordlike &= format->magic[i] > 0x20 && format->magic[i] < 0x7f;
    }
    return starts_with(head, format->magic, format->length) &&
           (!wordlike || text_find(head, '\0', '\1', '\2') < head.length);
}

/* The byte order of UTF-16 text, or NULL. Without a mark, it shows as mostly Latin text with a NUL
 * in every other byte: "1\0.\0 \0e\04\0". */
static const char *find_utf16(Slice head) {
    if (slice_starts_with(head, "\xff\xfe")) {
        return "UTF-16LE";
    }
    if (slice_starts_with(head, "\xfe\xff")) {
        return "UTF-16BE";
    }
    size_t zeros[2] = {0, 0};
    for (size_t i = text_find_char(head, '\0'); i < head.length; i++) {
        zeros[i % 2] += head.data[i] == '\0';
    }
    if (zeros[1] > head.length / 4 && zeros[0] <= zeros[1] / 64) {
        return "UTF-16LE";
    }
    if (zeros[0] > head.length / 4 && zeros[1] <= zeros[0] / 64) {
        return "UTF-16BE";
    }
    return NULL;
}

/* False if the input is not text. Otherwise `encoding` is what to convert from, or NULL. */
static bool choose_encoding(Decoder *decoder, Slice head, const char **encoding) {
    /* A byte order mark knows better than an option that is meant for many files. */
    *encoding = slice_starts_with(head, UTF8_MARK) ? NULL : decoder->name;
    const bool is_wide = *encoding && !reads_as_utf8(*encoding, "1. e4 *\n");
    if (is_wide) {
        return true; /* its text may hold any bytes, so they prove nothing */
    }
    for (size_t i = 0; i < COUNT_OF(BINARY_FORMATS); i++) {
        if (is_in_format(head, &BINARY_FORMATS[i])) {
            return refuse(decoder, BINARY_FORMATS[i].advice);
        }
    }
    const char *const utf16 = find_utf16(head);
    if (utf16) {
        *encoding = utf16;
    } else if (text_find_char(head, '\0') < head.length) {
        return refuse(decoder, "it is binary data, not text; export the games as PGN or CSV");
    }
    return true;
}

static bool identify(Decoder *decoder, Slice head) {
    const char *encoding = NULL;
    head.length = head.length < HEAD_SIZE ? head.length : HEAD_SIZE;
    decoder->identified = choose_encoding(decoder, head, &encoding) &&
                          (!encoding || start_converter(decoder, encoding));
    decoder->converts = encoding != NULL;
    return decoder->identified;
}

bool decoder_needs_mark(const char *encoding_name) {
    return encoding_name && !reads_as_utf8(encoding_name, "Dvořák ♘");
}

#ifdef TEXT_SSE2
/* How much of the block is whole characters of one or two bytes, other than a carriage return.
 * Taking these together halves the time of checking Russian prose. */
static size_t short_characters_length(__m128i block) {
    const unsigned returns = find_in_sixteen(block, '\r', '\r', '\r');
    const unsigned wide = (unsigned)_mm_movemask_epi8(block);
    if (!wide) {
        return (size_t)__builtin_ctz(returns | 1U << BLOCK_SIZE);
    }
    /* As signed numbers, the bytes from 0x80 on are the lowest. */
    const unsigned tails =
        (unsigned)_mm_movemask_epi8(_mm_cmplt_epi8(block, _mm_set1_epi8('\xc0')));
    const unsigned leads =
        (unsigned)_mm_movemask_epi8(_mm_and_si128(_mm_cmpgt_epi8(block, _mm_set1_epi8('\xc1')),
                                                  _mm_cmplt_epi8(block, _mm_set1_epi8('\xe0'))));
    const unsigned pairs = leads & tails >> 1;
    return (size_t)__builtin_ctz(returns | (wide & ~(pairs | pairs << 1)) | 1U << BLOCK_SIZE);
}
#endif

/* Copies a leading run that needs no change, and returns its length. It stops at a carriage return,
 * or at some character beyond ASCII. `out` has room for all of `bytes`. Copying whole blocks while
 * looking saves a second pass over each line of a CRLF file. */
static size_t copy_plain(Slice bytes, char *out) {
    size_t at = 0;
#ifdef TEXT_SSE2
    while (at + BLOCK_SIZE <= bytes.length) {
        const __m128i block = _mm_loadu_si128((const __m128i *)(const void *)(bytes.data + at));
        const size_t length = short_characters_length(block);
        _mm_storeu_si128((__m128i *)(void *)(out + at), block);
        if (length == BLOCK_SIZE) { /* a branch, so that the next block need not wait */
            at += BLOCK_SIZE;
        } else if (length == BLOCK_SIZE - 1) { /* the block may have cut a character in two */
            at += BLOCK_SIZE - 1;
        } else {
            return at + length;
        }
    }
#endif
    const size_t rest = text_plain_length(slice_from(bytes, at));
    memcpy(out + at, bytes.data + at, rest);
    return at + rest;
}

/* Copies text up to the first byte that starts no whole UTF-8 character, and returns its offset. */
static size_t pass_utf8(Decoder *decoder, Slice bytes, Buffer *out) {
    if (!bytes.length || !buffer_reserve(out, bytes.length)) {
        return bytes.length;
    }
    char *end = out->data + out->length;
    size_t at = decoder->after_cr && bytes.data[0] == '\n';
    while (at < bytes.length) {
        const size_t plain = copy_plain(slice_from(bytes, at), end);
        at += plain;
        end += plain;
        if (at == bytes.length) {
            break;
        }
        if (bytes.data[at] == '\r') {
            *end++ = '\n';
            at += at + 1 < bytes.length && bytes.data[at + 1] == '\n' ? 2 : 1;
            decoder->altered = true;
            continue;
        }
        uint32_t code = 0;
        const int length = utf8_decode(slice_from(bytes, at), &code);
        if (length <= 0) {
            break;
        }
        if (code == BYTE_ORDER_MARK) {
            decoder->altered = true;
        } else {
            memcpy(end, bytes.data + at, (size_t)length);
            end += length;
        }
        at += (size_t)length;
    }
    decoder->after_cr = at == bytes.length && bytes.data[at - 1] == '\r';
    out->length = (size_t)(end - out->data);
    return at;
}

/* Appends to `out` what iconv makes of `bytes`, and removes that from them. Returns 0, EILSEQ at a
 * wrong byte or EINVAL at a partial character. */
static int convert(Decoder *decoder, Slice *bytes, bool last, Buffer *out) {
    enum { HELD_BACK = 16 };
    char *input = (char *)bytes->data; /* iconv only reads it */
    int problem = E2BIG;
    while (problem == E2BIG && buffer_reserve(out, 2 * (bytes->length + HELD_BACK))) {
        char *output = out->data + out->length;
        size_t room = out->capacity - out->length - HELD_BACK;
        const size_t status = iconv(decoder->converter, &input, &bytes->length, &output, &room);
        problem = status == (size_t)-1 ? errno : 0;
        if (last && !problem) { /* some code pages hold back a letter that an accent may follow */
            room += HELD_BACK;
            iconv(decoder->converter, NULL, NULL, &output, &room);
        }
        out->length = (size_t)(output - out->data);
    }
    bytes->data = input;
    return problem;
}

/* Reads the byte at `position` as Windows-1252: "N\xfa\xf1" is "Núñ". */
static bool add_stray_byte(Decoder *decoder, Slice bytes, size_t position, Buffer *out) {
    if (!decoder->fallback_byte) {
        decoder->fallback_byte = decoder->offset + position + 1;
        decoder->altered = true;
        if (!start_converter(decoder, FALLBACK)) {
            return false;
        }
    }
    Slice stray = {bytes.data + position, 1};
    if (convert(decoder, &stray, false, out) == EILSEQ) {
        /* Windows itself reads the five unassigned bytes as the code points of their numbers. */
        utf8_add(out, (unsigned char)bytes.data[position]);
    }
    return true;
}

/* The decode functions return how many bytes they used; the rest is a partial character or wrong.
 */
static size_t decode_utf8(Decoder *decoder, Slice bytes, bool last, Buffer *out) {
    size_t at = pass_utf8(decoder, bytes, out);
    while (at < bytes.length) {
        uint32_t code = 0;
        const bool may_go_on =
            !last && utf8_decode(slice_from(bytes, at), &code) == UTF8_INCOMPLETE;
        if (may_go_on || !add_stray_byte(decoder, bytes, at, out)) {
            break;
        }
        at += 1 + pass_utf8(decoder, slice_from(bytes, at + 1), out);
    }
    return at;
}

static size_t decode_other(Decoder *decoder, Slice bytes, bool last, Buffer *out) {
    Slice rest = bytes;
    const int problem = convert(decoder, &rest, last, buffer_cleared(&decoder->converted));
    const Slice text = buffer_slice(&decoder->converted);
    const size_t used = bytes.length - rest.length;
    decoder->altered |= !slice_equal(text, (Slice){bytes.data, used});
    const size_t passed = pass_utf8(decoder, text, out);
    if (passed < text.length) { /* glibc lets code points beyond Unicode through */
        refuse(decoder, "it holds a character that Unicode does not have");
    } else if (problem == EILSEQ || (problem == EINVAL && last)) {
        refuse_byte(decoder, used);
    }
    return used;
}

static size_t decode_some(Decoder *decoder, Slice bytes, bool last, Buffer *out) {
    size_t used = 0;
    if (!decoder->identified) {
        if ((bytes.length < HEAD_SIZE && !last) || !identify(decoder, bytes)) {
            return 0;
        }
        /* A rewrite would put this mark back, so dropping it alters nothing. */
        if (slice_starts_with(bytes, UTF8_MARK) && decoder_needs_mark(decoder->name)) {
            used = strlen(UTF8_MARK);
            decoder->offset = used;
        }
    }
    const Slice rest = slice_from(bytes, used);
    const size_t decoded = decoder->converts ? decode_other(decoder, rest, last, out)
                                             : decode_utf8(decoder, rest, last, out);
    decoder->offset += decoded;
    return used + decoded;
}

bool decoder_feed(Decoder *decoder, Slice bytes, bool last, Buffer *out) {
    Buffer *const pending = &decoder->pending;
    if (decoder->error[0]) {
        return false;
    }
    if (pending->length) {
        buffer_add(pending, bytes);
        buffer_drop(pending, decode_some(decoder, buffer_slice(pending), last, out));
    } else {
        const size_t used = decode_some(decoder, bytes, last, out);
        if (used < bytes.length && !decoder->error[0]) {
            buffer_add(pending, slice_from(bytes, used));
        }
    }
    if (pending->failed || decoder->converted.failed || out->failed) {
        return refuse(decoder, "");
    }
    return !decoder->error[0];
}

size_t decoder_pass_plain(Decoder *decoder, Slice bytes) {
    const bool is_between_characters = !decoder->pending.length && !decoder->after_cr;
    const bool may_pass = decoder->identified && !decoder->converts && !decoder->error[0];
    const size_t plain = may_pass && is_between_characters ? text_plain_length(bytes) : 0;
    decoder->offset += plain;
    return plain;
}

void decode_head(const char *encoding_name, Slice head, Buffer *out) {
    Decoder decoder;
    decoder_init(&decoder, encoding_name);
    decoder_feed(&decoder, head, true, out);
    decoder_free(&decoder);
}
