/* Text is cut into pieces at the spaces where a line may end, and each piece goes on the current
 * line if it fits there. A piece longer than a line gets one to itself. */
#include "rules/write/wrap.h"

#include "parser/text/text.h"

void wrap_close_up(Wrap *wrap, size_t width) {
    Buffer *const out = wrap->out;
    const char *const word = out->data + out->length + 1;
    wrap_make_way(wrap, width);
    memmove(out->data + out->length, word, width);
    out->length += width;
}

void wrap_end_line(Wrap *wrap) {
    if (wrap->out->length > wrap->line_start) {
        buffer_add_char(wrap->out, '\n');
        wrap->line_start = wrap->out->length;
    }
}

/* At the start of a line, '%' is an escape, '>' is mail quoting and '[' may be a tag. */
static bool may_start_line(Slice word) {
    const char first = word.data[0];
    return first != '%' && first != '>' && (first != '[' || slice_starts_with(word, "[%"));
}

/* The length of the command that starts the text, as in "[%clk 0:05:00]"; 0 if there is none, or
 * if no line could hold it. */
static size_t command_length(Slice text) {
    if (!slice_starts_with(text, "[%")) {
        return 0;
    }
    const Slice reach = {text.data, text.length < LINE_WIDTH ? text.length : LINE_WIDTH};
    const size_t bracket = text_find_char(reach, ']');
    return bracket < reach.length ? bracket + 1 : 0;
}

/* Only a lone space may become a line end, since that is what a line end reads back as. */
static inline bool may_break_at(Slice text, size_t at) {
    return at > 0 && at + 1 < text.length && text.data[at] == ' ' && text.data[at - 1] != ' ' &&
           text.data[at + 1] != ' ' && may_start_line(slice_from(text, at + 1));
}

/* The first piece of the text, or as many as fit in `room`: a search back from there spares prose a
 * look at most of its characters. Other programs do not find a command that is broken over two
 * lines. */
static size_t piece_length(Slice text, size_t room) {
    const Slice reach = {text.data, room < text.length ? room : text.length};
    for (size_t at = text_find_char(reach, '[') == reach.length ? reach.length : 0; at; at--) {
        if (may_break_at(text, at)) {
            return at;
        }
    }
    size_t at = 0;
    while (at < text.length && !may_break_at(text, at)) {
        const size_t command = text.data[at] == '[' ? command_length(slice_from(text, at)) : 0;
        at += command ? command : 1;
    }
    return at;
}

static void write_piece(Wrap *wrap, const char *open, Slice piece, const char *close) {
    const size_t width = strlen(open) + piece.length + strlen(close);
    /* A command that fills its line leaves the braces of its comment to the lines around it. */
    if (width > wrap->width && piece.length && command_length(piece) == piece.length) {
        if (open[0]) {
            wrap_word(wrap, slice_of(open));
        }
        wrap_word(wrap, piece);
        if (close[0]) {
            wrap->joins = true;
            wrap_word(wrap, slice_of(close));
        }
        return;
    }
    if (!open[0] && piece.length && !may_start_line(piece)) {
        buffer_add_char(wrap->out, ' ');
        wrap->joins = false;
    } else {
        wrap_make_way(wrap, width);
    }
    buffer_add_text(wrap->out, open);
    buffer_add(wrap->out, piece);
    buffer_add_text(wrap->out, close);
}

void wrap_text(Wrap *wrap, const char *open, Slice text, const char *close) {
    do {
        const size_t used = wrap->out->length - wrap->line_start + 1 + strlen(open);
        const size_t room = used < wrap->width ? wrap->width - used : 0;
        const bool fits = text.length + strlen(close) <= room;
        const size_t length = fits ? text.length : piece_length(text, room);
        const bool is_last = length == text.length;
        write_piece(wrap, open, (Slice){text.data, length}, is_last ? close : "");
        text = slice_from(text, is_last ? length : length + 1);
        open = "";
    } while (text.length);
}

void wrap_in_braces(Wrap *wrap, Slice text) {
    const size_t width = text.length + strlen("{}");
    if (wrap->out->length - wrap->line_start + 1 + width > wrap->width) {
        wrap_text(wrap, "{", text, "}");
        return;
    }
    char *const room = wrap_room(wrap, width); /* most fit, and need no search for a break */
    if (room) {
        room[0] = '{';
        memcpy(room + 1, text.data, text.length);
        room[width - 1] = '}';
        wrap_took(wrap, width);
    }
}
