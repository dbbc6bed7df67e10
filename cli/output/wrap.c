#include "cli/output/wrap.h"

#include "parser/text/text.h"

void wrap_end_line(Wrap *wrap) {
    if (wrap->out->length > wrap->line_start) {
        buffer_add_char(wrap->out, '\n');
        wrap->line_start = wrap->out->length;
    }
}

/* At the start of a line, '%' is an escape and '[' may be a tag. */
static bool may_start_line(Slice word) {
    return word.data[0] != '%' && (word.data[0] != '[' || slice_starts_with(word, "[%"));
}

/* Only a lone space may become a line end, since that is what a line end reads back as. */
static size_t unbreakable_length(Slice text) {
    for (size_t at = 1; at + 1 < text.length; at++) {
        at += text_find_char(slice_from(text, at), ' ');
        if (at + 1 < text.length && !is_one_of(text.data[at - 1], " \t") &&
            !is_one_of(text.data[at + 1], " \t") && may_start_line(slice_from(text, at + 1))) {
            return at;
        }
    }
    return text.length;
}

void wrap_text(Wrap *wrap, const char *open, Slice text, const char *close) {
    const size_t column = wrap->out->length - wrap->line_start;
    const bool fits = column + 1 + strlen(open) + text.length + strlen(close) <= LINE_WIDTH;
    do {
        const size_t length = fits ? text.length : unbreakable_length(text);
        const char *const ending = length == text.length ? close : "";
        if (!open[0] && length && !may_start_line(text)) {
            buffer_add_char(wrap->out, ' ');
            wrap->joins = false;
        } else {
            wrap_make_way(wrap, strlen(open) + length + strlen(ending));
        }
        buffer_add_text(wrap->out, open);
        buffer_add(wrap->out, (Slice){text.data, length});
        buffer_add_text(wrap->out, ending);
        text = slice_from(text, length + (length < text.length));
        open = "";
    } while (text.length);
}

void wrap_comment(Wrap *wrap, Slice text) {
    if (text_find_char(text, '}') == text.length) {
        wrap_text(wrap, "{", text, "}");
        return;
    }
    wrap_make_way(wrap, text.length + 2);
    buffer_add_text(wrap->out, "; ");
    buffer_add(wrap->out, text);
    wrap_end_line(wrap);
}
