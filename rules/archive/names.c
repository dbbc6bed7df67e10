#include "rules/archive/names.h"

#include "parser/text/text.h"

/* A stroke or a ligature is no accent to Unicode, but people drop it all the same. No plain
 * spelling is longer than its letter is in UTF-8, so text can be rewritten where it stands. */
static const char *plain_spelling(uint32_t code) {
    static const struct {
        uint32_t code;
        const char *plain;
    } LETTERS[] = {{0xdf, "ss"}, {0xe6, "ae"}, {0xf0, "d"},  {0xf8, "o"},   {0xfe, "th"},
                   {0x111, "d"}, {0x127, "h"}, {0x131, "i"}, {0x133, "ij"}, {0x138, "k"},
                   {0x140, "l"}, {0x142, "l"}, {0x149, "n"}, {0x14b, "n"},  {0x153, "oe"},
                   {0x167, "t"}, {0x2bc, "'"}, {0x2019, "'"}};
    for (size_t i = 0; i < COUNT_OF(LETTERS) && code >= LETTERS[i].code; i++) {
        if (code == LETTERS[i].code) {
            return LETTERS[i].plain;
        }
    }
    return NULL;
}

/* Folds onto the end of `out`, with `space` for each white-space character. */
static void add_folded(Buffer *out, Slice text, FoldText *fold, const char *space) {
    const size_t start = out->length;
    if (text_plain_length(text) < text.length) {
        fold(out, text);
    } else {
        buffer_add(out, text); /* ASCII needs only the lower case that follows */
    }
    Slice rest = slice_from(buffer_slice(out), start);
    out->length = start;
    while (rest.length) {
        Slice character = rest;
        const bool is_space = space_length(rest) > 0;
        const char *const plain = plain_spelling(utf8_next(&rest));
        character.length -= rest.length;
        if (is_space || plain) {
            character = slice_of(is_space ? space : plain);
        }
        for (size_t i = 0; i < character.length; i++) {
            out->data[out->length++] = to_lower(character.data[i]);
        }
    }
}

void name_fold(Buffer *out, Slice text, FoldText *fold) {
    add_folded(out, text, fold, " ");
}

void name_fold_tightly(Buffer *out, Slice text, FoldText *fold) {
    add_folded(out, text, fold, "");
}

void name_add_key(Buffer *key, Slice name, FoldText *fold) {
    const Slice last = text_next_item(&name, ',');
    name_fold_tightly(key, name, fold);
    name_fold_tightly(key, last, fold);
}

bool name_is_known(Slice name) {
    name = text_trim(name);
    return name.length && !slice_is(name, "?") && !slice_is(name, "-");
}
