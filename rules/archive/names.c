#include "rules/archive/names.h"

#include "parser/text/text.h"

enum { LATIN_FIRST = 0xc0, VIETNAMESE_FIRST = 0x1e00 };

/* The base letter of each accented one: '.' for none, and a digit for one of the LIGATURES. */
static const char LATIN[] =
    "aaaaaa1ceeeeiiiidnooooo.ouuuuy23aaaaaa1ceeeeiiiidnooooo.ouuuuy2yaaaaaaccccccccdd"
    "ddeeeeeeeeeegggggggghhhhiiiiiiiiii44jjkkkllllllllllnnnnnnnnnoooooo55rrrrrrssssss"
    "ssttttttuuuuuuuuuuuuwwyyyzzzzzzs................................oo.............u"
    "u............................aaiioouuuuuuuuuu.aaaa....ggkkoooo..j...gg..nnaa...."
    "aaaaeeeeiiiioooorrrruuuusstt..hh";
static const char VIETNAMESE[] =
    "aabbbbbbccddddddddddeeeeeeeeeeffgghhhhhhhhhhiiiikkkkkkllllllllmmmmmmnnnnnnnnoooo"
    "oooopppprrrrrrrrssssssssssttttttttuuuuuuuuuuvvvvwwwwwwwwwwxxxxyyzzzzzzhtwy......"
    "aaaaaaaaaaaaaaaaaaaaaaaaeeeeeeeeeeeeeeeeiiiioooooooooooooooooooooooouuuuuuuuuuuu"
    "uuyyyyyyyy......";
static const char *const LIGATURES[] = {"ae", "th", "ss", "ij", "oe"};

static char base_letter(uint32_t code) {
    if (code - LATIN_FIRST < sizeof LATIN - 1) {
        return LATIN[code - LATIN_FIRST];
    }
    return (char)(code - VIETNAMESE_FIRST < sizeof VIETNAMESE - 1
                      ? VIETNAMESE[code - VIETNAMESE_FIRST]
                      : '.');
}

/* ASCII, Greek and Cyrillic capitals. */
static uint32_t small_letter(uint32_t code) {
    if ((code >= 'A' && code <= 'Z') || (code >= 0x391 && code <= 0x3a9) ||
        (code >= 0x410 && code <= 0x42f)) {
        return code + 0x20;
    }
    return code >= 0x400 && code <= 0x40f ? code + 0x50 : code;
}

static void add_folded(Buffer *key, Slice text) {
    while (text.length) {
        const bool space = space_length(text);
        const uint32_t code = utf8_next(&text);
        const char base = base_letter(code);
        if (is_digit(base)) {
            buffer_add_text(key, LIGATURES[base - '1']);
        } else if (base != '.') {
            buffer_add_char(key, base);
        } else if (!space && (code < 0x300 || code > 0x36f)) { /* nor a combining accent */
            utf8_add(key, small_letter(code));
        }
    }
}

void name_key(Buffer *key, Slice name) {
    const size_t comma = text_find_char(name, ',');
    add_folded(key, slice_from(name, comma + (comma < name.length)));
    add_folded(key, (Slice){name.data, comma});
}

bool name_is_known(Slice name) {
    name = text_trim(name);
    return name.length && !slice_is(name, "?") && !slice_is(name, "-");
}
