/* Games arrive in mail and in forum posts. The '>' that quotes a line, the fences around a block
 * of code, and the invisible characters that come with pasted text say nothing about the game, so
 * between two items they are passed over like white space. */
#include "parser/pgn/scanner.h"

static size_t run_length(Slice text) {
    size_t length = 0;
    while (length < text.length && text.data[length] == text.data[0]) {
        length++;
    }
    return length;
}

static size_t prefix_among(Slice text, const char *const *words, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const size_t length = strlen(words[i]);
        if (text.length >= length && slice_is_nocase((Slice){text.data, length}, words[i])) {
            return length;
        }
    }
    return 0;
}

enum { LONGEST_QUOTE_CODE = 200 };

/* Examples: [quote=Ada], [quote="Ada" post_id=7], [quote author=Ada]. [Quote "..."] is a tag. */
static size_t quote_code_length(Slice text) {
    static const char *const OPENINGS[] = {"[quote=", "[quote author="};
    if (!prefix_among(text, OPENINGS, COUNT_OF(OPENINGS))) {
        return 0;
    }
    text.length = text.length < LONGEST_QUOTE_CODE ? text.length : LONGEST_QUOTE_CODE;
    const size_t end = 1 + text_find(slice_from(text, 1), ']', '[', '\n');
    return end < text.length && text.data[end] == ']' ? end + 1 : 0;
}

size_t layout_fence_length(Slice text) {
    enum { BLOCK_FENCE = 3 };
    static const char *const FORUM_CODES[] = {"[pgn]",   "[/pgn]",  "[code]",
                                              "[/code]", "[quote]", "[/quote]"};
    static const char *const LANGUAGES[] = {"pgn", "chess", "text", "txt", "plaintext"};
    if (text.data[0] == '[') {
        const size_t code = prefix_among(text, FORUM_CODES, COUNT_OF(FORUM_CODES));
        return code ? code : quote_code_length(text);
    }
    const size_t run = is_one_of(text.data[0], "`~") ? run_length(text) : 0;
    if (run >= BLOCK_FENCE) {
        return run + prefix_among(slice_from(text, run), LANGUAGES, COUNT_OF(LANGUAGES));
    }
    return text.data[0] == '`' ? run : 0; /* a lone '~' is a glyph */
}

static bool skip_fence(Scanner *scanner) {
    const Slice rest = scanner_rest(scanner, scanner->at);
    const size_t length = layout_fence_length(rest);
    const Slice after = slice_from(rest, length);
    /* The rest of a fence, or of the name of its language, may be still to come. */
    const size_t reach = !length && rest.data[0] == '[' ? LONGEST_QUOTE_CODE : sizeof "plaintext";
    scanner->starved |= after.length < reach && text_find_char(after, '\n') == after.length;
    if (length) {
        scanner->at += (uint32_t)length;
        scanner->fence_end = scanner->at;
    }
    return length != 0;
}

bool layout_skip_mark(Scanner *scanner) {
    const uint32_t start = scanner->at;
    if (scanner->text[start] != '>') {
        scanner->at += (uint32_t)invisible_length(scanner_rest(scanner, start));
        return scanner->at > start || skip_fence(scanner);
    }
    if (scanner_place(scanner, start) == LINE_MIDDLE) {
        return false;
    }
    while (scanner_skip_space_on_line(scanner) && scanner->text[scanner->at] == '>') {
        scanner->at++;
    }
    scanner->record.quoted_in_mail = true;
    return true;
}
