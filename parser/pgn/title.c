/* Finds how far a line would reach if it were a title. Whether it is one, lines.c says. */
#include "parser/pgn/lines.h"
#include "parser/pgn/tag.h"
#include "parser/record/resemblance.h"

/* Prose ends with its line, at a comment, or at a tag, as in: Game one [White "Ada"]. */
static uint32_t prose_end(Scanner *scanner, uint32_t start, uint32_t limit) {
    const uint32_t end =
        start + 1 + (uint32_t)text_find(scanner_slice(scanner, start + 1, limit), '\n', '{', '[');
    Tag tag;
    if (end < limit && scanner->text[end] == '[' &&
        (!tag_read(scanner, end, &tag) || tag.flags & TAG_DOUBTFUL)) {
        return end + (uint32_t)text_find(scanner_slice(scanner, end, limit), '\n', '{', '{');
    }
    return end;
}

/* The prose of "The game went 1. e4 d5", or all the text if no game starts inside it. */
static Slice before_first_move(Slice text, bool black_may_start) {
    enum { MOST_MOVES_MENTIONED = 2 };
    Slice rest = text;
    if (slice_is_nocase(label_name(text), "Opening")) {
        return text; /* its moves are its value */
    }
    size_t prose = 0;
    size_t moves = 0;
    for (LooseWord word = loose_word_next(&rest); word.shape && moves <= MOST_MOVES_MENTIONED;
         word = loose_word_next(&rest)) {
        prose += word.shape == SHAPE_PROSE;
        moves += word.shape == SHAPE_MOVE;
        if (word.shape != SHAPE_NUMBER || word.value != 1 || !prose ||
            (number_is_blacks(word.text) && !black_may_start)) {
            continue;
        }
        /* "Round 1. A1 group" goes on as prose. */
        Slice ahead = rest;
        const Shape next = loose_word_next(&ahead).shape;
        if (next == SHAPE_MOVE ||
            (next == SHAPE_NEAR_MOVE && loose_word_next(&ahead).shape != SHAPE_PROSE)) {
            return (Slice){text.data, (size_t)(word.text.data - text.data)};
        }
    }
    return text;
}

Slice title_at(Scanner *scanner, uint32_t start, uint32_t limit) {
    const uint32_t end = prose_end(scanner, start, limit);
    scanner->starved |= end == scanner->end;
    const Slice text = text_trim(
        before_first_move(scanner_slice(scanner, start, end), scanner->record.known_tags[TAG_FEN]));
    /* The fence of "Here it is: [pgn]" is left out. */
    for (size_t length = sizeof "```plaintext" - 1; length > 0; length--) {
        if (length < text.length &&
            margin_fence_length(slice_from(text, text.length - length)) == length) {
            return text_trim((Slice){text.data, text.length - length});
        }
    }
    return text;
}
