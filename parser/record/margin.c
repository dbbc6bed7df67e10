/* Games arrive in mail and in forum posts. The '>' that quotes a line, the fences around a block
 * of code, and the invisible characters that come with pasted text say nothing about the game, so
 * between two items they are passed over like white space. */
#include "parser/record/margin.h"

#include "parser/text/text.h"

static size_t run_length(Slice text) {
    size_t length = 0;
    while (length < text.length && text.data[length] == text.data[0]) {
        length++;
    }
    return length;
}

static size_t prefix_among(Slice text, const char *const *words, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const size_t length = strlen(words[i]);
        if (text.length >= length && slice_is_nocase((Slice){text.data, length}, words[i])) {
            return length;
        }
    }
    return 0;
}

enum { LONGEST_QUOTE_CODE = 200 };

/* Examples: [quote=Ada], [quote="Ada" post_id=7], [quote author=Ada]. [Quote "..."] is a tag. */
static size_t quote_code_length(Slice text) {
    static const char *const OPENINGS[] = {"[quote=", "[quote author="};
    if (!prefix_among(text, OPENINGS, COUNT_OF(OPENINGS))) {
        return 0;
    }
    text.length = text.length < LONGEST_QUOTE_CODE ? text.length : LONGEST_QUOTE_CODE;
    const size_t end = 1 + text_find(slice_from(text, 1), ']', '[', '\n');
    return end < text.length && text.data[end] == ']' ? end + 1 : 0;
}

size_t margin_fence_length(Slice text) {
    enum { BLOCK_FENCE = 3 };
    static const char *const FORUM_CODES[] = {"[pgn]",   "[/pgn]",  "[code]",
                                              "[/code]", "[quote]", "[/quote]"};
    static const char *const LANGUAGES[] = {"pgn", "chess", "text", "txt", "plaintext"};
    if (text.data[0] == '[') {
        if (text.length < 2 || !is_one_of(to_lower(text.data[1]), "pcq/")) {
            return 0; /* which dismisses most tags at once */
        }
        const size_t code = prefix_among(text, FORUM_CODES, COUNT_OF(FORUM_CODES));
        return code ? code : quote_code_length(text);
    }
    const size_t run = text.data[0] == '`' || text.data[0] == '~' ? run_length(text) : 0;
    if (run >= BLOCK_FENCE) {
        return run + prefix_among(slice_from(text, run), LANGUAGES, COUNT_OF(LANGUAGES));
    }
    return text.data[0] == '`' ? run : 0; /* a lone '~' is a glyph */
}

Margin margin_at(Slice text, uint32_t at, bool starts_line) {
    Margin margin = {.end = at};
    while (margin.end < text.length) {
        const Slice rest = slice_from(text, margin.end);
        const char c = rest.data[0];
        size_t length = space_length(rest);
        if (c == '\n') {
            margin.is_gap |= margin.ends_line;
            margin.ends_line = starts_line = true;
        } else if (c == '>' && starts_line) {
            margin.has_quoting = true;
            length = 1;
        } else if (!length && (unsigned char)c >= 0x80) {
            length = invisible_length(rest);
        } else if (!length) {
            length = margin_fence_length(rest);
            margin.is_gap |= length != 0;
            margin.ends_line |= length != 0;
        }
        if (!length) {
            break;
        }
        margin.end += (uint32_t)length;
    }
    return margin;
}
