#include "cli/io/splice.h"

#include "parser/text/text.h"

#include <errno.h>
#include <unistd.h>

enum { BLOCK_SIZE = 32 << 10, MARK_SIZE = sizeof UTF8_MARK - 1 };

/* Decodes up to `size` further bytes into `decoded`, and returns them. */
static Slice decode(Splice *splice, char block[BLOCK_SIZE], size_t size) {
    const Slice bytes = {block, fread(block, 1, size, splice->file)};
    if (ferror(splice->file)) {
        set_error(&splice->error, "%s", strerror(errno));
    } else if (!decoder_feed(&splice->decoder, bytes, !bytes.length,
                             buffer_cleared(&splice->decoded))) {
        const char *const error = splice->decoder.error;
        set_error(&splice->error, "%s", error[0] ? error : "out of memory");
    }
    return bytes;
}

static const char *first_line_end(Slice bytes) {
    const Slice rest = slice_from(bytes, text_find(bytes, '\r', '\n', '\n'));
    if (!slice_starts_with(rest, "\r")) {
        return "\n";
    }
    return slice_starts_with(rest, "\r\n") ? "\r\n" : "\r";
}

static uint64_t count_from(Slice text, unsigned char least) {
    uint64_t count = 0;
    for (size_t i = 0; i < text.length; i++) {
        count += (unsigned char)text.data[i] >= least;
    }
    return count;
}

/* A file that is UTF-8 but for some stray bytes stays UTF-8. In one that is all Windows-1252, each
 * byte beyond ASCII becomes a character. */
static void learn_encoding(Splice *splice) {
    char block[BLOCK_SIZE];
    Slice bytes = decode(splice, block, BLOCK_SIZE);
    splice->line_end = first_line_end(bytes);
    if (text_find_char(bytes, '\0') < bytes.length) {
        set_error(&splice->error,
                  "part of a UTF-16 or UTF-32 file cannot be changed; make all of it UTF-8 "
                  "first, with 'convert --in-place' and no choice of games");
    }
    uint64_t high_bytes = 0;
    uint64_t high_characters = 0;
    for (; !splice->error.text[0]; bytes = decode(splice, block, BLOCK_SIZE)) {
        high_bytes += count_from(bytes, 0x80);
        high_characters += count_from(buffer_slice(&splice->decoded), 0xc0);
        if (!bytes.length) {
            break;
        }
    }
    const Decoder *const decoder = &splice->decoder;
    if (decoder->converts || (decoder->fallback_byte && high_bytes == high_characters)) {
        splice->encoding = decoder->encoding;
        splice->encoder = iconv_open(splice->encoding, "UTF-8");
        splice->has_encoder = (intptr_t)splice->encoder != -1;
        if (!splice->has_encoder) {
            set_error(&splice->error, "this system cannot write its encoding");
        }
    }
}

void splice_open(Splice *splice, Sink *sink, const char *path, const char *encoding) {
    *splice = (Splice){.sink = sink, .file = fopen(path, "rb"), .after_line_end = true};
    decoder_init(&splice->decoder, encoding);
    if (!splice->file) {
        set_error(&splice->error, "%s", strerror(errno));
        return;
    }
    learn_encoding(splice);
    /* The decoder now knows the encoding, and so no longer holds back the head of the file. */
    splice->decoder.offset = 0;
    splice->decoder.after_cr = false;
    splice->decoded.length = 0;
    if (fseek(splice->file, 0, SEEK_SET) != 0) {
        set_error(&splice->error, "%s", strerror(errno));
    }
}

/* The offset in the file of the character that starts at `wanted` in the text. The steps shrink on
 * the way, as a byte may yield several, until that character is decoded by itself. */
