#include "parser/text/decode.h"
#include "parser/text/text.h"
#include "tests/fuzz/fuzz.h"

static Buffer decode(Slice bytes, const char *encoding, size_t piece_size) {
    Buffer text = {0};
    Decoder decoder;
    decoder_init(&decoder, encoding);
    bool more = true;
    while (more) {
        const Slice piece = {bytes.data, piece_size < bytes.length ? piece_size : bytes.length};
        bytes = slice_from(bytes, piece.length);
        more = decoder_feed(&decoder, piece, !bytes.length, &text) && bytes.length;
    }
    buffer_add_text(&text, decoder.error);
    decoder_free(&decoder);
    return text;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    enum { HEAD_SIZE = 4096 };
    static const char *const ENCODINGS[] = {NULL, NULL, "CP1250", "UTF-8", "UTF-16LE", "SHIFT_JIS"};
    const char *const encoding = ENCODINGS[size % COUNT_OF(ENCODINGS)];
    /* The head is decoded whole, so the input is repeated to reach beyond it. */
    Buffer bytes = {0};
    while (size && bytes.length < HEAD_SIZE + size) {
        buffer_add(&bytes, (Slice){(const char *)data, size});
    }
    Buffer whole = decode(buffer_slice(&bytes), encoding, SIZE_MAX);
    for (Slice rest = buffer_slice(&whole); rest.length; utf8_next(&rest)) {
        uint32_t code = 0;
        require(utf8_decode(rest, &code) > 0 && code != '\r' && code != 0xfeff);
    }
    harness_require_equal("the size of the pieces does not matter", whole,
                          decode(buffer_slice(&bytes), encoding, 1 + size % 5));
    buffer_free(&bytes);
    return 0;
}
