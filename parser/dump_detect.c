/* Tells a dump from PGN and from text by its start. PGN can begin with a comment in braces, and
 * mail with "---" or "result: 1-0", so a dump must open with one of its fields, and show one that
 * only a dump has. */
#include "parser/dump_detect.h"

#include "parser/dump_schema.h"
#include "parser/text/text.h"

/* Takes `name:` or `"name":` from the start of the text, and returns the name; else nothing. */
static Slice key_at(Slice text, bool quoted) {
    if (quoted && !slice_starts_with(text, "\"")) {
        return slice_of("");
    }
    text = slice_from(text, quoted);
    Slice key = {text.data, 0};
    while (key.length < text.length &&
           (is_lower(text.data[key.length]) || text.data[key.length] == '_')) {
        key.length++;
    }
    const bool is_key = slice_starts_with(slice_from(text, key.length), quoted ? "\":" : ":");
    return is_key ? key : slice_of("");
}

static bool is_of_game(Slice key) {
    return dump_field_named(key, IN_GAME) != FIELD_NONE;
}

static bool only_a_dump_has(Slice key) {
    static const char *const KEYS[] = {"schema", "moves", "tags", "final", "findings"};
    return slice_choice(key, KEYS, COUNT_OF(KEYS)) >= 0;
}

/* {"schema":1, ... or [{"moves": ... or {"id": 7, "moves": ... */
bool dump_is_json(Slice head) {
    head = text_trim(head);
    if (slice_starts_with(head, "[")) {
        head = text_trim(slice_from(head, 1));
    }
    if (!slice_starts_with(head, "{")) {
        return false;
    }
    const Slice key = key_at(text_trim(slice_from(head, 1)), true);
    return is_of_game(key) || (key.length && slice_contains_nocase(head, "\"moves\":"));
}

bool dump_is_yaml(Slice head) {
    bool has_field = false;
    while (head.length) {
        Slice line = text_next_item(&head, '\n');
        if (!has_field && slice_starts_with(line, "---")) {
            line = slice_from(line, 3);
        }
        line = text_trim(line);
        if (!line.length || line.data[0] == '#' || slice_starts_with(line, "%YAML")) {
            continue;
        }
        /* The games may be a list, and a game a flow map: "- moves: [e4]", "{moves: [e4]}". */
        const bool is_flow = slice_starts_with(line, "{moves: [");
        const size_t opening = slice_starts_with(line, "- ") ? 2 : is_flow;
        const Slice key = key_at(slice_from(line, opening), false);
        if (!has_field && !is_of_game(key)) {
            return false;
        }
        if (only_a_dump_has(key)) {
            return true;
        }
        has_field = true;
    }
    return false;
}
