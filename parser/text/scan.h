/* Asks one question of 64 bytes at once, and answers with a bit for each; the first byte is the
 * lowest bit. A caller compiles its loop once for each width of vector, the wider under
 * SCAN_WITH_AVX2, and picks one when it runs. AVX-512 measured no faster than AVX2. */
#ifndef ALICEPGN_PARSER_TEXT_SCAN_H
#define ALICEPGN_PARSER_TEXT_SCAN_H

#include "parser/text/text.h"

enum { SCAN_BYTES = 64 };

typedef enum {
    SCAN_BASIC, /* what every processor of the build's kind has: SSE2, or 64-bit words */
    SCAN_AVX2,
} ScanWidth;

#define SCAN_INLINE static inline __attribute__((always_inline))

#if defined(TEXT_SSE2) && defined(__x86_64__)
#define SCAN_HAS_AVX2 1
#include <immintrin.h>

/* `flatten` inlines the function below, which cannot be forced into code for any processor. */
#define SCAN_WITH_AVX2 __attribute__((target("avx2,bmi,bmi2"), flatten))

/* Each byte, repeated to fill a vector. A comparison reads its row as an operand, whereas gcc makes
 * a constant anew with three instructions each time, which was a sixth of the scan. */
__attribute__((visibility("hidden"))) extern const __m256i SCAN_REPEATED[UINT8_MAX + 1];

SCAN_WITH_AVX2 static inline uint64_t scan_range_avx2(const char *text, char set, char first,
                                                      char last) {
    const __m256i lowering = SCAN_REPEATED[(uint8_t)(INT8_MIN - first)];
    const __m256i limit = SCAN_REPEATED[(uint8_t)(INT8_MIN + last - first + 1)];
    uint64_t mask = 0;
#pragma GCC unroll 2
    for (unsigned at = 0; at < SCAN_BYTES; at += sizeof(__m256i)) {
        __m256i bytes = _mm256_loadu_si256((const __m256i *)(const void *)(text + at));
        bytes = set ? _mm256_or_si256(bytes, SCAN_REPEATED[(uint8_t)set]) : bytes;
        if (first == last) {
            bytes = _mm256_cmpeq_epi8(bytes, SCAN_REPEATED[(uint8_t)first]);
        } else if (first != '\x80' || last != '\xff') { /* which the highest bit shows as it is */
            bytes = _mm256_cmpgt_epi8(limit, _mm256_add_epi8(bytes, lowering));
        }
        mask |= (uint64_t)(uint32_t)_mm256_movemask_epi8(bytes) << at;
    }
    return mask;
}

static inline bool scan_can_use_avx2(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2");
}
#endif

#ifdef TEXT_SSE2
/* Bytes compare as signed numbers, so a sum first takes the range to the lowest of those. */
SCAN_INLINE uint64_t scan_range_basic(const char *text, char set, char first, char last) {
    uint64_t mask = 0;
#pragma GCC unroll 4
    for (unsigned at = 0; at < SCAN_BYTES; at += sizeof(__m128i)) {
        const __m128i bytes =
            _mm_or_si128(_mm_loadu_si128((const void *)(text + at)), _mm_set1_epi8(set));
        const __m128i lowered = _mm_add_epi8(bytes, _mm_set1_epi8((char)(INT8_MIN - first)));
        const __m128i limit = _mm_set1_epi8((char)(INT8_MIN + last - first + 1));
        const __m128i hits = first == last ? _mm_cmpeq_epi8(bytes, _mm_set1_epi8(first))
                                           : _mm_cmpgt_epi8(limit, lowered);
        mask |= (uint64_t)_mm_movemask_epi8(hits) << at;
    }
    return mask;
}
#else
/* Without its high bit a byte can be added to, and carries into that bit once it passes a bound. */
SCAN_INLINE uint64_t scan_range_basic(const char *text, char set, char first, char last) {
    uint64_t mask = 0;
    for (unsigned at = 0; at < SCAN_BYTES; at += sizeof(uint64_t)) {
        const uint64_t bytes = load_eight(text + at) | EACH_BYTE(set);
        const uint64_t low = bytes & EACH_BYTE(0x7f);
        const uint64_t from_first = low + EACH_BYTE(0x80 - (first & 0x7f));
        const uint64_t past_last = low + EACH_BYTE(0x7f - (last & 0x7f));
        const uint64_t same_half = ~(bytes ^ EACH_BYTE(first));
        const uint64_t hits = from_first & ~past_last & same_half & EACH_BYTE(0x80);
        mask |= (hits * 0x0002040810204081 >> 56) << at; /* gathers the eight high bits */
    }
    return mask;
}
#endif

/* The bytes that run from `first` to `last` once they have the bits of `set`. The two bounds are
 * both ASCII or both not. */
SCAN_INLINE uint64_t scan_range_with(ScanWidth width, const char *text, char set, char first,
                                     char last) {
#ifdef SCAN_HAS_AVX2
    if (width == SCAN_AVX2) {
        return scan_range_avx2(text, set, first, last);
    }
#endif
    (void)width;
    return scan_range_basic(text, set, first, last);
}

SCAN_INLINE uint64_t scan_range(ScanWidth width, const char *text, char first, char last) {
    return scan_range_with(width, text, 0, first, last);
}

SCAN_INLINE uint64_t scan_equal(ScanWidth width, const char *text, char wanted) {
    return scan_range(width, text, wanted, wanted);
}

SCAN_INLINE uint64_t scan_letters(ScanWidth width, const char *text) {
    return scan_range_with(width, text, 'a' - 'A', 'a', 'z');
}

SCAN_INLINE uint64_t scan_not_ascii(ScanWidth width, const char *text) {
    return scan_range(width, text, '\x80', '\xff');
}

#endif
