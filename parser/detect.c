/* Tells a table from PGN, and finds a table's separator, from the head of the text. */
#include "parser/parser.h"

#include "parser/epd/epd.h"
#include "parser/pgn/scanner.h"
#include "parser/sheet/cells.h"

enum { HEAD_SIZE = 64 << 10 };

static const char SEPARATORS[] = ",;\t";

/* The right separator is the one that sets the most moves, and then the most cells, apart. */
static size_t separator_score(Slice head, char separator) {
    CellReader reader = {.text = head, .separator = separator};
    size_t score = 0;
    while (reader.at < head.length) {
        const Cell cell = cells_next(&reader);
        const bool has_neighbour = cell.column > 0 || reader.column > 0;
        score += has_neighbour && (cell.kind == CELL_MOVE || cell.kind == CELL_NUMBER) ? 4 : 0;
        score += cell.column == 1;
    }
    return score;
}

/* The separator of the first header row, or NUL. */
static char header_separator(Slice head) {
    while (head.length) {
        const Slice line = text_next_item(&head, '\n');
        for (const char *separator = SEPARATORS; *separator; separator++) {
            if (cells_are_header(line, *separator)) {
                return *separator;
            }
        }
    }
    return '\0';
}

static char find_separator(Slice head) {
    char best = '\0';
    size_t best_score = 0;
    if (cells_declare_separator(head, &best) || (best = header_separator(head))) {
        return best;
    }
    best = SEPARATORS[0];
    for (const char *separator = SEPARATORS; *separator; separator++) {
        const size_t score = separator_score(head, *separator);
        if (score > best_score) {
            best = *separator;
            best_score = score;
        }
    }
    return best;
}

static bool is_single_move(Slice content) {
    const Word word = word_read(content, false);
    Slice rest = text_trim(slice_from(content, word.token.end));
    while (word.token.kind != TOKEN_NUMBER && rest.length && !is_one_of(rest.data[0], "{($")) {
        const Word next = word_read(rest, false);
        if (token_is_ply(&next.token) || next.token.kind == TOKEN_NUMBER) {
            return false;
        }
        rest = text_trim(slice_from(rest, next.token.end));
    }
    return word.token.kind != TOKEN_NUMBER;
}

/* Whether the row's leading cells hold only a number and single moves. */
static bool is_move_row(Slice row, char separator) {
    CellReader reader = {.text = row, .separator = separator};
    Cell cell = cells_next(&reader);
    while (cell.kind == CELL_EMPTY && reader.column) {
        cell = cells_next(&reader);
    }
    if (cell.kind == CELL_NUMBER && reader.column) {
        cell = cells_next(&reader);
    }
    if (!reader.column && cell.column == 0) {
        return false;
    }
    const Cell cells[] = {cell, reader.column ? cells_next(&reader) : (Cell){0}};
    for (size_t i = 0; i < COUNT_OF(cells); i++) {
        const bool bad_move = cells[i].kind == CELL_MOVE &&
                              !is_single_move(text_trim(cell_text(row, &cells[i], false)));
        if (bad_move || cells[i].kind == CELL_TEXT || cells[i].kind == CELL_NUMBER) {
            return false;
        }
    }
    return cells[0].kind == CELL_MOVE || cells[1].kind == CELL_MOVE;
}

/* Whether a line that is no row of moves starts with a tag, a comment or a move. */
static bool is_pgn_line(Slice line) {
    line = text_trim(line);
    if (slice_starts_with(line, "[")) { /* a table's "[Name]" has no space or quote in it */
        return text_find(line, ' ', '"', '"') < text_find_char(line, ']');
    }
    Word word = {0};
    while (line.length && (word = word_read(line, false)).token.kind == TOKEN_NUMBER) {
        line = text_trim(slice_from(line, word.token.end));
    }
    return slice_starts_with(line, "{") ||
           (line.length && word.token.kind == TOKEN_MOVE && word.token.to < FILE_ONLY);
}

static Format format_of_line(Slice line) {
    for (const char *separator = SEPARATORS; *separator; separator++) {
        if (line.length && !is_one_of(line.data[0], "[{%") && !slice_starts_with(line, "; ") &&
            (is_move_row(line, *separator) || cells_are_header(line, *separator))) {
            return FORMAT_TABLE;
        }
    }
    return is_pgn_line(line) ? FORMAT_PGN : FORMAT_DETECT;
}

/* The first line that can only be PGN or a table decides. Positions count only where there is no
 * such line, because a game may be posted below its diagram's FEN. */
static Format format_of_text(Slice head) {
    bool has_position = false;
    while (head.length) {
        const Slice line = text_next_item(&head, '\n');
        if (epd_starts_with_position(line)) {
            has_position = true;
            continue;
        }
        const Format format = format_of_line(line);
        if (format != FORMAT_DETECT) {
            return format;
        }
    }
    return has_position ? FORMAT_EPD : FORMAT_PGN;
}

bool parser_detect(ParseState *state, Slice head, bool last) {
    const bool whole = last || head.length >= HEAD_SIZE;
    head.length = head.length < HEAD_SIZE ? head.length : HEAD_SIZE;
    char declared = '\0';
    if (!whole && state->format != FORMAT_PGN) {
        return false;
    }
    if (state->format == FORMAT_DETECT && cells_declare_separator(head, &declared)) {
        state->format = FORMAT_TABLE;
    }
    if (state->format == FORMAT_DETECT) {
        state->format = format_of_text(head);
    }
    if (state->format == FORMAT_TABLE) {
        state->separator = find_separator(head);
    }
    return true;
}
