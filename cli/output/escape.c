#include "cli/output/escape.h"

#include "parser/sheet/cells.h"
#include "parser/text/text.h"

/* Writes one character that may need care. */
typedef void Escaper(Buffer *out, uint32_t code);

/* A set of the signs below '@', which are nearly all that any format treats specially. */
#define SIGN(character) ((uint64_t)1 << (character))
enum { NOTHING_SPECIAL = 0 };

static inline bool is_plain(unsigned char c, uint64_t special) {
    return c < '@' ? c >= ' ' && !(special >> c & 1) : c != '\\' && c < 0x7f;
}

/* Copies runs of plain ASCII at once, and hands all else to `escaper`. */
static void escape(Buffer *out, Slice text, uint64_t special, Escaper *escaper) {
    while (text.length) {
        size_t plain = 0;
        while (plain < text.length && is_plain((unsigned char)text.data[plain], special)) {
            plain++;
        }
        buffer_add(out, (Slice){text.data, plain});
        text = slice_from(text, plain);
        if (text.length) {
            escaper(out, utf8_next(&text));
        }
    }
}

/* C0 and C1, and what breaks lines or reorders text. */
static bool is_control(uint32_t code) {
    return code < 0x20 || (code >= 0x7f && code <= 0x9f) || (code >= 0x2028 && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x2069);
}

static void put_visible(Buffer *out, uint32_t code) {
    if (code == '\t') {
        buffer_add_char(out, ' ');
    } else if (is_control(code)) {
        buffer_printf(out, code < 0x100 ? "\\x%02x" : "\\u%04x", code);
    } else {
        utf8_add(out, code);
    }
}

void escape_terminal(Buffer *out, Slice text) {
    escape(out, text, NOTHING_SPECIAL, put_visible);
}

static void put_visible_in_lines(Buffer *out, uint32_t code) {
    (code == '\n' || code == '\t' ? utf8_add : put_visible)(out, code);
}

void escape_terminal_lines(Buffer *out, Slice text) {
    escape(out, text, NOTHING_SPECIAL, put_visible_in_lines);
}

size_t escape_spelled_length(uint32_t code) {
    if (code == '\t') {
        return 1;
    }
    if (!is_control(code)) {
        return 0;
    }
    return code < 0x100 ? strlen("\\x00") : strlen("\\u0000");
}

void escape_utf8(Buffer *out, Slice text) {
    escape(out, text, NOTHING_SPECIAL, utf8_add);
}

static void put_json(Buffer *out, uint32_t code) {
    if (code == '"' || code == '\\' || code == '\n') {
        buffer_add_char(out, '\\');
        utf8_add(out, code == '\n' ? 'n' : code);
    } else if (code == '<' || is_control(code)) {
        buffer_printf(out, "\\u%04x", code);
    } else {
        utf8_add(out, code);
    }
}

void escape_json(Buffer *out, Slice text, bool for_html) {
    buffer_add_char(out, '"');
    escape(out, text, SIGN('"') | (for_html ? SIGN('<') : 0), put_json);
    buffer_add_char(out, '"');
}

/* XML 1.0 has no way at all to hold most control characters. */
static void put_xml(Buffer *out, uint32_t code) {
    switch (code) {
    case '&': buffer_add_text(out, "&amp;"); break;
    case '<': buffer_add_text(out, "&lt;"); break;
    case '>': buffer_add_text(out, "&gt;"); break;
    case '"': buffer_add_text(out, "&quot;"); break;
    case '\'': buffer_add_text(out, "&#39;"); break;
    case '\n': buffer_add_text(out, "&#10;"); break;
    case 0xfffe:
    case 0xffff: utf8_add(out, 0xfffd); break;
    default: put_visible(out, code);
    }
}

void escape_xml(Buffer *out, Slice text) {
    escape(out, text, SIGN('&') | SIGN('<') | SIGN('>') | SIGN('"') | SIGN('\''), put_xml);
}

static void put_github(Buffer *out, uint32_t code) {
    if (code < 0x80 && is_one_of((char)code, "%\r\n:,")) {
        buffer_printf(out, "%%%02X", code);
    } else {
        put_visible(out, code);
    }
}

void escape_github_message(Buffer *out, Slice text) {
    escape(out, text, SIGN('%'), put_github);
}

void escape_github_property(Buffer *out, Slice text) {
    escape(out, text, SIGN('%') | SIGN(':') | SIGN(','), put_github);
}

void escape_uri_path(Buffer *out, Slice path) {
    for (size_t i = 0; i < path.length; i++) {
        const char c = path.data[i];
        if (is_letter(c) || is_digit(c) || is_one_of(c, "-._~/")) {
            buffer_add_char(out, c);
        } else {
            buffer_printf(out, "%%%02X", (unsigned char)c);
        }
    }
}

void escape_csv(Buffer *out, Slice text) {
    const bool quoted = text_find(text, ',', '"', '\n') < text.length ||
                        text_find(text, ';', '\t', '\r') < text.length;
    const bool guarded = cell_needs_guard(text);
    if (!quoted && !guarded) {
        buffer_add(out, text);
        return;
    }
    buffer_add_text(out, quoted ? "\"" : "");
    buffer_add_text(out, guarded ? "'" : "");
    for (size_t quote = text_find_char(text, '"'); quote < text.length;
         quote = text_find_char(text, '"')) {
        buffer_add(out, (Slice){text.data, quote + 1});
        buffer_add_char(out, '"');
        text = slice_from(text, quote + 1);
    }
    buffer_add(out, text);
    buffer_add_text(out, quoted ? "\"" : "");
}
