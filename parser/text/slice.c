/* Comparing, hashing and reading numbers, byte by byte and within a slice's length. */
#include "parser/text/slice.h"

bool slice_equal_nocase(Slice one, Slice other) {
    if (one.length != other.length) {
        return false;
    }
    for (size_t i = 0; i < one.length; i++) {
        if (to_lower(one.data[i]) != to_lower(other.data[i])) {
            return false;
        }
    }
    return true;
}

bool slice_is_nocase(Slice text, const char *word) {
    return slice_equal_nocase(text, slice_of(word));
}

bool slice_ends_with_nocase(Slice text, const char *suffix) {
    const size_t length = strlen(suffix);
    return text.length >= length && slice_is_nocase(slice_from(text, text.length - length), suffix);
}

bool slice_contains_nocase(Slice text, const char *word) {
    const Slice wanted = slice_of(word);
    for (size_t i = 0; i + wanted.length <= text.length; i++) {
        if (slice_equal_nocase((Slice){text.data + i, wanted.length}, wanted)) {
            return true;
        }
    }
    return false;
}

int slice_compare(Slice one, Slice other) {
    const int order =
        memcmp(one.data, other.data, one.length < other.length ? one.length : other.length);
    return order ? order : (one.length > other.length) - (one.length < other.length);
}

/* FNV-1a, with the high bits folded down for the sake of small tables. */
uint64_t slice_hash(Slice text) {
    uint64_t hash = 0xcbf29ce484222325;
    for (size_t i = 0; i < text.length; i++) {
        hash = (hash ^ (unsigned char)text.data[i]) * 0x100000001b3;
    }
    return hash ^ (hash >> 32);
}

int slice_choice(Slice text, const char *const *words, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (slice_is_nocase(text, words[i])) {
            return (int)i;
        }
    }
    return -1;
}

size_t slice_read_number(Slice text, uint64_t *number) {
    size_t digits = 0;
    *number = 0;
    for (; digits < text.length && is_digit(text.data[digits]); digits++) {
        const uint64_t digit = (uint64_t)(text.data[digits] - '0');
        const bool fits = *number < UINT64_MAX / 10;
        *number = fits ? *number * 10 + digit : UINT64_MAX;
    }
    return digits;
}

bool slice_is_number(Slice text, uint64_t *number) {
    return slice_read_number(text, number) == text.length && text.length && *number != UINT64_MAX;
}
