/* Tag pairs. The strict form is [Name "value"]. The lenient ones have other quotes or none, a colon
 * or an equals sign after the name, or bare quotes and backslashes in the value. A lenient reading
 * is refused where it would hide an accident, such as a lost quote or bracket; the caller then
 * reports the tag. */
#include "parser/pgn/tag.h"

/* Once a lenient end of the value is in hand, a strict one is sought only this much further, so
 * that a long line of lenient tags is not scanned once for each. */
enum { STRICT_END_REACH = 4096 };

static uint32_t skip_blanks(Scanner *scanner, uint32_t at) {
    while (scanner_peek(scanner, at) != '\n') {
        const Slice rest = scanner_rest(scanner, at);
        size_t blank = space_length(rest);
        if (!blank && scanner_peek(scanner, at) & 0x80) {
            blank = invisible_length(rest);
        }
        if (!blank) {
            break;
        }
        at += (uint32_t)blank;
    }
    return at;
}

/* From the start of a line, passes over its indentation and the '>' of quoted mail. */
static uint32_t skip_margin(Scanner *scanner, uint32_t at) {
    at = skip_blanks(scanner, at);
    while (scanner_peek(scanner, at) == '>') {
        at = skip_blanks(scanner, at + 1);
    }
    return at;
}

/* Between the tokens of a pair a line may end, though not inside its value. */
static uint32_t skip_blanks_and_line_end(Scanner *scanner, uint32_t at) {
    at = skip_blanks(scanner, at);
    return scanner_peek(scanner, at) == '\n' ? skip_margin(scanner, at + 1) : at;
}

static uint32_t quote_length(const Scanner *scanner, uint32_t at) {
    for (const char *const *quote = QUOTES; *quote; quote++) {
        if (slice_starts_with(scanner_rest(scanner, at), *quote)) {
            return (uint32_t)strlen(*quote);
        }
    }
    return 0;
}

/* Ends the tag if a bracket follows the quote from `quote` to `after`. */
static bool close_at(Scanner *scanner, uint32_t quote, uint32_t after, Tag *tag) {
    const uint32_t bracket = skip_blanks_and_line_end(scanner, after);
    if (scanner_peek(scanner, bracket) != ']') {
        return false;
    }
    tag->value_end = quote;
    tag->end = bracket + 1;
    return true;
}

/* A value as the standard has it, which is how we write one, is read so whatever it holds. */
static bool read_strict_value(Scanner *scanner, Tag *tag) {
    for (uint32_t at = tag->value_start;; at += 2) {
        at += (uint32_t)text_find(scanner_rest(scanner, at), '"', '\\', '\n');
        if (scanner_peek(scanner, at) != '\\') {
            return scanner_peek(scanner, at) == '"' && close_at(scanner, at, at + 1, tag);
        }
        tag->flags |= TAG_ESCAPED;
        if (scanner_peek(scanner, at + 1) == '\n' || at + 1 >= scanner->end) {
            return false;
        }
    }
}

/* Whether the quote at `quote` opens the value of another tag, as the last but one does in
 * [White "Ada] [Black "Bo"]. */
static bool opens_another_tag(const Scanner *scanner, const Tag *tag, uint32_t quote) {
    uint32_t at = quote;
    if (at == tag->value_start || scanner->text[--at] != ' ') {
        return false;
    }
    while (at > tag->value_start && tag_is_name_character(scanner->text[at - 1])) {
        at--;
    }
    return at + 1 < quote && at > tag->value_start && scanner->text[at - 1] == '[';
}

/* Examples: [Event "The "Cup" final"], [Site "C:\"], [White “Ada”]. */
static bool read_quoted_value(Scanner *scanner, bool opened_strictly, Tag *tag) {
    uint32_t reach = UINT32_MAX;
    bool escaped = false;
    tag->flags |= TAG_ESCAPED;
    for (uint32_t at = tag->value_start;
         at < reach && scanner_peek(scanner, at) != '\n' && at < scanner->end; at++) {
        const bool strict = scanner->text[at] == '"' && !escaped;
        const bool lenient =
            reach == UINT32_MAX && (scanner->text[at] == '"' || scanner->text[at] & 0x80);
        const uint32_t quote = strict || lenient ? quote_length(scanner, at) : 0;
        if (quote && close_at(scanner, at, at + quote, tag)) {
            if (strict || !opened_strictly) {
                return true;
            }
            reach = at + STRICT_END_REACH;
        }
        if (quote && opens_another_tag(scanner, tag, at)) {
            break;
        }
        tag->flags |= strict ? TAG_LENIENT : 0;
        escaped = !escaped && scanner->text[at] == '\\';
    }
    tag->flags |= TAG_LENIENT;
    return reach != UINT32_MAX;
}

