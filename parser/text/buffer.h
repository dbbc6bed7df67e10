/* Growable text and arrays. Running out of memory is remembered, not fatal: later writes are
 * dropped, and the owner looks at `failed` once, when its work is done. */
#ifndef ALICEPGN_PARSER_TEXT_BUFFER_H
#define ALICEPGN_PARSER_TEXT_BUFFER_H

#include "parser/text/slice.h"

#include <stdarg.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

typedef struct {
    char *data;
    size_t length;
    size_t capacity;
    bool failed;
} Buffer;

#define ARRAY(Type)                                                                                \
    struct {                                                                                       \
        Type *items;                                                                               \
        size_t count;                                                                              \
        size_t capacity;                                                                           \
    }

/* Makes room for `extra` more items; false if memory ran out. */
#define ARRAY_RESERVE(array, extra)                                                                \
    ((array).capacity - (array).count >= (extra) ||                                                \
     array_grow(&(array).items, &(array).capacity, (array).count + (extra),                        \
                sizeof *(array).items))
#define ARRAY_PUSH(array, item)                                                                    \
    (ARRAY_RESERVE(array, 1) && ((array).items[(array).count++] = (item), true))

/* `items` is the address of the pointer to the items. */
bool array_grow(void *items, size_t *capacity, size_t needed, size_t item_size);

bool buffer_grow(Buffer *buffer, size_t extra);
void buffer_free(Buffer *buffer);
void buffer_add_number(Buffer *buffer, uint64_t number);
void buffer_add_repeated(Buffer *buffer, char character, size_t count);
PRINTF_LIKE(2) void buffer_printf(Buffer *buffer, const char *format, ...);
__attribute__((format(printf, 2, 0))) void buffer_vprintf(Buffer *buffer, const char *format,
                                                          va_list arguments);
/* Drops trailing spaces, and adds a line feed. */
void buffer_end_line(Buffer *buffer);
/* Removes the first `count` bytes. */
void buffer_drop(Buffer *buffer, size_t count);
/* The content with a NUL after it; empty if memory ran out. */
const char *buffer_text(Buffer *buffer);

static inline bool buffer_reserve(Buffer *buffer, size_t extra) {
    return buffer->capacity - buffer->length > extra || buffer_grow(buffer, extra);
}

static inline void buffer_add(Buffer *buffer, Slice text) {
    if (buffer_reserve(buffer, text.length)) {
        memcpy(buffer->data + buffer->length, text.data, text.length);
        buffer->length += text.length;
    }
}

static inline void buffer_add_text(Buffer *buffer, const char *text) {
    buffer_add(buffer, slice_of(text));
}

static inline void buffer_add_char(Buffer *buffer, char character) {
    if (buffer_reserve(buffer, 1)) {
        buffer->data[buffer->length++] = character;
    }
}

static inline Slice buffer_slice(const Buffer *buffer) {
    return (Slice){buffer->data ? buffer->data : "", buffer->length};
}

/* Empties a buffer for reuse, keeping its memory and any failure. */
static inline Buffer *buffer_cleared(Buffer *buffer) {
    buffer->length = 0;
    return buffer;
}

#endif
