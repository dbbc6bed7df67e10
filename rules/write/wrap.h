/* Fills lines of movetext, never breaking one where that would change how it reads. */
#ifndef ALICEPGN_RULES_WRITE_WRAP_H
#define ALICEPGN_RULES_WRITE_WRAP_H

#include "parser/text/buffer.h"

enum { LINE_WIDTH = 79 };

typedef struct {
    Buffer *out;
    size_t line_start;
    size_t width;
    bool joins; /* the next word follows with no space, as after "(" */
} Wrap;

static inline Wrap wrap_lines(Buffer *out) {
    return (Wrap){.out = out, .line_start = out->length, .width = LINE_WIDTH};
}

/* For the text of a cell or a field, which is all of `out`. */
static inline Wrap wrap_nothing(Buffer *out) {
    return (Wrap){.out = out, .width = SIZE_MAX};
}

/* Makes way for a word of `width` bytes, which the caller then adds. */
static inline void wrap_make_way(Wrap *wrap, size_t width) {
    Buffer *const out = wrap->out;
    const size_t column = out->length - wrap->line_start;
    if (column && column + !wrap->joins + width > wrap->width) {
        buffer_add_char(out, '\n');
        wrap->line_start = out->length;
    } else if (column && !wrap->joins) {
        buffer_add_char(out, ' ');
    }
    wrap->joins = false;
}

static inline void wrap_word(Wrap *wrap, Slice word) {
    wrap_make_way(wrap, word.length);
    buffer_add(wrap->out, word);
}

/* A short word is quicker to make in place than to copy. This returns room for `size` bytes of one,
 * or NULL if memory ran out. Call wrap_took when the word is there. */
static inline char *wrap_room(Wrap *wrap, size_t size) {
    return buffer_reserve(wrap->out, size + 1) ? wrap->out->data + wrap->out->length + 1 : NULL;
}

/* Moves such a word to its place, where no space comes before it. */
void wrap_close_up(Wrap *wrap, size_t width);

static inline void wrap_took(Wrap *wrap, size_t width) {
    Buffer *const out = wrap->out;
    const size_t gap = out->length;
    if (wrap->joins || gap == wrap->line_start) {
        wrap_close_up(wrap, width);
        return;
    }
    const size_t end = gap + 1 + width;
    const bool overflows = end - wrap->line_start > wrap->width;
    out->length = end;
    wrap->line_start = overflows ? gap + 1 : wrap->line_start;
    out->data[gap] = overflows ? '\n' : ' ';
}

/* Text of any number of words, with `open` and `close` joined to its ends. */
void wrap_text(Wrap *wrap, const char *open, Slice text, const char *close);
void wrap_in_braces(Wrap *wrap, Slice text);
void wrap_end_line(Wrap *wrap);

#endif
