#include "parser/buffer.h"

#include "parser/text.h"

#include <stdio.h>
#include <stdlib.h>

bool array_grow(void *items, size_t *capacity, size_t needed, size_t item_size) {
    if (needed > SIZE_MAX / 2 / item_size) {
        return false;
    }
    size_t grown = *capacity + *capacity / 2 + 16;
    grown = grown < needed ? needed : grown;
    void *block = NULL;
    memcpy(&block, items, sizeof block);
    block = realloc(block, grown * item_size);
    if (!block) {
        return false;
    }
    memcpy(items, &block, sizeof block);
    *capacity = grown;
    return true;
}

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

bool buffer_grow(Buffer *buffer, size_t extra) {
    if (!buffer->failed &&
        !array_grow(&buffer->data, &buffer->capacity, buffer->length + extra + 1, 1)) {
        buffer->failed = true;
    }
    return !buffer->failed;
}

void buffer_free(Buffer *buffer) {
    free(buffer->data);
    *buffer = (Buffer){0};
}

void buffer_add_number(Buffer *buffer, uint64_t number) {
    char digits[20];
    size_t first = sizeof digits;
    do {
        digits[--first] = (char)('0' + number % 10);
        number /= 10;
    } while (number);
    buffer_add(buffer, (Slice){digits + first, sizeof digits - first});
}

void buffer_add_repeated(Buffer *buffer, char character, size_t count) {
    if (buffer_reserve(buffer, count)) {
        memset(buffer->data + buffer->length, character, count);
        buffer->length += count;
    }
}

void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments) {
    size_t needed = 128;
    while (buffer_reserve(buffer, needed)) {
        const size_t room = buffer->capacity - buffer->length;
        va_list copy;
        va_copy(copy, arguments);
        const int written = vsnprintf(buffer->data + buffer->length, room, format, copy);
        va_end(copy);
        needed = written < 0 ? 0 : (size_t)written;
        if (needed < room) {
            buffer->length += needed;
            return;
        }
    }
}

void buffer_printf(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(buffer, format, arguments);
    va_end(arguments);
}

void buffer_end_line(Buffer *buffer) {
    while (buffer->length && buffer->data[buffer->length - 1] == ' ') {
        buffer->length--;
    }
    buffer_add_char(buffer, '\n');
}

void buffer_drop(Buffer *buffer, size_t count) {
    if (count) {
        buffer->length -= count;
        memmove(buffer->data, buffer->data + count, buffer->length);
    }
}

const char *buffer_text(Buffer *buffer) {
    if (!buffer_reserve(buffer, 0)) {
        return "";
    }
    buffer->data[buffer->length] = '\0';
    return buffer->data;
}
