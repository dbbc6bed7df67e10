/* Bytes to text: valid UTF-8 with LF line ends and no byte order marks. The result does not
 * depend on how the bytes are divided among calls. */
#ifndef ALICEPGN_PARSER_TEXT_DECODE_H
#define ALICEPGN_PARSER_TEXT_DECODE_H

#include "parser/text/buffer.h"

#include <iconv.h>

#define UTF8_MARK "\xef\xbb\xbf"

enum { DECODE_ERROR_SIZE = 160 };

typedef struct {
    const char *name; /* of the encoding that the user named, or NULL */
    bool identified;
    bool converts; /* all the bytes; otherwise only those that are not UTF-8 */
    bool has_converter;
    const char *encoding; /* that the converter reads */
    iconv_t converter;
    Buffer pending;   /* the head of the input until it is identified; then a partial character */
    Buffer converted; /* what iconv made of the last bytes */
    uint64_t offset;  /* of the first byte not yet decoded */
    uint64_t fallback_byte; /* the number of the first that was read as Windows-1252; or 0 */
    bool after_cr;
    bool altered; /* the text differs from the bytes */
    char error[DECODE_ERROR_SIZE];
} Decoder;

bool decoder_knows(const char *encoding_name);
/* Whether UTF-8 text needs a byte order mark to be read rightly under this name, or under NULL. */
bool decoder_needs_mark(const char *encoding_name);
/* `encoding_name` is NULL to detect the encoding, and must outlive the decoder. */
void decoder_init(Decoder *decoder, const char *encoding_name);
/* Appends the text of `bytes` to `out`. On false, `error` says why the rest cannot be read; it is
 * empty if memory ran out. */
bool decoder_feed(Decoder *decoder, Slice bytes, bool last, Buffer *out);
/* Takes the leading bytes that need no decoding as if they had been fed, and returns their number.
 * They are the caller's to keep. */
size_t decoder_pass_plain(Decoder *decoder, Slice bytes);
void decoder_free(Decoder *decoder);
/* Appends as much text as the start of a file gives, for a look at what the file is. */
void decode_head(const char *encoding_name, Slice head, Buffer *out);

#endif
