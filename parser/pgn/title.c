/* Tells a line of prose above or below a game from a line of moves. A title is a fallback, so a
 * line that looks like part of a game is handed on to be read as moves or as a tag. If it only may
 * be one, it is kept as a title, and the judge warns of it. */
#include "parser/pgn/scanner.h"
#include "parser/record/resemblance.h"

/* The words of a line, by kind. */
typedef struct {
    uint32_t words;
    uint32_t junk;
    uint32_t numbers;
    uint32_t plies; /* gaps, and "de" and "A1", which may be ordinary words */
} WordCount;

static WordCount count_words(Slice line) {
    WordCount count = {0};
    while (line.length && !count.junk) {
        size_t length = is_one_of(line.data[0], "($") ? 1 : space_length(line);
        if (!length) {
            const Token token = word_read(line, false).token;
            length = token.end;
            count.junk += token.kind == TOKEN_JUNK;
            count.numbers += token.kind == TOKEN_NUMBER;
            count.plies += token.kind == TOKEN_GAP || token.kind == TOKEN_MOVE;
            count.words++;
        }
        line = slice_from(line, length);
    }
    return count;
}

/* "1." or "1)" starts the moves, and after a FEN so does any number. */
static bool starts_with_first_number(Scanner *scanner, uint32_t at, TitlePlace place) {
    uint64_t number = 0;
    const size_t digits = slice_read_number(scanner_rest(scanner, at), &number);
    const bool any_number = place == TITLE_BELOW_TAGS && scanner->record.known_tags[TAG_FEN];
    const bool first = any_number ? digits > 0 : digits == 1 && number == 1;
    return is_one_of(scanner_peek(scanner, at + (uint32_t)digits), ".)") && first;
}

/* Without tags, a result makes a game only in its standard form, or where it is all there is. */
static bool is_bare_game(Scanner *scanner, Slice line, uint32_t end, TitlePlace place) {
    bool forfeit = false;
    const Outcome outcome = word_outcome(line, &forfeit);
    if (outcome == OUTCOME_ABSENT) {
        return false;
    }
    if (slice_is(line, outcome_text(outcome))) {
        return true;
    }
    const uint32_t at = scanner->at;
    scanner->at = end;
    const bool is_last = !layout_skip(scanner);
    scanner->at = at;
    return is_last && place == TITLE_ABOVE_GAME;
}

/* Leaves out the fence of "Here it is: [pgn]". */
static Slice without_last_fence(Slice text) {
    text = text_trim(text);
    for (size_t length = sizeof "```plaintext" - 1; length > 0; length--) {
        if (length < text.length && is_one_of(text.data[text.length - length], "[`~") &&
            layout_fence_length(slice_from(text, text.length - length)) == length) {
            return text_trim((Slice){text.data, text.length - length});
        }
    }
    return text;
}

/* The prose of "The game went 1. e4 d5", or the whole line if no game starts inside it. */
static Slice prose_before_first_move(Slice line, bool has_fen) {
    enum { MOST_MOVES_MENTIONED = 2 };
    Slice rest = line;
    size_t prose = 0;
    size_t moves = 0;
    for (LooseWord word = loose_word_next(&rest); word.shape && moves <= MOST_MOVES_MENTIONED;
         word = loose_word_next(&rest)) {
        prose += word.shape == SHAPE_PROSE;
        moves += word.shape == SHAPE_MOVE;
        /* Only after a FEN tag can Black start. */
        const bool for_black = !has_fen && slice_ends_with_nocase(word.text, "..");
        if (word.shape != SHAPE_NUMBER || word.value != 1 || !prose || for_black) {
            continue;
        }
        /* "Round 1. A1 group" goes on as prose. */
        Slice ahead = rest;
        const Shape next = loose_word_next(&ahead).shape;
        if (next == SHAPE_MOVE ||
            (next == SHAPE_NEAR_MOVE && loose_word_next(&ahead).shape != SHAPE_PROSE)) {
            return (Slice){line.data, (size_t)(word.text.data - line.data)};
        }
    }
    return line;
}

