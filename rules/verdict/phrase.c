/* A phrase lives in a fixed array, so making one cannot fail; what does not fit is cut off. */
#include "rules/verdict/phrase.h"

#include "parser/text/text.h"

#include <inttypes.h>
#include <stdio.h>

enum { LONGEST_QUOTE = 40 };

__attribute__((format(printf, 2, 0))) static void append(Phrase *phrase, const char *format,
                                                         va_list arguments) {
    const size_t length = strlen(phrase->text);
    vsnprintf(phrase->text + length, sizeof phrase->text - length, format, arguments);
}

Phrase phrase(const char *format, ...) {
    Phrase made = {""};
    va_list arguments;
    va_start(arguments, format);
    append(&made, format, arguments);
    va_end(arguments);
    return made;
}

void phrase_append(Phrase *phrase, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    append(phrase, format, arguments);
    va_end(arguments);
}

const char *phrase_joint(size_t index, size_t count, const char *last) {
    if (index == 0) {
        return "";
    }
    return index + 1 == count ? last : ", ";
}

Phrase phrase_choices(const char *const *names, size_t count) {
    Phrase list = {""};
    for (size_t i = 0; i < count; i++) {
        phrase_append(&list, "%s%s", phrase_joint(i, count, " or "), names[i]);
    }
    return list;
}

Phrase phrase_quote(Slice text) {
    Phrase quote = {""};
    size_t length = 0;
    for (int shown = 0; text.length && shown < LONGEST_QUOTE; shown++) {
        const Slice rest = text;
        while (space_length(text)) {
            text = slice_from(text, space_length(text));
        }
        const uint32_t code = text.data == rest.data ? utf8_next(&text) : ' ';
        if (code < ' ' || (code >= 0x7f && code < 0xa0)) {
            length +=
                (size_t)snprintf(quote.text + length, sizeof "\\x00", "\\x%02x", (uint8_t)code);
        } else {
            const Slice character =
                code == ' ' ? slice_of(" ") : (Slice){rest.data, rest.length - text.length};
            memcpy(quote.text + length, character.data, character.length);
            length += character.length;
        }
    }
    if (text.length) {
        phrase_append(&quote, "...");
    }
    return quote;
}

Phrase phrase_numbered(Counter counter, const char *move) {
    return phrase("%" PRIu32 "%s%s", counter.number, counter_dots(&counter), move);
}

Phrase phrase_squares(Bitboard squares, size_t most) {
    Phrase list = {""};
    const size_t count = (size_t)bb_count(squares);
    for (size_t i = 0; i < count && i < most; i++) {
        phrase_append(&list, "%s%s", phrase_joint(i, count, " and "),
                      square_name(bb_pop(&squares)).text);
    }
    return squares ? phrase("%s and %d more", list.text, bb_count(squares)) : list;
}

Phrase phrase_piece(const Position *pos, Square square) {
    return phrase("the %s %s on %s", color_name(pos_color_at(pos, square)),
                  piece_name(pos_piece_at(pos, square)), square_name(square).text);
}

Phrase phrase_pieces(const Position *pos, Bitboard squares) {
    Phrase list = {""};
    const size_t count = (size_t)bb_count(squares);
    for (size_t i = 0; i < count; i++) {
        phrase_append(&list, "%s%s", phrase_joint(i, count, " and "),
                      phrase_piece(pos, bb_pop(&squares)).text);
    }
    return list;
}
