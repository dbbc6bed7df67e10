#include "parser/text/buffer.h"

#include <stdio.h>
#include <stdlib.h>

bool array_grow(void *items, size_t *capacity, size_t needed, size_t item_size) {
    if (needed > SIZE_MAX / 2 / item_size) {
        return false;
    }
    /* Arrays of large items start small, since there may be many of them. */
    const size_t least_growth = item_size > 128 ? 2 : 16;
    size_t grown = *capacity + *capacity / 2 + least_growth;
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
