/* Tells PGN, tables and positions apart, and finds a table's separator, from the head of the text.
 * The head has a fixed size, so the answer does not depend on how the text arrives. */
#include "parser/parser.h"

#include "parser/epd.h"
#include "parser/sheet/cells.h"
#include "parser/sheet/sheet.h"

enum { HEAD_SIZE = 64 << 10 };

static const char SEPARATORS[] = ",;\t";

/* The right separator is the one that sets the most moves, and then the most cells, apart. */
static size_t separator_score(Slice head, char separator) {
    enum { WEIGHT_OF_A_MOVE = 4 };
    CellReader reader = {.text = head, .separator = separator};
    size_t score = 0;
    while (reader.at < head.length) {
        const Cell cell = cells_next(&reader);
        const bool has_neighbour = cell.column > 0 || reader.column > 0;
        if (has_neighbour && (cell.kind == CELL_MOVE || cell.kind == CELL_NUMBER)) {
            score += WEIGHT_OF_A_MOVE;
        }
        score += cell.column == 1;
    }
    return score;
}

/* The separator of the first header row, or NUL. */
static char header_separator(Slice head) {
    /* The header that `convert` writes counts first, whatever the values above it hold. */
    for (Slice rest = head; rest.length;) {
        if (slice_starts_with(text_next_item(&rest, '\n'), "No,White,Black")) {
            return ',';
        }
    }
    while (head.length) {
        const Slice line = text_next_item(&head, '\n');
        for (const char *separator = SEPARATORS; *separator; separator++) {
            if (sheet_line_is_header(line, *separator)) {
                return *separator;
            }
        }
    }
    return '\0';
}

static char best_separator(Slice head) {
    char best = SEPARATORS[0];
    size_t best_score = 0;
    for (const char *separator = SEPARATORS; *separator; separator++) {
        const size_t score = separator_score(head, *separator);
        if (score > best_score) {
            best = *separator;
            best_score = score;
        }
    }
    return best;
}

static char find_separator(Slice head) {
    char separator = '\0';
    if (!cells_declare_separator(head, &separator)) {
        separator = header_separator(head);
    }
    if (!separator) {
        separator = best_separator(head);
    }
    return separator;
}

/* "e4, d5, Be2, dxe4" is a list of moves in prose. A spreadsheet puts no space after a comma. */
static bool is_list_in_prose(Slice line) {
    size_t moves = 0;
    for (bool first = true; line.length; first = false) {
        const Slice item = text_next_item(&line, ',');
        const CellKind kind = cell_classify(item);
        if (first ? kind != CELL_MOVE : !slice_starts_with(item, " ")) {
            return false;
        }
        moves += kind == CELL_MOVE;
    }
    return moves > 2;
}

/* The next cell of the row that is no board or clock time; an empty one at the end of the row. */
static Cell next_cell_of_play(CellReader *reader) {
    while (reader->column) {
        const Cell cell = cells_next(reader);
        const Slice text = cell_trimmed_text(reader->text, &cell);
        if (!cell_board(text) && !cell_is_clock(text)) {
            return cell;
        }
    }
    return (Cell){.kind = CELL_EMPTY};
}

/* Whether the row's leading cells hold only a number and single moves: ",12,Nf3,Nf6". */
static bool is_move_row(Slice row, char separator) {
    CellReader reader = {.text = row, .separator = separator};
    Cell white = cells_next(&reader);
    if (!reader.column) {
        return false;
    }
    while (white.kind == CELL_EMPTY && reader.column) {
        white = cells_next(&reader);
    }
    if (white.kind == CELL_NUMBER && reader.column) {
        white = cells_next(&reader);
    }
    const Cell cells[] = {white, next_cell_of_play(&reader)};
    for (size_t i = 0; i < COUNT_OF(cells); i++) {
        const CellKind kind = cells[i].kind;
        if (kind == CELL_TEXT || kind == CELL_NUMBER ||
            (kind == CELL_MOVE && !cell_is_single_move(cell_trimmed_text(row, &cells[i])))) {
            return false;
        }
    }
    return cells[0].kind == CELL_MOVE || cells[1].kind == CELL_MOVE;
}

static bool is_table_line(Slice line) {
    if (!line.length || is_one_of(line.data[0], "[{%>") || slice_starts_with(line, "; ") ||
        is_list_in_prose(line)) {
        return false;
    }
    for (const char *separator = SEPARATORS; *separator; separator++) {
        if (is_move_row(line, *separator) || sheet_line_is_header(line, *separator)) {
            return true;
        }
    }
    return false;
}

/* Whether a line that is no row of moves starts with a tag, a comment or a move. */
static bool is_pgn_line(Slice line) {
    line = text_trim(line);
    while (slice_starts_with(line, ">")) { /* quoted mail */
        line = text_trim(slice_from(line, 1));
    }
    if (slice_starts_with(line, "[")) { /* a table's "[Name]" has no space or quote in it */
        return text_find(line, ' ', '"', '"') < text_find_char(line, ']');
    }
    while (line.length && line.data[0] != '{') {
        const Word word = word_read(line, false);
        if (word.token.kind != TOKEN_NUMBER) {
            return word_is_surely_move(&word);
        }
        line = text_trim(slice_from(line, word.token.end));
    }
    return line.length > 0;
}

/* The first line that can only be PGN or a table decides. Positions count only where there is no
 * such line, because a game may be posted below its diagram's FEN. */
static Format format_of_text(Slice head) {
    bool has_position = false;
    char declared = '\0';
    if (cells_declare_separator(head, &declared)) {
        return FORMAT_TABLE;
    }
    while (head.length) {
        const Slice line = text_next_item(&head, '\n');
        if (epd_starts_with_position(line)) {
            has_position = true;
        } else if (is_table_line(line)) {
            return FORMAT_TABLE;
        } else if (is_pgn_line(line)) {
            return FORMAT_PGN;
        }
    }
    return has_position ? FORMAT_EPD : FORMAT_PGN;
}

bool parser_detect(ParseState *state, Slice head, bool last) {
    const bool needs_head = state->format == FORMAT_DETECT || state->format == FORMAT_TABLE;
    if (needs_head && !last && head.length < HEAD_SIZE) {
        return false;
    }
    if (head.length > HEAD_SIZE) {
        head.length = HEAD_SIZE;
    }
    if (state->format == FORMAT_DETECT) {
        state->format = format_of_text(head);
    }
    if (state->format == FORMAT_TABLE) {
        state->separator = find_separator(head);
    }
    return true;
}
