#include "cli/output/file_names.h"

#include "cli/output/unicode.h"
#include "parser/text/text.h"

#include <stdlib.h>

enum { LONGEST_NAME = 120 };

/* Windows takes these for devices, whatever extension follows. */
static bool is_device(Slice name) {
    static const char *const DEVICES[] = {"con", "prn", "aux", "nul", "com", "lpt"};
    Slice stem = text_next_item(&name, '.');
    stem.length -= stem.length == 4 && is_digit(stem.data[3]);
    return slice_choice(stem, DEVICES, COUNT_OF(DEVICES)) >= 0;
}

/* "../Club Cup: final" becomes "Club_Cup_final". Dots and hyphens stay only between letters. */
static void write_safe(Buffer *name, Slice text) {
    char joint = '\0';
    while (text.length && name->length < LONGEST_NAME) {
        const uint32_t code = utf8_next(&text);
        if (!unicode_is_in_word(code)) {
            joint = (char)(!joint && (code == '.' || code == '-') ? code : '_');
            continue;
        }
        if (joint && name->length) {
            buffer_add_char(name, joint);
        }
        joint = '\0';
        utf8_add(name, code);
    }
    if (!name->length) {
        buffer_add_text(name, "unknown");
    } else if (is_device(buffer_slice(name)) && buffer_reserve(name, 1)) {
        memmove(name->data + 1, name->data, name->length++);
        name->data[0] = '_';
    }
}

static size_t find_folded(FileNames *names) {
    unicode_fold(buffer_cleared(&names->key), buffer_slice(&names->name));
    return index_find(&names->folded, buffer_slice(&names->key));
}

bool file_names_add(FileNames *names, Slice text) {
    write_safe(buffer_cleared(&names->name), text);
    const size_t length = names->name.length;
    const size_t first = find_folded(names);
    for (size_t taken = first; taken != INDEX_NONE; taken = find_folded(names)) {
        if (names->name.failed || names->key.failed) {
            return false;
        }
        names->name.length = length;
        buffer_add_char(&names->name, '-');
        buffer_add_number(&names->name, ++names->clashes.items[first] + 1);
    }
    index_add(&names->names, buffer_slice(&names->name));
    index_add(&names->folded, buffer_slice(&names->key));
    return ARRAY_PUSH(names->clashes, 0) && !names->names.failed && !names->folded.failed &&
           !names->name.failed && !names->key.failed;
}

Slice file_names_get(const FileNames *names, size_t number) {
    return index_text(&names->names, number);
}

void file_names_free(FileNames *names) {
    index_free(&names->names);
    index_free(&names->folded);
    free(names->clashes.items);
    buffer_free(&names->name);
    buffer_free(&names->key);
}
