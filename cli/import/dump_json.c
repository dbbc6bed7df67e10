/* JSON is nearly YAML, so libyaml parses it. Two things differ. YAML wants "---" between documents,
 * so each top-level value is handed to a parser of its own; counting brackets finds its end, which
 * serves for JSON lines and for the indented objects that jq prints. And inside strings, YAML takes
 * neither surrogate pairs nor some raw characters, so those are spelled anew.
 *
 * For each token, libyaml looks at every bracket that is open. So a value that is nested deeply is
 * cut out as a piece of its own, and the rest of each map or list around it is another piece. */
#include "cli/import/dump_json.h"

#include <stdio.h>
#include <stdlib.h>

enum { PAIR_LENGTH = sizeof "\\ud83d\\ude00" - 1, ROOM_FOR_ESCAPE = 16, PIECE_DEPTH = 16 };

/* The unread input, with at least a whole surrogate pair of it unless it is about to end. */
static Slice unread(JsonSplitter *splitter) {
    while (splitter->length - splitter->used < PAIR_LENGTH && !splitter->input_ended) {
        splitter->length -= splitter->used;
        memmove(splitter->input, splitter->input + splitter->used, splitter->length);
        splitter->used = 0;
        const size_t added = splitter->read(splitter->context, splitter->input + splitter->length,
                                            sizeof splitter->input - splitter->length);
        splitter->length += added;
        splitter->input_ended = added == 0;
    }
    return (Slice){splitter->input + splitter->used, splitter->length - splitter->used};
}

static void consume(JsonSplitter *splitter, size_t count) {
    for (; count; count--) {
        const char c = splitter->input[splitter->used++];
        if (c == '\n') {
            splitter->place = (Location){splitter->place.line + 1, 1};
        } else if (!is_continuation(c)) {
            splitter->place.column++;
        }
    }
}

void json_splitter_resume(JsonSplitter *splitter, const char *opening) {
    splitter->opening = opening;
    splitter->depth = 1;
    splitter->piece_ended = false;
}

int json_splitter_start_value(JsonSplitter *splitter) {
    splitter->depth = 0;
    splitter->piece_ended = false;
    splitter->is_cut = false;
    for (Slice rest = unread(splitter); rest.length; rest = unread(splitter)) {
        if (!is_one_of(rest.data[0], " \t\r\n")) {
            return (unsigned char)rest.data[0];
        }
        consume(splitter, 1);
    }
    return EOF;
}

/* The number of a "\ud83d" that starts the text; 0 if there is none. */
static uint32_t escaped_unit(Slice text) {
    char digits[5] = "";
    if (text.length < PAIR_LENGTH / 2 || !slice_starts_with(text, "\\u")) {
        return 0;
    }
    memcpy(digits, text.data + 2, 4);
    return strspn(digits, "0123456789abcdefABCDEF") == 4 ? (uint32_t)strtoul(digits, NULL, 16) : 0;
}

/* Python writes a smiley as "\ud83d\ude00", which YAML spells "\U0001f600". */
static size_t copy_escape(JsonSplitter *splitter, Slice rest, char *out) {
    const uint32_t high = escaped_unit(rest);
    const bool opens_pair = high >= 0xd800 && high < 0xdc00;
    const uint32_t low = opens_pair ? escaped_unit(slice_from(rest, PAIR_LENGTH / 2)) : 0;
    if (low >= 0xdc00 && low < 0xe000) {
        const unsigned code = 0x10000 + ((high - 0xd800) << 10) + (low - 0xdc00);
        consume(splitter, PAIR_LENGTH);
        return (size_t)snprintf(out, ROOM_FOR_ESCAPE, "\\U%08x", code);
    }
    const size_t length = rest.length < 2 ? 1 : 2;
    memcpy(out, rest.data, length);
    consume(splitter, length);
    return length;
}

/* YAML refuses these characters, or takes them for line ends. */
static bool needs_escape(uint32_t code) {
    return (code >= 0x7f && code <= 0x9f) || code == 0x2028 || code == 0x2029 || code == 0xfffe ||
           code == 0xffff;
}

static size_t copy_wide_character(JsonSplitter *splitter, Slice rest, char *out) {
    Slice after = rest;
    const uint32_t code = utf8_next(&after);
    const size_t length = rest.length - after.length;
    consume(splitter, length);
    if (needs_escape(code)) {
        return (size_t)snprintf(out, ROOM_FOR_ESCAPE, "\\u%04x", (unsigned)code);
    }
    memcpy(out, rest.data, length);
    return length;
}

/* False if the character belongs to the next piece. */
static bool follow_structure(JsonSplitter *splitter, char c) {
    if (c == '"') {
        splitter->in_string = !splitter->in_string;
    } else if (!splitter->in_string && (c == '{' || c == '[')) {
        splitter->is_cut = ++splitter->depth > PIECE_DEPTH;
        splitter->piece_ended = splitter->is_cut;
    } else if (!splitter->in_string && (c == '}' || c == ']')) {
        splitter->piece_ended = --splitter->depth == 0;
    }
    return !splitter->is_cut;
}

size_t json_splitter_read(JsonSplitter *splitter, char *out, size_t size) {
    size_t count = 0;
    if (splitter->opening) {
        count = (size_t)snprintf(out, size, "%s", splitter->opening);
        splitter->opening = NULL;
    }
    while (!splitter->piece_ended && count + ROOM_FOR_ESCAPE <= size) {
        const Slice rest = unread(splitter);
        if (!rest.length) {
            break;
        }
        const char c = rest.data[0];
        if (splitter->in_string && c == '\\') {
            count += copy_escape(splitter, rest, out + count);
        } else if (splitter->in_string && (unsigned char)c >= 0x7f) {
            count += copy_wide_character(splitter, rest, out + count);
        } else if (follow_structure(splitter, c)) {
            out[count++] = c;
            consume(splitter, 1);
        }
    }
    return count;
}
