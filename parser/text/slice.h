/* Borrowed text, and the ASCII characters in it. Nothing here allocates or depends on the locale.
 */
#ifndef ALICEPGN_PARSER_TEXT_SLICE_H
#define ALICEPGN_PARSER_TEXT_SLICE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Borrowed text, which may hold NUL bytes. */
typedef struct {
    const char *data;
    size_t length;
} Slice;

static inline bool is_digit(char c) {
    return (unsigned char)(c - '0') < 10;
}

static inline bool is_upper(char c) {
    return (unsigned char)(c - 'A') < 26;
}

static inline bool is_lower(char c) {
    return (unsigned char)(c - 'a') < 26;
}

static inline bool is_letter(char c) {
    return is_lower((char)(c | ' '));
}

static inline bool is_file(char c) {
    return (unsigned char)(c - 'a') < 8;
}

static inline bool is_rank(char c) {
    return (unsigned char)(c - '1') < 8;
}

/* With a literal set this unrolls into a few comparisons, where strchr would be a call. */
static inline bool is_one_of(char c, const char *set) {
    const size_t count = strlen(set);
    bool found = false;
#pragma GCC unroll 16
    for (size_t i = 0; i < count; i++) {
        found |= c == set[i];
    }
    return found;
}

static inline bool is_continuation(char c) {
    return ((unsigned char)c & 0xc0U) == 0x80;
}

static inline char to_lower(char c) {
    return (char)(is_upper(c) ? c + ' ' : c);
}

static inline char to_upper(char c) {
    return (char)(is_lower(c) ? c - ' ' : c);
}

static inline Slice slice_of(const char *text) {
    return (Slice){text, strlen(text)};
}

static inline Slice slice_from(Slice text, size_t offset) {
    return (Slice){text.data + offset, text.length - offset};
}

static inline const char *slice_end(Slice text) {
    return text.data + text.length;
}

static inline bool slice_equal(Slice one, Slice other) {
    return one.length == other.length && memcmp(one.data, other.data, one.length) == 0;
}

static inline bool slice_is(Slice text, const char *word) {
    return slice_equal(text, slice_of(word));
}

static inline bool slice_starts_with(Slice text, const char *prefix) {
    const size_t length = strlen(prefix);
    return text.length >= length && memcmp(text.data, prefix, length) == 0;
}

/* The "nocase" functions ignore the case of ASCII letters. */
bool slice_equal_nocase(Slice one, Slice other);
bool slice_is_nocase(Slice text, const char *word);
bool slice_ends_with_nocase(Slice text, const char *suffix);
bool slice_contains_nocase(Slice text, const char *word);
int slice_compare(Slice one, Slice other);
uint64_t slice_hash(Slice text);
/* The index of `text` among `words`, in any letter case; or -1. */
int slice_choice(Slice text, const char *const *words, size_t count);

/* Reads the digits that `text` starts with, and returns how many there are. A number too large to
 * hold is UINT64_MAX. */
size_t slice_read_number(Slice text, uint64_t *number);
/* Whether all of `text` is one number, which can be held. */
bool slice_is_number(Slice text, uint64_t *number);

#endif
