/* The name of a board is sought among the last words, and the word before it tells which board of
 * the move it is. */
#include "parser/record/board_prose.h"

#include "parser/record/word.h"
#include "parser/text/text.h"

/* Removes the last word from `text`, and returns it. */
static Slice take_last_word(Slice *text) {
    *text = text_trim(*text);
    const size_t length = text->length;
    while (text->length &&
           !space_length(slice_from((Slice){text->data, length}, text->length - 1))) {
        text->length--;
    }
    return text_trim((Slice){text->data + text->length, length - text->length});
}

BoardProse board_prose_read(Slice text) {
    enum { MOST_WORDS = 3 };
    Slice before = text;
    for (int words = 0; words < MOST_WORDS; words++) {
        const size_t name_at = (size_t)(take_last_word(&before).data - text.data);
        const Spelling *const board = word_lookup(BOARD_NAMES, slice_from(text, name_at));
        if (!board) {
            continue;
        }
        const Slice preposition = take_last_word(&before);
        const bool leaves = slice_is_nocase(preposition, "on") && !text_trim(before).length;
        if (leaves || slice_is_nocase(preposition, "to") || slice_is_nocase(preposition, "onto")) {
            return (BoardProse){(board->meaning == 0) == leaves ? SAYS_FROM_A : SAYS_FROM_B, leaves,
                                name_at};
        }
    }
    return (BoardProse){0};
}
