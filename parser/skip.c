/* Finds the end of a game that broke a limit, in constant memory. It knows just enough PGN for
 * that: comments, parentheses, standard results and the start of a tag. A position ends with its
 * line, and a sheet where the head of another starts. */
#include "parser/skip.h"

#include "parser/parts.h"
#include "parser/pgn/tag.h"
#include "parser/sheet/sheet.h"

enum { LOOK_AHEAD = 512 };

/* Whether a tag starts here. It looks only as far ahead as there is always text, so that the answer
 * does not depend on where the text was cut. */
static bool near_tag(Scanner *scanner, bool whole_line) {
    const uint32_t end = scanner->end;
    Tag tag;
    scanner->end = end - scanner->at > LOOK_AHEAD ? scanner->at + LOOK_AHEAD : end;
    const bool found = whole_line
                           ? tag_line_at(scanner, scanner->at)
                           : tag_read(scanner, scanner->at, &tag) && !(tag.flags & TAG_DOUBTFUL);
    scanner->end = end;
    return found;
}

/* The length of the standard result after the white space here, with that white space; or 0. */
static uint32_t result_length(const Scanner *scanner) {
    const Slice rest = scanner_rest(scanner, scanner->at + 1);
    for (Outcome outcome = OUTCOME_OPEN;
         outcome <= OUTCOME_DRAW && rest.length && is_one_of(rest.data[0], "*01"); outcome++) {
        const size_t length = strlen(outcome_text(outcome));
        if (slice_starts_with(rest, outcome_text(outcome)) &&
            (rest.length == length || space_length(slice_from(rest, length)))) {
            return (uint32_t)length + 1;
        }
    }
    return 0;
}

static void step_in_text(Scanner *scanner, ParseState *state) {
    const char c = scanner->text[scanner->at];
    const uint32_t result = c == ' ' || c == '\n' ? result_length(scanner) : 0;
    if (result && (!state->skip_depth ||
                   slice_starts_with(scanner_rest(scanner, scanner->at + result), "\n\n"))) {
        scanner->at += result;
        state->skip = SKIP_NOTHING;
        return;
    }
    if (c == '[' && state->skip_in_moves && near_tag(scanner, false)) {
        state->skip = SKIP_NOTHING;
        return;
    }
    if (c == '{') {
        state->skip = SKIP_COMMENT;
    } else if (c == ';' || (c == '[' && !state->skip_in_moves)) {
        state->skip = SKIP_LINE;
    } else if (c != ' ' && c != '\n') {
        state->skip_in_moves = true;
        state->skip_depth += c == '(';
        state->skip_depth -= c == ')' && state->skip_depth;
    }
    scanner->at++;
}

static void step_in_comment(Scanner *scanner, ParseState *state, uint32_t stop) {
    scanner->at += (uint32_t)text_find(scanner_slice(scanner, scanner->at, stop), '}', '\n', '\n');
    if (scanner->at < stop && scanner->text[scanner->at++] == '}') {
        state->skip = SKIP_TEXT;
    } else if (scanner->at > 0 && scanner->text[scanner->at - 1] == '\n' &&
               near_tag(scanner, true)) {
        state->skip = SKIP_NOTHING;
    }
}

static void step_in_line(Scanner *scanner, ParseState *state, uint32_t stop) {
    scanner->at += (uint32_t)text_find_char(scanner_slice(scanner, scanner->at, stop), '\n');
    if (scanner->at < stop) {
        state->skip = SKIP_TEXT;
    }
}

/* In a table, the next game starts at a header or a field that follows other rows. */
static void step_in_table(Scanner *scanner, ParseState *state) {
    Slice row = scanner_rest(scanner, ++scanner->at);
    if (row.length > LOOK_AHEAD) {
        row.length = LOOK_AHEAD;
    }
    row.length = text_find_char(row, '\n');
    const bool starts_game = sheet_line_starts_game(row, state->separator);
    state->skip = starts_game && state->skip_in_moves ? SKIP_NOTHING : SKIP_LINE;
    state->skip_in_moves |= !starts_game;
}

static void step_in_parts(Scanner *scanner, ParseState *state) {
    if (scanner->text[scanner->at++] == PART_END &&
        scanner_peek(scanner, scanner->at) == PART_GAME_END) {
        state->skip = SKIP_NOTHING;
    }
}

void skip_game(Scanner *scanner, ParseState *state, bool last) {
    const uint32_t margin = last ? 0 : LOOK_AHEAD + 1;
    const uint32_t stop = scanner->end > margin ? scanner->end - margin : 0;
    while (state->skip != SKIP_NOTHING && scanner->at < stop) {
        if (state->format == FORMAT_PARTS) {
            step_in_parts(scanner, state);
        } else if (state->skip == SKIP_COMMENT) {
            step_in_comment(scanner, state, stop);
        } else if (state->skip == SKIP_LINE) {
            step_in_line(scanner, state, stop);
        } else if (state->format == FORMAT_TABLE) {
            step_in_table(scanner, state);
        } else if (state->format == FORMAT_EPD) {
            state->skip = SKIP_NOTHING;
        } else {
            step_in_text(scanner, state);
        }
    }
}
