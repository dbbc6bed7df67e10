/* Text is UTF-8 throughout. The scans that run over whole files take 16 bytes at a time with SSE2,
 * or eight in a 64-bit word without it, and finish byte by byte. */
#include "parser/text/text.h"

size_t wide_space_length(Slice text) {
    uint32_t code = 0;
    const int length = utf8_decode(text, &code);
    const bool space = code == 0xa0 || (code >= 0x2000 && code <= 0x200b) || code == 0x2028 ||
                       code == 0x2029 || code == 0x202f || code == 0x3000;
    return length > 0 && space ? (size_t)length : 0;
}

size_t invisible_length(Slice text) {
    uint32_t code = 0;
    const int length = text.length ? utf8_decode(text, &code) : 0;
    const bool invisible = code == 0xad || code == 0x61c || code == 0x180e || code == 0xfeff ||
                           (code >= 0x200b && code <= 0x200f) ||
                           (code >= 0x202a && code <= 0x202e) ||
                           (code >= 0x2060 && code <= 0x206f) || (code >= 0xfe00 && code <= 0xfe0f);
    return length > 0 && invisible ? (size_t)length : 0;
}

static Slice trim_start(Slice text) {
    for (size_t space = space_length(text); space; space = space_length(text)) {
        text = slice_from(text, space);
    }
    return text;
}

static bool is_visible_ascii(char c) {
    return c > ' ' && c <= '~';
}

Slice text_trim(Slice text) {
    if (text.length && is_visible_ascii(text.data[0]) &&
        is_visible_ascii(text.data[text.length - 1])) {
        return text;
    }
    text = trim_start(text);
    while (text.length) {
        size_t last = text.length - 1;
        while (last && is_continuation(text.data[last])) {
            last--;
        }
        if (!space_length(slice_from(text, last))) {
            break;
        }
        text.length = last;
    }
    return text;
}

Slice text_next_word(Slice *text) {
    *text = trim_start(*text);
    Slice word = {text->data, 0};
    while (text->length && !space_length(*text)) {
        *text = slice_from(*text, 1);
        word.length++;
    }
    return word;
}

Slice text_next_item(Slice *text, char separator) {
    const Slice item = {text->data, text_find_char(*text, separator)};
    *text = slice_from(*text, item.length + (item.length < text->length));
    return item;
}

bool text_has_coordinate(Slice text) {
    for (size_t i = 1; i < text.length; i++) {
        if (is_letter(text.data[i - 1]) && is_digit(text.data[i])) {
            return true;
        }
    }
    return false;
}

size_t text_plain_length(Slice text) {
    size_t at = 0;
#ifdef TEXT_SSE2
    enum { BLOCK = 128 };
    for (; at + BLOCK <= text.length; at += BLOCK) {
        __m128i stops = _mm_setzero_si128();
#pragma GCC unroll 8
        for (size_t i = 0; i < BLOCK; i += sizeof stops) {
            const __m128i bytes = _mm_loadu_si128((const void *)(text.data + at + i));
            stops |= bytes | _mm_cmpeq_epi8(bytes, _mm_set1_epi8('\r'));
        }
        if (_mm_movemask_epi8(stops)) {
            break;
        }
    }
#endif
    for (; at + 8 <= text.length; at += 8) {
        const uint64_t word = load_eight(text.data + at);
        if ((word & EACH_BYTE(0x80)) | bytes_below(word ^ EACH_BYTE('\r'), 1)) {
            break;
        }
    }
    while (at < text.length && (unsigned char)text.data[at] < 0x80 && text.data[at] != '\r') {
        at++;
    }
    return at;
}

size_t text_count_characters(Slice text) {
    size_t count = 0;
    for (size_t i = 0; i < text.length; i++) {
        count += !is_continuation(text.data[i]);
    }
    return count;
}