/* Examples: "I should have played Nf3 Nc6", and "Better 2. Nf3", where no game can start. */
static bool is_sentence_about_moves(Slice line) {
    enum { LONGER_THAN_A_SLIP = 4, WORDS_OF_A_SENTENCE = 3 };
    if (slice_starts_with(line, "Clock started on ")) { /* SchemingMind's game goes on after it */
        return false;
    }
    size_t words = 0;
    bool has_real_word = false;
    LooseWord word = loose_word_next(&line);
    for (; word.shape == SHAPE_PROSE || word.shape == SHAPE_SIGN; word = loose_word_next(&line)) {
        words++;
        has_real_word |= word.text.length >= LONGER_THAN_A_SLIP;
    }
    const bool numbered = word.shape == SHAPE_NUMBER;
    size_t moves = 0;
    for (; word.shape; word = loose_word_next(&line)) {
        moves += shape_is_ply(word.shape);
    }
    return has_real_word && (numbered || (words >= WORDS_OF_A_SENTENCE && words > moves));
}

/* Of a line that looks like moves. "Groups A1 B2" is too doubtful to be an error. */
static bool is_surely_moves(Slice line, TitlePlace place) {
    if (place != TITLE_BELOW_TAGS && is_sentence_about_moves(line)) {
        return false;
    }
    LooseWord word = loose_word_next(&line);
    if (word.shape != SHAPE_PROSE) {
        return true;
    }
    while (word.shape && word.shape != SHAPE_MOVE) {
        word = loose_word_next(&line);
    }
    return word.shape == SHAPE_MOVE;
}

/* Of a line that does not look like moves, but could be a number or a result on its own. */
static bool is_title(Scanner *scanner, Slice line, uint32_t end, TitlePlace place) {
    const WordCount count = count_words(line);
    if (count.junk) {
        return true;
    }
    if (count.numbers && count.numbers == count.words) {
        return scanner_peek(scanner, end) != '{' && !slice_is(line, "1");
    }
    if (place == TITLE_BELOW_GAME && slice_is(line, "--")) { /* above the signature of a mail */
        return true;
    }
    return place != TITLE_BELOW_TAGS && count.words && !count.plies &&
           !is_bare_game(scanner, line, end, place);
}

/* A title ends with its line, at a comment, or at a tag, as in: Game one [White "Ada"]. */
static uint32_t line_end(Scanner *scanner, uint32_t at) {
    uint32_t end = at + 1 + (uint32_t)text_find(scanner_rest(scanner, at + 1), '\n', '{', '[');
    Tag tag;
    if (scanner_peek(scanner, end) == '[' &&
        !(tag_read(scanner, end, &tag) && scanner->text[tag.end - 2] == '"')) {
        end += (uint32_t)text_find(scanner_rest(scanner, end), '\n', '{', '{');
    }
    scanner->starved |= end == scanner->end;
    return end;
}

Title title_peek(Scanner *scanner, TitlePlace place) {
    const uint32_t at = scanner->at;
    const Title none = {at, false};
    if (starts_with_first_number(scanner, at, place) ||
        (scanner->text[at] == '$' && place == TITLE_BELOW_TAGS)) {
        return none;
    }
    /* A move nearly always comes first, and then a very long line need not be measured. */
    const Word first = scanner_peek_word(scanner);
    if (first.token.kind == TOKEN_MOVE && first.token.to < FILE_ONLY && !first.capital_file) {
        return none;
    }
    const uint32_t end = line_end(scanner, at);
    const bool has_fen = scanner->record.known_tags[TAG_FEN] != 0;
    const Slice line =
        without_last_fence(prose_before_first_move(scanner_slice(scanner, at, end), has_fen));
    const Title title = {at + (uint32_t)line.length, false};
    switch (resemblance_of(line)) {
    case RESEMBLES_TAG: return (Title){title.end, true};
    case RESEMBLES_MOVES: return is_surely_moves(line, place) ? none : title;
    default: return is_title(scanner, line, end, place) ? title : none;
    }
}
