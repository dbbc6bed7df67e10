#include "parser/text/decode.h"

#include "parser/text/text.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>

enum { HEAD_SIZE = 4096, BYTE_ORDER_MARK = 0xfeff };

typedef struct {
    const char *magic;
    size_t length;
    const char *advice;
} BinaryFormat;

#define MAGIC(bytes) bytes, sizeof(bytes) - 1

static const BinaryFormat BINARY_FORMATS[] = {
    {MAGIC("\3757zXZ"),
     "it is compressed with xz; unpack it with 'xz -d', or use gzip, bzip2 or zstd"},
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
     "it is an old Excel or Word document; save it as CSV or plain text"},
    {MAGIC("%PDF-"), "it is a PDF document; copy the moves into a text file"},
    {MAGIC("{\\rtf"), "it is an RTF document; save it as plain text"},
    {MAGIC("\x89PNG"), "it is a PNG image; type the moves into a text file"},
    {MAGIC("\xff\xd8\xff"), "it is a JPEG image; type the moves into a text file"},
    {MAGIC("GIF8"), "it is a GIF image; type the moves into a text file"},
    {MAGIC("\177ELF"), "it is a program (ELF); give a PGN or CSV file"},
    {MAGIC("\xff\xfe\0\0"), "it is UTF-32 text; read it with --encoding UTF-32"},
    {MAGIC("\0\0\xfe\xff"), "it is UTF-32 text; read it with --encoding UTF-32"},
};

/* The bytes 0x80 to 0x9f of Windows-1252; the others equal their code points. */
static const uint16_t WINDOWS_1252[32] = {
    0x20ac, 0x0081, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
    0x2039, 0x0152, 0x008d, 0x017d, 0x008f, 0x0090, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
    0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0x009d, 0x017e, 0x0178,
};

static bool open_converter(const char *name, iconv_t *converter) {
    *converter = iconv_open("UTF-8", name);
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
    if (decoder->encoding == ENCODING_NAMED) {
        iconv_close(decoder->converter);
    }
    buffer_free(&decoder->pending);
    buffer_free(&decoder->converted);
    decoder->encoding = ENCODING_UNDECIDED;
}

static bool refuse(Decoder *decoder, const char *reason) {
    snprintf(decoder->error, sizeof decoder->error, "%s", reason);
    return false;
}

static void refuse_at(Decoder *decoder, size_t position, const char *encoding) {
    snprintf(decoder->error, sizeof decoder->error,
             "byte %" PRIu64
             " is not valid %.40s: the file is damaged, cut off or in another encoding",
             decoder->offset + position + 1, encoding);
}

static bool starts_with(Slice head, const char *magic, size_t length) {
    return head.length >= length && memcmp(head.data, magic, length) == 0;
}

/* A magic number of letters and digits may also start a text, which has no control bytes. */
static bool is_in_format(Slice head, const BinaryFormat *format) {
    bool wordlike = is_letter(format->magic[0]);
    for (size_t i = 0; i < format->length; i++) {
        wordlike &= format->magic[i] > 0x20 && format->magic[i] < 0x7f;
    }
    return starts_with(head, format->magic, format->length) &&
           (!wordlike || text_find(head, '\0', '\1', '\2') < head.length);
}

/* Without a mark, UTF-16 shows as mostly Latin text with a NUL in every other byte. */
static Encoding guess_utf16(Slice head) {
    size_t zeros[2] = {0, 0};
    for (size_t i = 0; i < head.length; i++) {
        zeros[i % 2] += head.data[i] == '\0';
    }
    if (zeros[1] > head.length / 4 && zeros[0] <= zeros[1] / 64) {
        return ENCODING_UTF16_LE;
    }
    return zeros[0] > head.length / 4 && zeros[1] <= zeros[0] / 64 ? ENCODING_UTF16_BE
                                                                   : ENCODING_UNDECIDED;
}

static bool identify(Decoder *decoder, Slice head) {
    head.length = head.length < HEAD_SIZE ? head.length : HEAD_SIZE;
    const Slice name = slice_of(decoder->name ? decoder->name : "");
    const bool wide = slice_contains_nocase(name, "-16") || slice_contains_nocase(name, "32") ||
                      slice_contains_nocase(name, "utf16") || slice_contains_nocase(name, "ucs");
    for (size_t i = 0; i < COUNT_OF(BINARY_FORMATS) && !wide; i++) {
        if (is_in_format(head, &BINARY_FORMATS[i])) {
            return refuse(decoder, BINARY_FORMATS[i].advice);
        }
    }
    /* A byte order mark knows better than an option that is meant for many files. */
    if (!wide && starts_with(head, MAGIC("\xff\xfe"))) {
        decoder->encoding = ENCODING_UTF16_LE;
    } else if (!wide && starts_with(head, MAGIC("\xfe\xff"))) {
        decoder->encoding = ENCODING_UTF16_BE;
    } else if (!wide && text_find_char(head, '\0') < head.length) {
        decoder->encoding = guess_utf16(head);
    } else if (!decoder->name || starts_with(head, MAGIC("\xef\xbb\xbf"))) {
        decoder->encoding = ENCODING_UTF8;
    } else if (open_converter(decoder->name, &decoder->converter)) {
        decoder->encoding = ENCODING_NAMED;
    } else {
        return refuse(decoder, "this system cannot convert from its encoding");
    }
    return decoder->encoding != ENCODING_UNDECIDED ||
           refuse(decoder, "it is binary data, not text; export the games as PGN or CSV");
}

