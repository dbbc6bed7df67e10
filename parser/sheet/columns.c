/* The columns of a score sheet: which hold numbers, moves and comments. */
#include "parser/sheet/columns.h"

enum { MAX_GROUPS = 64 };
#define NO_COLUMN UINT32_MAX

/* One run of "number, White's move, Black's move". It owns the columns up to the next. */
typedef struct {
    uint32_t number;
    uint32_t moves[2];
    uint32_t end;
} Group;

typedef struct {
    const Sheet *sheet;
    Group groups[MAX_GROUPS];
    uint32_t group_count;
    uint32_t last_group; /* where the last move is: only empty cells before it are gaps */
    const Row *last_row;
    uint32_t last_side;
    bool skips_first_cell; /* Black moves first */
} Layout;

static const Cell *cell_in(const Sheet *sheet, const Row *row, uint32_t column) {
    uint32_t low = 0;
    uint32_t high = row->cell_count;
    while (low < high) {
        const uint32_t middle = (low + high) / 2;
        if (row_cell(sheet, row, middle)->column < column) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < row->cell_count && row_cell(sheet, row, low)->column == column
               ? row_cell(sheet, row, low)
               : NULL;
}

static CellKind kind_in(const Sheet *sheet, const Row *row, uint32_t column) {
    const Cell *const cell = cell_in(sheet, row, column);
    return cell ? (CellKind)cell->kind : CELL_EMPTY;
}

static Slice heading_of(const Sheet *sheet, uint32_t column) {
    const Cell *const cell = cell_in(sheet, &sheet->header, column);
    return cell ? sheet_text(sheet, cell) : slice_of("");
}

bool sheet_is_comment_column(const Sheet *sheet, uint32_t column) {
    return slice_contains_nocase(heading_of(sheet, column), "comment");
}

/* A header may put a column, of clock times for one, between the two players. */
static Group make_group(const Sheet *sheet, uint32_t number, uint32_t white) {
    Group group = {number, {white, white + 1}, NO_COLUMN};
    const Row *const first = &sheet->rows.items[0];
    for (uint32_t black = white + 2;
         black <= white + 3 && cell_heading(heading_of(sheet, white)) == 0; black++) {
        if (cell_heading(heading_of(sheet, black)) == 1 &&
            cell_heading(heading_of(sheet, white + 1)) != 1 &&
            kind_in(sheet, first, white + 1) != CELL_MOVE) {
            group.moves[1] = black;
        }
    }
    return group;
}

static uint32_t column_headed(const Sheet *sheet, int side) {
    enum { CELLS_SEARCHED = 32 };
    for (uint32_t i = 0; i < sheet->header.cell_count && i < CELLS_SEARCHED; i++) {
        const Cell *const cell = row_cell(sheet, &sheet->header, i);
        if (cell_heading(sheet_text(sheet, cell)) == side) {
            return cell->column;
        }
    }
    return NO_COLUMN;
}

void sheet_set_header(Sheet *sheet, Row header) {
    sheet->header = header;
    sheet->white_column = column_headed(sheet, 0);
    sheet->black_column = column_headed(sheet, 1);
}

bool sheet_has_headed_move(const Sheet *sheet, const Row *row) {
    return kind_in(sheet, row, sheet->white_column) == CELL_MOVE;
}

/* The columns in whatever order the header names them, if the first row bears it out. */
static bool group_from_header(const Sheet *sheet, Group *group) {
    const Row *const first = &sheet->rows.items[0];
    const uint32_t white = sheet->white_column;
    const uint32_t black = sheet->black_column;
    const uint32_t left = (white < black ? white : black) - 1;
    if (black == NO_COLUMN || !sheet_has_headed_move(sheet, first) ||
        kind_in(sheet, first, left) == CELL_MOVE) {
        return false;
    }
    const uint32_t number =
        kind_in(sheet, first, left) != CELL_NUMBER && black < white ? white + 1 : left;
    *group = (Group){kind_in(sheet, first, number) == CELL_NUMBER ? number : NO_COLUMN,
                     {white, black},
                     NO_COLUMN};
    return true;
}

static Group first_group(const Sheet *sheet) {
    Group headed;
    if (group_from_header(sheet, &headed)) {
        return headed;
    }
    const Cell *leftmost = row_cell(sheet, &sheet->rows.items[0], 0);
    for (size_t i = 1; i < sheet->rows.count; i++) {
        const Cell *const cell = row_cell(sheet, &sheet->rows.items[i], 0);
        if ((cell->kind == CELL_NUMBER || cell->kind == CELL_MOVE) &&
            cell->column < leftmost->column) {
            leftmost = cell;
        }
    }
    if (leftmost->kind == CELL_NUMBER ||
        (leftmost->kind == CELL_TEXT &&
         kind_in(sheet, &sheet->rows.items[0], leftmost->column + 2) == CELL_MOVE)) {
        return make_group(sheet, leftmost->column, leftmost->column + 1);
    }
    const bool under_black =
        leftmost->column && cell_heading(heading_of(sheet, leftmost->column)) == 1;
    return make_group(sheet, NO_COLUMN, leftmost->column - under_black);
}

/* A further group shows in the first rows as a number with a move or a result beside it. */
static uint32_t next_number_column(const Sheet *sheet, uint32_t after) {
    enum { ROWS_SEARCHED = 4 };
    uint32_t best = NO_COLUMN;
    for (size_t r = 0; r < sheet->rows.count && r < ROWS_SEARCHED; r++) {
        const Row *const row = &sheet->rows.items[r];
        for (uint32_t i = 0; i < row->cell_count && row_cell(sheet, row, i)->column < best; i++) {
            const Cell *const cell = row_cell(sheet, row, i);
            if (cell->column <= after || cell->kind != CELL_NUMBER ||
                sheet_is_comment_column(sheet, cell->column)) {
                continue;
            }
            const CellKind white = kind_in(sheet, row, cell->column + 1);
            const CellKind black = kind_in(sheet, row, cell->column + 2);
            const bool moves = white == CELL_MOVE || white == CELL_MISWRITTEN ||
                               white == CELL_RESULT || (white != CELL_NUMBER && black == CELL_MOVE);
            /* Printed numbers go on beyond the end of the game. */
            const bool printed =
                white == CELL_EMPTY && cell_heading(heading_of(sheet, cell->column + 1)) == 0;
            best = moves || printed ? cell->column : best;
        }
    }
    return best;
}

static void find_groups(Layout *layout) {
    layout->groups[layout->group_count++] = first_group(layout->sheet);
    while (layout->group_count < MAX_GROUPS) {
        Group *const previous = &layout->groups[layout->group_count - 1];
        const bool reversed = previous->moves[1] < previous->moves[0];
        previous->end =
            reversed ? NO_COLUMN : next_number_column(layout->sheet, previous->moves[1]);
        if (previous->end == NO_COLUMN) {
            break;
        }
        layout->groups[layout->group_count++] =
            make_group(layout->sheet, previous->end, previous->end + 1);
    }
}

static void find_last_move(Layout *layout) {
    const Sheet *const sheet = layout->sheet;
    for (uint32_t g = 0; g < layout->group_count; g++) {
        for (const Row *row = sheet->rows.items; row < sheet->rows.items + sheet->rows.count;
             row++) {
            for (uint32_t side = 0; side < 2 && row->kind == ROW_MOVES; side++) {
                const CellKind kind = kind_in(sheet, row, layout->groups[g].moves[side]);
                if (kind == CELL_MOVE || kind == CELL_MISWRITTEN) {
                    layout->last_group = g;
                    layout->last_row = row;
                    layout->last_side = side;
                }
            }
        }
    }
}

static bool is_before_last_move(const Layout *layout, const Group *group, const Row *row,
                                uint32_t side) {
    const Group *const last = &layout->groups[layout->last_group];
    if (!layout->last_row || group != last) {
        return layout->last_row && group < last;
    }
    return row != layout->last_row ? row < layout->last_row : side < layout->last_side;
}

static void push_empty_gap(const Layout *layout, const Row *row, uint32_t column) {
    Scanner *const scanner = layout->sheet->scanner;
    CellReader reader = {.text = scanner_slice(scanner, 0, row->end),
                         .separator = layout->sheet->separator,
                         .at = row->start};
    Cell cell = cells_next(&reader);
    while (cell.column < column && reader.column) {
        cell = cells_next(&reader);
    }
    scanner->at = cell.column == column ? cell.start : cell.end;
    scanner_count_ply(scanner, scanner->at);
    scanner_push(scanner, scanner->at, (Token){.kind = TOKEN_GAP});
}

/* A cell is a small piece of movetext. Returns whether it held a ply. */
static bool read_move_cell(const Layout *layout, const Cell *cell) {
    Scanner *const scanner = layout->sheet->scanner;
    const Slice text = sheet_text(layout->sheet, cell);
    const uint32_t end = scanner->end;
    const uint32_t plies = scanner->plies;
    const bool starved = scanner->starved;
    scanner->at = scanner->cell_start = (uint32_t)(text.data - scanner->text);
    scanner->end = scanner->at + (uint32_t)text.length;
    scanner->token_flags = cell->quoted ? TOKEN_QUOTED : 0;
    while (!scanner_stopped(scanner) && scanner_skip_space(scanner)) {
        movetext_read_item(scanner);
    }
    movetext_close_variations(scanner);
    scanner->token_flags = 0;
    scanner->end = end;
    scanner->starved = starved;
    return scanner->plies > plies;
}

static void push_number(const Sheet *sheet, const Cell *cell) {
    const Slice text = sheet_text(sheet, cell);
    const uint32_t start = (uint32_t)(text.data - sheet->scanner->text);
    Token number = {.kind = TOKEN_NUMBER};
    for (size_t i = 0; i < text.length && is_digit(text.data[i]); i++) {
        number.value = number.value * 10 + (uint32_t)(text.data[i] - '0');
    }
    sheet->scanner->at = start + (uint32_t)text.length;
    scanner_push(sheet->scanner, start, number);
}

static bool belongs_to_play(const Cell *cell) {
    return cell->kind == CELL_RESULT || cell->kind == CELL_MOVE;
}

/* A comment is about Black's move, unless it stands before it or its heading names White. */
static void push_comments(const Layout *layout, const Group *group, const Row *row, uint32_t side) {
    const Sheet *const sheet = layout->sheet;
    for (uint32_t i = 0; i < row->cell_count && row_cell(sheet, row, i)->column < group->end; i++) {
        const Cell *const cell = row_cell(sheet, row, i);
        const bool ours = group == layout->groups || cell->column >= group->number;
        const bool is_number =
            cell->column == group->number && (cell->kind == CELL_NUMBER || belongs_to_play(cell));
        if (!ours || is_number || cell->column == group->moves[0] ||
            cell->column == group->moves[1]) {
            continue;
        }
        const bool about_white = cell->column < group->moves[1] ||
                                 slice_contains_nocase(heading_of(sheet, cell->column), "white");
        if (about_white == (side == 0)) {
            sheet_push_comment(sheet, cell, COMMENT_BARE);
        }
    }
}

static void read_row_in_group(Layout *layout, const Group *group, const Row *row) {
    const Sheet *const sheet = layout->sheet;
    const Cell *const number = cell_in(sheet, row, group->number);
    const Cell *const cells[2] = {cell_in(sheet, row, group->moves[0]),
                                  cell_in(sheet, row, group->moves[1])};
    const bool numbered = number && number->kind == CELL_NUMBER;
    const bool in_play =
        (numbered || cells[0] || cells[1]) &&
        (is_before_last_move(layout, group, row, 0) ||
         (row == layout->last_row && group == &layout->groups[layout->last_group]));
    if (numbered && in_play) {
        push_number(sheet, number);
    } else if (number && belongs_to_play(number)) {
        read_move_cell(layout, number);
    }
    for (uint32_t side = 0; side < 2; side++) {
        const bool filled = cells[side] && read_move_cell(layout, cells[side]);
        if (!filled && in_play && is_before_last_move(layout, group, row, side) &&
            !layout->skips_first_cell) {
            push_empty_gap(layout, row, group->moves[side]);
        }
        layout->skips_first_cell = false;
        push_comments(layout, group, row, side);
    }
}

static bool black_moves_first(const Scanner *scanner) {
    const uint32_t index = scanner->record.known_tags[TAG_FEN];
    if (!index) {
        return false;
    }
    Slice fen =
        tag_raw_value(&scanner->record, &scanner->list->tags.items[scanner->first_tag + index - 1]);
    text_next_word(&fen);
    return slice_is(text_next_word(&fen), "b");
}

void sheet_read_moves(const Sheet *sheet) {
    Scanner *const scanner = sheet->scanner;
    const uint32_t end_of_game = scanner->at;
    const Row *const rows_end = sheet->rows.items + sheet->rows.count;
    const Row *footer = rows_end;
    Layout layout = {.sheet = sheet, .skips_first_cell = black_moves_first(scanner)};
    while (footer[-1].kind == ROW_TEXT) {
        footer--;
    }
    find_groups(&layout);
    find_last_move(&layout);
    for (uint32_t g = 0; g < layout.group_count; g++) {
        for (const Row *row = sheet->rows.items; row < footer && !scanner_stopped(scanner); row++) {
            read_row_in_group(&layout, &layout.groups[g], row);
        }
    }
    for (; footer < rows_end; footer++) {
        sheet_push_text_row(sheet, footer);
    }
    /* From just before its last line feed, skipping finds the next game at once. */
    scanner->at = end_of_game - (scanner->record.limit != LIMIT_NONE);
}