static uint64_t count_line_ends(Slice text) {
    /* Fixed sizes, so that compilers keep the sums in one vector, where none can overflow. */
    enum { LANES = 16, ROWS = 16, BLOCK = ROWS * LANES };
    uint64_t count = 0;
    size_t at = 0;
    for (; at + BLOCK <= text.length; at += BLOCK) {
        uint8_t sums[LANES] = {0};
#pragma GCC unroll 16
        for (size_t row = 0; row < ROWS; row++) {
            for (size_t i = 0; i < LANES; i++) {
                sums[i] = (uint8_t)(sums[i] + (text.data[at + row * LANES + i] == '\n'));
            }
        }
        uint16_t in_block = 0;
        for (size_t i = 0; i < LANES; i++) {
            in_block = (uint16_t)(in_block + sums[i]);
        }
        count += in_block;
    }
    for (; at < text.length; at++) {
        count += text.data[at] == '\n';
    }
    return count;
}

Location text_advance(Location start, Slice text) {
    const uint64_t lines = count_line_ends(text);
    if (lines == 0) {
        return (Location){start.line, start.column + text_count_characters(text)};
    }
    size_t last_line = text.length;
    while (text.data[last_line - 1] != '\n') {
        last_line--;
    }
    return (Location){start.line + lines, 1 + text_count_characters(slice_from(text, last_line))};
}

int utf8_decode(Slice text, uint32_t *code) {
    static const uint32_t LEAST[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char lead = (unsigned char)text.data[0];
    *code = lead;
    if (lead < 0x80) {
        return 1;
    }
    if (lead < 0xc2 || lead > 0xf4) {
        return UTF8_INVALID;
    }
    const size_t length = 2U + (lead >= 0xe0) + (lead >= 0xf0);
    uint32_t value = lead & (0x7fU >> length);
    for (size_t i = 1; i < length; i++) {
        if (i == text.length) {
            return UTF8_INCOMPLETE;
        }
        if (!is_continuation(text.data[i])) {
            return UTF8_INVALID;
        }
        value = value << 6 | ((unsigned char)text.data[i] & 0x3fU);
    }
    if (value < LEAST[length] || value > 0x10ffff || (value >= 0xd800 && value <= 0xdfff)) {
        return UTF8_INVALID;
    }
    *code = value;
    return (int)length;
}

uint32_t utf8_next(Slice *text) {
    uint32_t code = 0;
    const int length = utf8_decode(*text, &code);
    *text = slice_from(*text, length > 0 ? (size_t)length : 1);
    return length > 0 ? code : 0xfffd;
}

void utf8_add(Buffer *out, uint32_t code) {
    static const uint32_t LEADS[] = {0, 0xc0, 0xe0, 0xf0};
    const int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    buffer_add_char(out, (char)(LEADS[more] | code >> (6 * more)));
    for (int shift = 6 * (more - 1); shift >= 0; shift -= 6) {
        buffer_add_char(out, (char)(0x80U | (code >> shift & 0x3fU)));
    }
}

/* Row i and column j of the table hold the distance between the first i letters of one word and the
 * first j of the other. */
size_t text_distance(Slice one, Slice other) {
    enum { LONGEST = 32 };
    uint8_t table[LONGEST + 1][LONGEST + 1];
    if (one.length > LONGEST || other.length > LONGEST) {
        return one.length + other.length;
    }
    for (size_t i = 0; i <= one.length; i++) {
        for (size_t j = 0; j <= other.length; j++) {
            size_t best = i + j;
            if (i && j) {
                const size_t shorter =
                    table[i - 1][j] < table[i][j - 1] ? table[i - 1][j] : table[i][j - 1];
                best = (size_t)table[i - 1][j - 1] +
                       (to_lower(one.data[i - 1]) != to_lower(other.data[j - 1]));
                best = shorter + 1 < best ? shorter + 1 : best;
            }
            if (i > 1 && j > 1 && one.data[i - 1] == other.data[j - 2] &&
                one.data[i - 2] == other.data[j - 1] && table[i - 2][j - 2] + 1U < best) {
                best = table[i - 2][j - 2] + 1U;
            }
            table[i][j] = (uint8_t)best;
        }
    }
    return table[one.length][other.length];
}