/* [White Ada "Ace" Example] has a nickname, but [White Ada"] has lost a quote, and
 * [White Team "Rooks"] has a space in its name. */
static bool has_misplaced_quote(const Scanner *scanner, const Tag *tag) {
    uint32_t quotes = 0;
    bool ends_with_quote = false;
    for (uint32_t at = tag->value_start; at < tag->value_end; at++) {
        const uint32_t quote = quote_length(scanner, at);
        quotes += quote != 0;
        ends_with_quote |= at + quote == tag->value_end;
    }
    return quotes % 2 || ends_with_quote ||
           slice_contains_nocase(tag_raw_value(&scanner->record, tag), "&quot;");
}

/* Example: [Round 3]. */
static bool read_bare_value(Scanner *scanner, uint32_t start, Tag *tag) {
    uint32_t at = start;
    while (!is_one_of(scanner_peek(scanner, at), "[]{\n") && at < scanner->end) {
        at++;
    }
    const Slice value = text_trim(scanner_slice(scanner, start, at));
    tag->value_start = start;
    tag->value_end = start + (uint32_t)value.length;
    tag->end = at + 1;
    tag->flags |= TAG_LENIENT | (tag->id == TAG_OTHER ? TAG_DOUBTFUL : 0);
    return scanner_peek(scanner, at) == ']' && start != tag->name_end && value.length &&
           !has_misplaced_quote(scanner, tag);
}

/* The '=' of [Variant=Atomic] and of [WhiteElo="1500"] is no part of the name. Other punctuation
 * is, and the judge looks whether it hides a known tag. */
static uint32_t find_name_end(Scanner *scanner, uint32_t start) {
    for (uint32_t at = start;; at++) {
        const char c = scanner_peek(scanner, at);
        if (is_letter(c) || is_digit(c)) {
            continue;
        }
        if (!tag_is_name_character(c) ||
            (c == '=' && (scanner_peek(scanner, at + 1) == '"' ||
                          tag_id(scanner_slice(scanner, start, at)) != TAG_OTHER))) {
            return at;
        }
    }
}

/* Example: [Res"ult "0-1"]. The value that would be read holds the quote that really opens it. */
static bool has_quote_in_name(const Scanner *scanner, const Tag *tag) {
    return scanner->text[tag->name_end] == '"' &&
           slice_contains_nocase(tag_raw_value(&scanner->record, tag), " \"");
}

bool tag_read(Scanner *scanner, uint32_t at, Tag *tag) {
    *tag = (Tag){.start = at, .name_start = skip_blanks_and_line_end(scanner, at + 1)};
    at = find_name_end(scanner, tag->name_start);
    tag->name_end = at;
    if (at == tag->name_start) {
        return false;
    }
    const Slice name = scanner_slice(scanner, tag->name_start, at);
    tag->id = (uint8_t)tag_id(name);

    const bool colon = scanner_peek(scanner, at) == ':' || scanner_peek(scanner, at) == '=';
    at += colon;
    const uint32_t opening = skip_blanks_and_line_end(scanner, at);
    const bool strict = scanner_peek(scanner, opening) == '"';
    tag->value_start = opening + (strict ? 1 : quote_length(scanner, opening));
    if (tag->value_start == opening) {
        /* [Note: forced] is a remark. */
        return is_letter(name.data[0]) && (!colon || tag->id != TAG_OTHER) &&
               read_bare_value(scanner, skip_blanks(scanner, at), tag);
    }
    tag->flags = strict && !colon ? 0 : TAG_LENIENT;
    return (strict && read_strict_value(scanner, tag)) ||
           (read_quoted_value(scanner, strict, tag) && !has_quote_in_name(scanner, tag));
}

bool tag_line_at(Scanner *scanner, uint32_t at) {
    Tag tag = {0};
    at = skip_margin(scanner, at);
    while (scanner_peek(scanner, at) == '[') {
        if (!tag_read(scanner, at, &tag) || tag.flags & TAG_DOUBTFUL) {
            return false;
        }
        at = skip_blanks(scanner, tag.end);
    }
    return tag.end && (scanner_peek(scanner, at) == '\n' || at == scanner->end);
}
