/* Each character of the source is replaced by its row in FOLDINGS, if it has one. The offset of
 * every folded byte is kept, so that a token's span can be given in the source. */
#include "parser/record/folding.h"

#include "parser/text/text.h"

enum { PHRASE_REACH = 256, UNREADABLE = 0x7f };

typedef enum { REACH_WORD, REACH_PHRASE } Reach;

static void put(Folded *folded, Slice plain, size_t source_length) {
    for (size_t i = 0; i < plain.length; i++) {
        folded->offsets[folded->length] = folded->read;
        folded->text[folded->length++] = plain.data[i];
    }
    folded->read += (uint32_t)source_length;
}

/* NULL if the table has no row for the character. */
static const char *look_up(const Folding *table, uint32_t code) {
    while (table->folded && table->character != code) {
        table++;
    }
    return table->folded;
}

/* East Asian keyboards type "１．ｅ４". Returns NUL for any other character, and for brackets,
 * which the grammar knows only in their plain form. */
static char narrow_form(uint32_t code) {
    enum { WIDE_OFFSET = 0xfee0 };
    if (code <= WIDE_OFFSET + ' ' || code > WIDE_OFFSET + 'z') {
        return '\0';
    }
    const char c = (char)(code - WIDE_OFFSET);
    return (char)(is_structural(c) || is_one_of(c, "()") ? '\0' : c);
}

static void put_wide(Folded *folded, Slice rest, Reach reach) {
    Slice after = rest;
    const uint32_t code = utf8_next(&after);
    const Slice character = {rest.data, rest.length - after.length};
    const char narrow = narrow_form(code);
    if (narrow) {
        put(folded, (Slice){&narrow, 1}, character.length);
        return;
    }
    const char *plain = look_up(FOLDINGS, code);
    if (!plain && reach == REACH_WORD) {
        plain = look_up(CYRILLIC_FOLDINGS, code);
        folded->has_cyrillic |= plain != NULL;
    }
    put(folded, plain ? slice_of(plain) : character, character.length);
}

/* The length of the invisible character that `rest` starts with, or 0. A zero-width space is white
 * space after a square, where it may be all that parts two moves, and nothing in "N|f3". */
static size_t ignored_length(const Folded *folded, Slice rest) {
    const bool after_digit = folded->length && is_digit(folded->text[folded->length - 1]);
    return after_digit && space_length(rest) ? 0 : invisible_length(rest);
}

/* Copies the run of characters that fold to themselves, which is all of most words. Returns whether
 * there is more to fold. */
static bool put_plain(Folded *folded) {
    const Slice source = folded->source;
    size_t length = folded->length;
    uint32_t read = folded->read;
    for (; length < FOLD_LIMIT && read < source.length; length++, read++) {
        const char c = source.data[read];
        if (c <= ' ' || c > '~' || is_structural(c)) {
            break;
        }
        folded->text[length] = c;
        folded->offsets[length] = read;
    }
    folded->length = length;
    folded->read = read;
    return length < FOLD_LIMIT && read < source.length;
}

static void fold(Folded *folded, Reach reach) {
    while (put_plain(folded)) {
        const Slice rest = slice_from(folded->source, folded->read);
        const unsigned char c = (unsigned char)rest.data[0];
        const size_t ignored = c >= 0x80 ? ignored_length(folded, rest) : 0;
        const size_t space = ignored ? 0 : space_length(rest);
        const bool too_far = (space || ignored) && folded->read > PHRASE_REACH;
        if (is_structural((char)c) || too_far || (space && reach == REACH_WORD)) {
            break;
        }
        if (ignored) {
            folded->read += (uint32_t)ignored;
        } else if (space) {
            const bool repeated = folded->length && folded->text[folded->length - 1] == ' ';
            put(folded, (Slice){" ", !repeated}, space);
        } else if (c >= 0x80) {
            put_wide(folded, rest, reach);
        } else {
            put(folded, (Slice){&(char){UNREADABLE}, 1}, 1);
        }
    }
    folded->text[folded->length] = folded->length < FOLD_LIMIT ? '\0' : UNREADABLE;
    folded->text[folded->length + 1] = '\0';
    folded->offsets[folded->length] = folded->read;
}

static void fold_from_start(Folded *folded, Slice source, Reach reach) {
    folded->source = source;
    folded->length = 0;
    folded->read = 0;
    folded->has_cyrillic = false;
    fold(folded, reach);
}

void fold_word(Folded *folded, Slice source) {
    fold_from_start(folded, source, REACH_WORD);
}

void fold_phrase(Folded *folded, Slice source) {
    fold_from_start(folded, source, REACH_PHRASE);
}

void fold_further(Folded *folded) {
    /* A Russian word that is no move gets its own letters back. A number keeps the move that is
     * joined to it. */
    if (folded->has_cyrillic && !is_digit(folded->text[0])) {
        fold_phrase(folded, folded->source);
    } else {
        fold(folded, REACH_PHRASE);
    }
}