static void emit(Decoder *decoder, uint32_t code, Buffer *out) {
    const bool dropped = code == BYTE_ORDER_MARK || (code == '\n' && decoder->after_cr);
    decoder->after_cr = code == '\r';
    decoder->altered |= dropped || decoder->after_cr;
    if (!dropped) {
        utf8_add(out, decoder->after_cr ? '\n' : code);
    }
}

/* These three return how many bytes they used; the rest is a partial character or an error. */
static size_t decode_utf8(Decoder *decoder, Slice bytes, bool last, Buffer *out) {
    size_t at = 0;
    while (at < bytes.length) {
        const size_t plain = decoder->after_cr ? 0 : text_plain_length(slice_from(bytes, at));
        buffer_add(out, (Slice){bytes.data + at, plain});
        at += plain;
        if (at == bytes.length) {
            break;
        }
        uint32_t code = 0;
        int length = utf8_decode(slice_from(bytes, at), &code);
        if (length == UTF8_INCOMPLETE && !last) {
            break;
        }
        if (length <= 0) {
            code = code < 0xa0 ? WINDOWS_1252[code - 0x80] : code;
            length = 1;
            decoder->altered = true;
        }
        emit(decoder, code, out);
        at += (size_t)length;
    }
    return at;
}

static uint32_t utf16_unit(const Decoder *decoder, const char *bytes) {
    const size_t high = decoder->encoding == ENCODING_UTF16_LE;
    return (uint32_t)(unsigned char)bytes[high] << 8 | (unsigned char)bytes[1 - high];
}

static size_t decode_utf16(Decoder *decoder, Slice bytes, Buffer *out) {
    size_t at = 0;
    decoder->altered = true;
    while (at + 2 <= bytes.length) {
        uint32_t code = utf16_unit(decoder, bytes.data + at);
        if (code >= 0xd800 && code <= 0xdfff) {
            if (at + 4 > bytes.length) {
                break;
            }
            const uint32_t low = utf16_unit(decoder, bytes.data + at + 2);
            if (code >= 0xdc00 || low < 0xdc00 || low > 0xdfff) {
                refuse_at(decoder, at, "UTF-16");
                break;
            }
            code = 0x10000 + ((code - 0xd800) << 10) + (low - 0xdc00);
            at += 2;
        }
        emit(decoder, code, out);
        at += 2;
    }
    return at;
}

static size_t decode_named(Decoder *decoder, Slice bytes, bool last, Buffer *out) {
    Buffer *const converted = buffer_cleared(&decoder->converted);
    char *input = (char *)bytes.data; /* iconv only reads it */
    size_t left = bytes.length;
    int problem = E2BIG;
    while (problem == E2BIG && buffer_reserve(converted, 2 * left + 64)) {
        char *output = converted->data + converted->length;
        size_t room = converted->capacity - converted->length - 16;
        problem =
            iconv(decoder->converter, &input, &left, &output, &room) == (size_t)-1 ? errno : 0;
        if (last && !problem) { /* some code pages hold back a letter that an accent may follow */
            room += 16;
            iconv(decoder->converter, NULL, NULL, &output, &room);
        }
        converted->length = (size_t)(output - converted->data);
    }
    const size_t used = bytes.length - left;
    decoder->altered |= !slice_equal(buffer_slice(converted), (Slice){bytes.data, used});
    decode_utf8(decoder, buffer_slice(converted), true, out);
    if (problem == EILSEQ) {
        refuse_at(decoder, used, decoder->name);
    }
    return used;
}

static size_t decode_some(Decoder *decoder, Slice bytes, bool last, Buffer *out) {
    if (decoder->encoding == ENCODING_UNDECIDED &&
        ((bytes.length < HEAD_SIZE && !last) || !identify(decoder, bytes))) {
        return 0;
    }
    size_t used = 0;
    switch (decoder->encoding) {
    case ENCODING_UTF8: used = decode_utf8(decoder, bytes, last, out); break;
    case ENCODING_NAMED: used = decode_named(decoder, bytes, last, out); break;
    default: used = decode_utf16(decoder, bytes, out); break;
    }
    if (last && used < bytes.length && !decoder->error[0] && !decoder->converted.failed) {
        refuse_at(decoder, used, decoder->encoding == ENCODING_NAMED ? decoder->name : "UTF-16");
    }
    decoder->offset += used;
    return used;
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
