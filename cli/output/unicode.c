#include "cli/output/unicode.h"

#include "cli/output/escape.h"
#include "parser/text/text.h"

#include <utf8proc.h>

/* Marks are dropped, so their order does not matter, and each character can be folded alone. Only
 * the accents of Latin, Greek and Cyrillic go: in Thai or Devanagari a mark is part of the name. */
void unicode_fold(Buffer *out, Slice text) {
    enum { LONGEST = 32, FIRST_ACCENT = 0x300, LAST_ACCENT = 0x36f };
    while (text.length) {
        utf8proc_int32_t parts[LONGEST];
        const utf8proc_ssize_t count = utf8proc_decompose_char(
            (utf8proc_int32_t)utf8_next(&text), parts, LONGEST,
            UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE, NULL);
        for (utf8proc_ssize_t i = 0; i < count && i < LONGEST; i++) {
            if (parts[i] < FIRST_ACCENT || parts[i] > LAST_ACCENT) {
                utf8_add(out, (uint32_t)parts[i]);
            }
        }
    }
}

bool unicode_is_in_word(uint32_t code) {
    const utf8proc_category_t category = utf8proc_category((utf8proc_int32_t)code);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO;
}

size_t terminal_width(Slice text) {
    size_t width = 0;
    while (text.length) {
        const uint32_t code = utf8_next(&text);
        const size_t spelled = escape_spelled_length(code);
        width += spelled ? spelled : (size_t)utf8proc_charwidth((utf8proc_int32_t)code);
    }
    return width;
}
