/* Characters, UTF-8, and fast scans over text. Nothing here depends on the locale. */
#ifndef ALICEPGN_PARSER_TEXT_TEXT_H
#define ALICEPGN_PARSER_TEXT_TEXT_H

#include "parser/text/buffer.h"

/* SSE2 is part of every x86-64 processor. ALICEPGN_PORTABLE selects the code that others run. */
#if defined(__SSE2__) && !defined(ALICEPGN_PORTABLE)
#define TEXT_SSE2 1
#include <emmintrin.h>
#endif

#define EACH_BYTE(byte) ((uint64_t)0x0101010101010101 * (uint8_t)(byte))

/* A place in a file. Both count from 1, and columns count characters. */
typedef struct {
    uint64_t line;
    uint64_t column;
} Location;

/* Eight bytes as a number whose lowest byte is the first. */
static inline uint64_t load_eight(const char *text) {
    uint64_t word = 0;
    memcpy(&word, text, sizeof word);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap64(word);
#endif
    return word;
}

/* Sets the high bit of the first byte below `limit`, and of none before it. */
static inline uint64_t bytes_below(uint64_t word, uint8_t limit) {
    return (word - EACH_BYTE(limit)) & ~word & EACH_BYTE(0x80);
}

#ifdef TEXT_SSE2
/* A bit for each byte that is `a`, `b` or `c`. */
static inline unsigned find_in_sixteen(__m128i bytes, char a, char b, char c) {
    const __m128i a_or_b = _mm_or_si128(_mm_cmpeq_epi8(bytes, _mm_set1_epi8(a)),
                                        _mm_cmpeq_epi8(bytes, _mm_set1_epi8(b)));
    return (unsigned)_mm_movemask_epi8(
        _mm_or_si128(a_or_b, _mm_cmpeq_epi8(bytes, _mm_set1_epi8(c))));
}
#endif

/* The offset of the first byte that is `a`, `b` or `c`; the length if there is none. */
static inline size_t text_find(Slice text, char a, char b, char c) {
    size_t at = 0;
#ifdef TEXT_SSE2
    for (; at + 16 <= text.length; at += 16) {
        const unsigned hits =
            find_in_sixteen(_mm_loadu_si128((const void *)(text.data + at)), a, b, c);
        if (hits) {
            return at + (size_t)__builtin_ctz(hits);
        }
    }
    /* Most short texts have none, which their last bytes show at once. */
    if (text.length >= 8) {
        const size_t last = text.length - 8;
        const __m128i rest =
            _mm_set_epi64x((long long)load_eight(text.data + last),
                           (long long)load_eight(text.data + (at < last ? at : last)));
        at = find_in_sixteen(rest, a, b, c) ? at : text.length;
    }
#else
    for (; at + 8 <= text.length; at += 8) {
        const uint64_t word = load_eight(text.data + at);
        const uint64_t hits = bytes_below(word ^ EACH_BYTE(a), 1) |
                              bytes_below(word ^ EACH_BYTE(b), 1) |
                              bytes_below(word ^ EACH_BYTE(c), 1);
        if (hits) {
            return at + (size_t)__builtin_ctzll(hits) / 8;
        }
    }
#endif
    while (at < text.length && text.data[at] != a && text.data[at] != b && text.data[at] != c) {
        at++;
    }
    return at;
}

static inline size_t text_find_char(Slice text, char wanted) {
    return text_find(text, wanted, wanted, wanted);
}

/* The offset of the first byte below a space; the length if there is none. */
static inline size_t text_find_below_space(Slice text) {
    size_t at = 0;
    while (at + 8 <= text.length && !bytes_below(load_eight(text.data + at), ' ')) {
        at += 8;
    }
    if (at && at + 8 > text.length && !bytes_below(load_eight(text.data + text.length - 8), ' ')) {
        return text.length;
    }
    while (at < text.length && (unsigned char)text.data[at] >= ' ') {
        at++;
    }
    return at;
}

size_t wide_space_length(Slice text);

/* The length of the white-space character that starts `text`; 0 if there is none. */
static inline size_t space_length(Slice text) {
    if (text.length == 0) {
        return 0;
    }
    const unsigned char c = (unsigned char)text.data[0];
    if (c >= 0x80) {
        return wide_space_length(text);
    }
    return c == ' ' || (c >= '\t' && c <= '\r') || c == 0x1a; /* Ctrl-Z ended files under DOS */
}

/* The length of the invisible format character that starts `text`, such as a direction mark, a
 * soft hyphen or a variation selector; 0 if there is none. */
size_t invisible_length(Slice text);

Slice text_trim(Slice text);
/* Removes the first word from `text`, and returns it. */
Slice text_next_word(Slice *text);
/* Removes the text up to `separator`, and that too, from `text`; returns the former. */
Slice text_next_item(Slice *text, char separator);
/* Whether the text has a letter followed by a digit, as a miswritten move has. */
bool text_has_coordinate(Slice text);
/* The length of the leading run that is ASCII and holds no carriage return. */
size_t text_plain_length(Slice text);
size_t text_count_characters(Slice text);
/* How many characters must be added, removed, changed or swapped to make one word the other. */
size_t text_distance(Slice one, Slice other);
/* The place reached by passing over `text` from `start`. */
Location text_advance(Location start, Slice text);

enum { UTF8_INVALID = 0, UTF8_INCOMPLETE = -1 };

/* The length of the first character of non-empty text, or one of the two values above. */
int utf8_decode(Slice text, uint32_t *code);
/* Removes the first character of non-empty text; a stray byte is returned as U+FFFD. */
uint32_t utf8_next(Slice *text);
void utf8_add(Buffer *out, uint32_t code);

#endif
