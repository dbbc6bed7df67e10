#include "rules/write/export_options.h"

#include "rules/read/settings.h"

static const Phrase FINE = {""};

static Phrase set_notation(ExportStyle *style, Slice name) {
    static const char *const NAMES[STYLE_COUNT] = {"san", "alice", "long", "uci", "figurine"};
    const int notation = slice_choice(name, NAMES, STYLE_COUNT);
    if (notation < 0) {
        return phrase("use %s", phrase_choices(NAMES, STYLE_COUNT).text);
    }
    style->notation = (NotationStyle)notation;
    return FINE;
}

static Phrase set_letters(ExportStyle *style, Slice name) {
    return settings_read_letters(&style->letters, name);
}

static Phrase set_strip(ExportStyle *style, Slice list) {
    static const char *const PARTS[] = {"comments", "nags", "variations"};
    do {
        const int part =
            slice_choice(text_trim(text_next_item(&list, ',')), PARTS, COUNT_OF(PARTS));
        if (part < 0) {
            return phrase("use any of comments, nags and variations, with commas between");
        }
        style->strip |= 1U << part;
    } while (list.length);
    return FINE;
}

static bool is_one_line_of_utf8(Slice text) {
    uint32_t code = 0;
    for (int length = 0; text.length; text = slice_from(text, (size_t)length)) {
        length = utf8_decode(text, &code);
        if (length <= 0 || code == '\n' || code == '\r') {
            return false;
        }
    }
    return true;
}

static Phrase set_tag(ExportStyle *style, Slice text) {
    Slice name = {text.data, 0};
    while (tag_is_name_character(text.data[name.length]) && text.data[name.length] != '=') {
        name.length++;
    }
    if (!name.length || text.data[name.length] != '=' || !is_one_line_of_utf8(text)) {
        return phrase(
            "use NAME=VALUE, in UTF-8 and on one line, with letters and digits in the name");
    }
    const TagId id = tag_id(name);
    const TagLine line = {id == TAG_OTHER ? name : TAG_NAMES[id], slice_from(text, name.length + 1),
                          NULL};
    if (id == TAG_VARIANT && slice_is(line.value, "Alice")) {
        return FINE; /* every game that lacks a variant gets this one anyway */
    }
    if (id >= TAG_RESULT && id <= TAG_PIECE_LETTERS) {
        return phrase("the %s tag decides how a game reads, so it is written to match the moves",
                      line.name.data);
    }
    return ARRAY_PUSH(style->tags, line) ? FINE : phrase("out of memory");
}

typedef struct {
    const char *name;
    Phrase (*set)(ExportStyle *style, Slice value);
} ExportOption;

static const ExportOption *find_option(const char *name) {
    static const ExportOption OPTIONS[] = {{"notation", set_notation},
                                           {"to-pieces", set_letters},
                                           {"strip", set_strip},
                                           {"tag", set_tag}};
    for (size_t i = 0; i < COUNT_OF(OPTIONS); i++) {
        if (strcmp(OPTIONS[i].name, name) == 0) {
            return &OPTIONS[i];
        }
    }
    return NULL;
}

bool export_options_know(const char *name) {
    return find_option(name) != NULL;
}

Phrase export_options_set(ExportStyle *style, const char *name, const char *value) {
    const ExportOption *const option = find_option(name);
    if (!option) {
        return phrase("there is no such option");
    }
    return value ? option->set(style, slice_of(value)) : phrase("it needs a value");
}
