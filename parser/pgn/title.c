/* Tells a line of prose above a game from its first line of moves. */
#include "parser/pgn/scanner.h"

typedef struct {
    bool move; /* with a square in it, or castling */
    uint32_t words;
    uint32_t junk;
    uint32_t numbers;
    uint32_t results;
    uint32_t vague_plies; /* gaps, and captures like "de" that may be ordinary words */
} Census;

static Census take_census(Slice line) {
    Census census = {0};
    for (line = text_trim(line); line.length && !census.move;) {
        const Word word = word_read(line, false);
        const Token *const token = &word.token;
        const bool sure = token->kind == TOKEN_MOVE && token->to < FILE_ONLY;
        const bool miswritten = census.words == 0 && token->kind == TOKEN_JUNK &&
                                word_resembles_move((Slice){line.data, token->end});
        size_t length = token->end;
        if (is_one_of(line.data[0], "($")) {
            length = 1;
        } else {
            census.move = sure || miswritten;
            census.junk += token->kind == TOKEN_JUNK;
            census.numbers += token->kind == TOKEN_NUMBER;
            census.results += token->kind == TOKEN_RESULT;
            census.vague_plies += token->kind == TOKEN_GAP || token->kind == TOKEN_MOVE;
            census.words++;
        }
        do {
            line = slice_from(line, length);
            length = space_length(line);
        } while (length);
    }
    return census;
}

static bool starts_with_first_number(Scanner *scanner, uint32_t at, TitlePlace place) {
    uint32_t end = at;
    while (is_digit(scanner_peek(scanner, end))) {
        end++;
    }
    const bool any_number = place == TITLE_BELOW_TAGS && scanner->record.known_tags[TAG_FEN];
    const bool first = any_number ? end > at : end == at + 1 && scanner->text[at] == '1';
    return first && is_one_of(scanner_peek(scanner, end), ".)");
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
    const bool is_last = !scanner_skip_space(scanner);
    scanner->at = at;
    return is_last && place == TITLE_ABOVE_GAME;
}

uint32_t title_end(Scanner *scanner, uint32_t at, TitlePlace place) {
    if (starts_with_first_number(scanner, at, place) ||
        (scanner->text[at] == '$' && place == TITLE_BELOW_TAGS)) {
        return at;
    }
    /* A move nearly always comes first, and then a very long line need not be measured. */
    const Word first = word_read(scanner_rest(scanner, at), false);
    scanner->starved |= first.saw_end;
    if (first.token.kind == TOKEN_MOVE && first.token.to < FILE_ONLY) {
        return at;
    }
    const uint32_t end = at + (uint32_t)text_find(scanner_rest(scanner, at), '\n', '{', '{');
    const bool comment_follows = scanner_peek(scanner, end) == '{';
    const Slice line = text_trim(scanner_slice(scanner, at, end));
    const Census census = take_census(line);
    bool title = false;
    if (census.junk || census.move) {
        title = !census.move;
    } else if (census.numbers && census.numbers == census.words) {
        title = !comment_follows && !slice_is(line, "1");
    } else if (place != TITLE_BELOW_TAGS) {
        title = census.words && !census.vague_plies && !is_bare_game(scanner, line, end, place);
    }
    return title ? at + (uint32_t)line.length : at;
}