static uint64_t find_byte(Splice *splice, uint64_t wanted) {
    enum { MARGIN = 8 };
    while (splice->text_end <= wanted && !splice->error.text[0]) {
        char block[BLOCK_SIZE];
        const uint64_t step = (wanted - splice->text_end) / MARGIN + 1;
        if (splice->decoded.length) {
            splice->after_line_end = splice->decoded.data[splice->decoded.length - 1] == '\n';
        }
        splice->last_byte = splice->decoder.offset;
        const Slice bytes = decode(splice, block, step < BLOCK_SIZE ? (size_t)step : BLOCK_SIZE);
        splice->text_end += splice->decoded.length;
        if (!bytes.length && !splice->decoded.length) {
            break;
        }
    }
    if (splice->text_end - splice->decoded.length != wanted) {
        set_error(&splice->error, "the bytes of a chosen game cannot be told from its neighbour's");
    }
    return splice->last_byte;
}

/* Copies up to the offset `end`, or to the end of the file. */
static void copy_up_to(Splice *splice, uint64_t end) {
    while (splice->copied < end && !splice->error.text[0]) {
        char block[BLOCK_SIZE];
        const uint64_t left = end - splice->copied;
        const ssize_t got =
            pread(fileno(splice->file), block, left < BLOCK_SIZE ? (size_t)left : BLOCK_SIZE,
                  (off_t)splice->copied);
        if (got < 0) {
            set_error(&splice->error, "%s", strerror(errno));
        }
        if (got <= 0) {
            return;
        }
        sink_write(splice->sink, (Slice){block, (size_t)got});
        splice->copied += (size_t)got;
    }
}

/* Files that were joined with `cat` may each have brought a byte order mark. */
static bool follows_mark(const Splice *splice, uint64_t offset) {
    char bytes[MARK_SIZE];
    return offset >= MARK_SIZE &&
           pread(fileno(splice->file), bytes, MARK_SIZE, (off_t)(offset - MARK_SIZE)) > 0 &&
           slice_is((Slice){bytes, MARK_SIZE}, UTF8_MARK);
}

static Slice encode(Splice *splice, Slice text) {
    enum { MOST_BYTES_A_CHARACTER = 8 };
    Buffer *const bytes = buffer_cleared(&splice->bytes);
    if (!splice->has_encoder || !buffer_reserve(bytes, MOST_BYTES_A_CHARACTER * text.length)) {
        return text;
    }
    char *input = (char *)text.data; /* iconv only reads it */
    char *output = bytes->data;
    size_t room = bytes->capacity;
    if (iconv(splice->encoder, &input, &text.length, &output, &room) != 0) {
        set_error(&splice->error,
                  "its encoding, %.30s, lacks a new character; make all of it UTF-8 first, with "
                  "'convert --in-place' and no choice of games",
                  splice->encoding);
    }
    return (Slice){bytes->data, bytes->capacity - room};
}

void splice_replace(Splice *splice, uint64_t start, size_t length, Slice text) {
    copy_up_to(splice, find_byte(splice, start));
    if (splice->error.text[0]) {
        return;
    }
    Buffer *const lines = buffer_cleared(&splice->lines);
    if (!splice->after_line_end) {
        buffer_add_text(lines, splice->line_end);
    }
    while (text.length) {
        buffer_add(lines, text_next_item(&text, '\n'));
        buffer_add_text(lines, splice->line_end);
    }
    sink_write(splice->sink, encode(splice, buffer_slice(lines)));
    const uint64_t end = find_byte(splice, start + length);
    splice->copied = follows_mark(splice, end) ? end - MARK_SIZE : end;
    splice->after_line_end = true; /* for a stretch that follows at once */
}

bool splice_finish(Splice *splice) {
    if (splice->lines.failed || splice->bytes.failed) {
        set_error(&splice->error, "out of memory");
    }
    copy_up_to(splice, UINT64_MAX);
    return !splice->error.text[0];
}

void splice_close(Splice *splice) {
    if (splice->file) {
        fclose(splice->file);
    }
    if (splice->has_encoder) {
        iconv_close(splice->encoder);
    }
    decoder_free(&splice->decoder);
    buffer_free(&splice->decoded);
    buffer_free(&splice->lines);
    buffer_free(&splice->bytes);
    *splice = (Splice){0};
}
