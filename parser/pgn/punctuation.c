/* Read as movetext, the comma of [White "Ada"], [Black "Bo"] would part one game into two. So the
 * header looks past punctuation for another tag. Commas and full stops then mean nothing, and any
 * other mark is kept as a title. */
#include "parser/pgn/punctuation.h"

#include "parser/record/folding.h"

/* Passes over the words here that are only punctuation or glyphs, up to the end of the line. */
static Slice take_punctuation(Scanner *scanner) {
    const uint32_t start = scanner->at;
    while (scanner_skip_space_on_line(scanner)) {
        const char c = scanner->text[scanner->at];
        if (is_letter(c) || is_digit(c) || is_structural(c) || is_one_of(c, "()%")) {
            break;
        }
        const Token word = scanner_peek_word(scanner).token;
        if (word.kind == TOKEN_NAG || word.kind == TOKEN_CLAIM) {
            scanner->at += word.end;
        } else if ((unsigned char)c < 0x80) {
            scanner->at++;
        } else {
            break;
        }
    }
    return text_trim(scanner_slice(scanner, start, scanner->at));
}

/* A '*' may be the result of a game without moves. It is none where the header plainly goes on, as
 * in [White "Ada"]* [Black "Bo"]. The scanner stands at the item after it, and `next` is that item
 * if it is a tag. */
static bool star_is_stray(const Scanner *scanner, uint32_t star, const Tag *next) {
    if (!scanner_has_tags(scanner)) {
        return next && scanner->at == star + 1;
    }
    const bool gap_follows = scanner_follows_blank_line(scanner, scanner->at);
    if (next) {
        return !gap_follows && !scanner_has_tag(scanner, next);
    }
    return scanner->text[scanner->at] == '1' && (!gap_follows || scanner->text[star - 1] == ']');
}

static bool is_commas_and_dots(Slice text) {
    while (text.length && is_one_of(text.data[0], ",. ")) {
        text = slice_from(text, 1);
    }
    return text.length == 0;
}

bool punctuation_read_among_tags(Scanner *scanner) {
    const uint32_t start = scanner->at;
    const bool has_tags = scanner_has_tags(scanner);
    const Slice marks = take_punctuation(scanner);
    const uint32_t end = start + (uint32_t)marks.length;
    Tag tag;
    const bool more = marks.length && layout_skip(scanner);
    const bool tag_follows =
        more && scanner->text[scanner->at] == '[' && tag_read(scanner, scanner->at, &tag);
    /* A forfeit such as "+/-" is all the movetext that its game has. */
    bool stray = has_tags && tag_follows && !word_lookup(FORFEITS, marks);
    if (slice_is(marks, "*")) {
        stray = more && star_is_stray(scanner, start, tag_follows ? &tag : NULL);
    }
    scanner->at = end;
    if (marks.length && has_tags && is_commas_and_dots(marks) &&
        (tag_follows || scanner_place(scanner, start) == LINE_MIDDLE)) {
        return true;
    }
    if (stray) {
        scanner_push(scanner, start, (Token){.kind = TOKEN_COMMENT, .detail = COMMENT_TITLE});
    } else {
        scanner->at = start;
    }
    return stray;
}
