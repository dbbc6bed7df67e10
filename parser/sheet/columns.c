/* The cells of each column are counted by kind. A header then says what its columns are, if the
 * first row of play bears it out, and the counts decide for the columns that it leaves open. */
#include "parser/sheet/columns.h"

const Column *grid_column(const Grid *grid, uint32_t column) {
    static const Column BEYOND = {.role = ROLE_FREE, .side = SIDE_BLACK};
    return column < grid->width ? &grid->columns[column] : &BEYOND;
}

static void widen(Grid *grid, uint32_t column) {
    while (grid->width <= column && grid->width < MAX_COLUMNS) {
        grid->columns[grid->width++] = (Column){.role = ROLE_FREE, .side = SIDE_NONE};
    }
}

static void count_cell(Column *column, const Cell *cell, Slice text) {
    column->filled++;
    column->plies += cell_is_ply(cell) || cell_is_query(text);
    column->results += cell->kind == CELL_RESULT;
    if (cell->kind == CELL_MOVE) {
        const bool is_single = cell_is_single_move(text);
        column->single_moves += is_single;
        column->pairs += !is_single && cell_count_moves(text) > 1;
    } else if (cell->kind == CELL_NUMBER) {
        const uint32_t number = cell_number(text);
        column->first_number = column->numbers ? column->first_number : number;
        column->run +=
            column->run == column->numbers && number == column->first_number + column->run;
        column->has_repeat |= column->numbers && number == column->last_counted;
        column->last_counted = number;
        column->numbers++;
    } else if (cell->kind == CELL_TEXT) {
        column->boards += cell_board(text) != '\0';
        column->clocks += cell_is_clock(text);
        column->sides += label_moves_of(cell->label) != SIDE_NONE;
    }
}

static void count_cells(Grid *grid, const Table *table, const Page *page) {
    for (uint32_t index = page->first_row; index < page->end_row; index++) {
        const Row *const row = table_row(table, index);
        for (uint32_t i = 0; i < row->cell_count && row->kind == ROW_PLAY; i++) {
            const Cell *const cell = row_cell(table, row, i);
            widen(grid, cell->column);
            if (!cell->in_field && cell->column < grid->width) {
                count_cell(&grid->columns[cell->column], cell, table_text(table, cell));
            }
        }
    }
}

static Role role_of(Meaning meaning) {
    static const Role ROLES[LABEL_COUNT] = {
        [LABEL_NUMBER] = ROLE_NUMBER, [LABEL_MOVE] = ROLE_NUMBER,   [LABEL_CLOCK] = ROLE_CLOCK,
        [LABEL_BOARD] = ROLE_BOARD,   [LABEL_RESULT] = ROLE_RESULT, [LABEL_REMARK] = ROLE_COMMENTS,
    };
    return ROLES[meaning] == ROLE_FREE ? ROLE_NOTES : ROLES[meaning];
}

static void apply_heading(Column *column, Label label, Slice text) {
    label = label.meaning ? label : label_read_heading(text);
    column->side = label.side;
    column->role = label_moves_of(label) != SIDE_NONE ? ROLE_MOVE : role_of(label.meaning);
    if (label.meaning == LABEL_NONE) {
        column->role = slice_contains_nocase(text, "comment") ? ROLE_COMMENTS : ROLE_NOTES;
        column->side = slice_contains_nocase(text, "white") ? SIDE_WHITE : SIDE_NONE;
    }
}

static void apply_header(Grid *grid, const Table *table, const Row *header) {
    const SideWords words = row_side_words(table, header);
    for (uint32_t i = 0; i < header->cell_count; i++) {
        const Cell *const cell = row_cell(table, header, i);
        widen(grid, cell->column);
        if (!cell->in_field && cell->column < grid->width &&
            grid->columns[cell->column].role == ROLE_FREE &&
            (label_moves_of(cell->label) == SIDE_NONE || label_side_words(cell->label) == words)) {
            apply_heading(&grid->columns[cell->column], cell->label, table_text(table, cell));
        }
    }
}

static bool most_are(const Column *column, uint32_t count) {
    return count > 0 && 2 * count >= column->filled;
}

/* A header does not fit if the first move stands to the left of its columns of moves, or if it has
 * left out the numbers: "No,White,Black" above "e4,d5", or "White,Black" above "1,e4,d5". */
static bool header_fits(const Grid *grid, const Table *table, const Page *page) {
    uint32_t index = page->first_row;
    while (table_row(table, index)->kind != ROW_PLAY) {
        index++;
    }
    const Row *const row = table_row(table, index);
    const Cell *const move = row_cell(table, row, row_first_ply(table, row));
    if (!move) {
        return true;
    }
    const Role role = grid_column(grid, move->column)->role;
    const Role left = grid_column(grid, move->column - 1)->role;
    if (role == ROLE_MOVE) {
        const bool is_numbered = grid_column(grid, move->column - 2)->role == ROLE_NUMBER;
        return is_numbered || left != ROLE_MOVE ||
               !cell_is(row_cell_in(table, row, move->column - 1), CELL_NUMBER) ||
               grid_column(grid, move->column - 1)->first_number != 1;
    }
    return role == ROLE_COMMENTS || role == ROLE_NOTES ||
           (role != ROLE_NUMBER && left != ROLE_MOVE && row_cell(table, row, 0) != move &&
            grid_column(grid, move[-1].column)->role == ROLE_MOVE);
}

static void forget_header(Grid *grid) {
    for (uint32_t i = 0; i < grid->width; i++) {
        Column *const column = &grid->columns[i];
        if (column->role != ROLE_COMMENTS || column->single_moves == column->filled) {
            column->role = ROLE_FREE;
            column->side = SIDE_NONE;
        }
    }
}

static bool is_open(const Grid *grid, uint32_t column) {
    const Role role = grid_column(grid, column)->role;
    return role == ROLE_FREE || role == ROLE_NOTES;
}

static bool holds_numbers(const Grid *grid, uint32_t index) {
    const Column *const column = grid_column(grid, index);
    return column->role == ROLE_NUMBER ||
           (is_open(grid, index) && most_are(column, column->numbers) &&
            column->plies < column->numbers);
}

static bool holds_moves(const Grid *grid, uint32_t index) {
    const Column *const column = grid_column(grid, index);
    return is_open(grid, index) && most_are(column, column->single_moves);
}

/* Black's column follows White's after any boards, clock times or empty columns. */
static uint32_t find_black_column(const Grid *grid, uint32_t white) {
    enum { MOST_BETWEEN = 2 };
    uint32_t black = white + 1;
    for (; black <= white + MOST_BETWEEN; black++) {
        const Column *const column = grid_column(grid, black);
        const bool is_aside = most_are(column, column->boards) || most_are(column, column->clocks);
        const bool parts_moves = column->numbers == column->filled &&
                                 holds_moves(grid, black + 1) &&
                                 (column->filled || !holds_moves(grid, black + 2));
        if (column->plies || !(is_aside || parts_moves)) {
            break;
        }
    }
    return black;
}

static void add_block(Grid *grid, uint32_t number, uint32_t white, uint32_t black) {
    Block block = {number, {white, black}, white < black ? white : black, NO_COLUMN};
    const uint32_t last = black == NO_COLUMN || white > black ? white : black;
    widen(grid, last);
    if (last >= grid->width) {
        return;
    }
    if (number != NO_COLUMN) {
        grid->columns[number].role = ROLE_NUMBER;
        block.start = number < block.start ? number : block.start;
    }
    for (Side side = SIDE_WHITE; side <= SIDE_BLACK && block.moves[side] != NO_COLUMN; side++) {
        grid->columns[block.moves[side]].role = ROLE_MOVE;
        grid->columns[block.moves[side]].side = side;
    }
    if (grid->block_count) {
        grid->blocks[grid->block_count - 1].end = block.start;
    } else {
        block.start = 0;
    }
    grid->blocks[grid->block_count++] = block;
}

/* The column of move numbers at most two to the left of `first` and not before `from`. */
static uint32_t find_number_column(const Grid *grid, uint32_t from, uint32_t first) {
    if (first > from && holds_numbers(grid, first - 1)) {
        return first - 1;
    }
    if (first > from + 1 && holds_numbers(grid, first - 2)) {
        return first - 2;
    }
    return NO_COLUMN;
}

/* Each of these adds a block at or after column `from`, and returns the column after it. */

static uint32_t add_headed_block(Grid *grid, uint32_t from, uint32_t first) {
    uint32_t second = first + 1;
    while (second < grid->width && grid->columns[second].role != ROLE_MOVE) {
        second++;
    }
    const Side side = grid->columns[first].side;
    if (second == grid->width || grid->columns[second].side == side) {
        grid->columns[first].role = ROLE_FREE; /* a heading without its partner */
        return first;
    }
    uint32_t number = find_number_column(grid, from, first);
    if (side == SIDE_WHITE) {
        add_block(grid, number, first, second);
        return second + 1;
    }
    /* "Remark,Black,White,No" */
    if (number == NO_COLUMN && second + 1 < grid->width && holds_numbers(grid, second + 1)) {
        number = second + 1;
    }
    add_block(grid, number, second, first);
    return number == second + 1 ? second + 2 : second + 1;
}

static uint32_t add_unheaded_block(Grid *grid, uint32_t number, uint32_t white) {
    const Block *const before = grid->block_count ? &grid->blocks[grid->block_count - 1] : NULL;
    const bool has_no_partner = !grid_column(grid, white + 1)->single_moves;
    if (before ? before->moves[SIDE_BLACK] == NO_COLUMN
               : grid_column(grid, white)->pairs && has_no_partner) {
        add_block(grid, number, white, NO_COLUMN);
        return white + 1;
    }
    /* An empty column between the numbers and two columns of moves is a margin. */
    if (!grid_column(grid, white)->filled && holds_moves(grid, white + 1) &&
        holds_moves(grid, white + 2)) {
        white++;
    }
    uint32_t black = find_black_column(grid, white);
    /* A block with too few moves to tell is built like the one before. */
    if (before && before->moves[SIDE_BLACK] > before->moves[SIDE_WHITE] &&
        !grid_column(grid, black)->plies) {
        black = white + before->moves[SIDE_BLACK] - before->moves[SIDE_WHITE];
    }
    add_block(grid, number, white, black);
    return black + 1;
}

/* Without a header, the first block is where the first move is, or failing that the first cell. */
static uint32_t add_first_block(Grid *grid) {
    uint32_t first = NO_COLUMN;
    uint32_t first_filled = 0;
    for (uint32_t index = grid->width; index-- > 0;) {
        first = is_open(grid, index) && grid->columns[index].plies ? index : first;
        first_filled = grid->columns[index].filled ? index : first_filled;
    }
    first = first == NO_COLUMN ? first_filled + holds_numbers(grid, first_filled) : first;
    const uint32_t number = find_number_column(grid, 0, first);
    return add_unheaded_block(grid, number, number == NO_COLUMN ? first : number + 1);
}

/* Whether a further block, with no headings that are known, has its numbers in this column. */
static bool numbers_further_block(const Grid *grid, uint32_t index) {
    const Column *const next = grid_column(grid, index + 1);
    if (!holds_numbers(grid, index) || !is_open(grid, index + 1) ||
        grid_column(grid, index + 2)->role == ROLE_MOVE) {
        return false;
    }
    /* Printed numbers go on beyond the end of the game: "1,e4,d5,21,,". */
    const Column *const before = grid_column(grid, grid->blocks[grid->block_count - 1].number);
    const bool counts_on = before->numbers && grid->columns[index].run == before->run &&
                           grid->columns[index].first_number == before->first_number + before->run;
    return counts_on || next->plies ||
           (!holds_numbers(grid, index + 1) && (next->results || holds_moves(grid, index + 2)));
}

/* Beside numbered moves, a single column of moves is more likely a column of better ideas. */
static bool starts_further_block(const Grid *grid, uint32_t index) {
    const Block *const before = &grid->blocks[grid->block_count - 1];
    if (before->moves[SIDE_BLACK] == NO_COLUMN) {
        const Column *const column = grid_column(grid, index);
        return before->number == NO_COLUMN &&
               most_are(column, column->plies - column->single_moves);
    }
    if (!holds_moves(grid, index) || grid_column(grid, index + 1)->role == ROLE_MOVE) {
        return false;
    }
    if (before->number != NO_COLUMN || grid->columns[index].role == ROLE_NOTES) {
        return holds_moves(grid, find_black_column(grid, index));
    }
    return true;
}

static void find_blocks(Grid *grid) {
    uint32_t from = 0; /* the column after the last block */
    for (uint32_t index = 0; index < grid->width;) {
        if (grid->columns[index].role == ROLE_MOVE) {
            index = from = add_headed_block(grid, from, index);
        } else if (grid->block_count && numbers_further_block(grid, index)) {
            index = from = add_unheaded_block(grid, index, index + 1);
        } else if (grid->block_count && starts_further_block(grid, index)) {
            index = from = add_unheaded_block(grid, NO_COLUMN, index);
        } else if (++index == grid->width && !grid->block_count) {
            index = from = add_first_block(grid);
        }
    }
}

/* A column is about the move to its left, unless its heading names a side. Of two that follow
 * Black's moves, "Black,Time,Time", the first is about White's. */
static void settle_other_columns(Grid *grid, const Block *block) {
    const uint32_t end = block->end < grid->width ? block->end : grid->width;
    Side side = SIDE_WHITE;
    for (uint32_t index = block->start; index < end; index++) {
        Column *const column = &grid->columns[index];
        const bool follows_move =
            index > block->moves[SIDE_WHITE] || index > block->moves[SIDE_BLACK];
        if (column->role == ROLE_MOVE) {
            side = column->side;
            continue;
        }
        if (is_open(grid, index) && follows_move && most_are(column, column->boards)) {
            column->role = ROLE_BOARD;
        } else if (column->role == ROLE_FREE && most_are(column, column->clocks) &&
                   column->filled > 1) {
            column->role = ROLE_CLOCK;
        } else if ((column->role == ROLE_BOARD && !follows_move) ||
                   (column->role == ROLE_NUMBER && index != block->number)) {
            column->role = ROLE_NOTES;
        }
        if (column->side != SIDE_NONE) {
            continue;
        }
        column->side = side;
        if (side == SIDE_BLACK && index > 0 && column[-1].role == column->role &&
            (column->role == ROLE_BOARD || column->role == ROLE_CLOCK)) {
            column[-1].side = SIDE_WHITE;
        }
    }
}

/* The column of a page with no header that holds a ply in each row, or NO_COLUMN. Either the sides
 * stand to its left, or it is the only column of moves and Black opens in its second row. */
static uint32_t find_plies(const Grid *grid, const Table *table, const Page *page) {
    uint32_t found = NO_COLUMN;
    for (uint32_t index = 0; index < grid->width; index++) {
        if (grid->columns[index].plies && found != NO_COLUMN) {
            return NO_COLUMN;
        }
        found = grid->columns[index].plies ? index : found;
    }
    const Column *const left = grid_column(grid, found - 1);
    const Cell *const second =
        page->first_row + 1 < page->end_row
            ? row_cell_in(table, table_row(table, page->first_row + 1), found)
            : NULL;
    const bool opens =
        cell_is_ply(second) && cell_is_opening_move(table_text(table, second), false);
    return (most_are(left, left->sides) || opens) && !grid_column(grid, found)->pairs ? found
                                                                                      : NO_COLUMN;
}

/* Gives the columns of a list their roles. Its fields have been read already. */
static void apply_list(Grid *grid, const List *list) {
    widen(grid, list->width - 1);
    for (uint32_t i = 0; i < list->width; i++) {
        const Meaning meaning = list->columns[i].meaning;
        const bool counts =
            meaning == LABEL_NUMBER || meaning == LABEL_PLY || meaning == LABEL_SIDE;
        grid->columns[i].role = counts ? ROLE_NOTES : role_of(meaning);
        if (meaning == LABEL_MOVE) { /* a second notation; the first becomes the block */
            grid->columns[i].role = ROLE_COMMENTS;
        }
        if (counts && list->kind == LIST_OF_PLIES) {
            grid->columns[i].role = ROLE_COUNTER;
        }
    }
    grid->holds_plies = list->kind == LIST_OF_PLIES;
    add_block(grid, list->kind == LIST_OF_MOVES ? list->counter : NO_COLUMN, list->moves,
              NO_COLUMN);
}

void columns_find(Grid *grid, const Table *table, const Page *page, const List *list) {
    const Row *const header = list->kind == LIST_NONE ? table_row(table, page->header) : NULL;
    grid->width = 0;
    grid->block_count = 0;
    grid->holds_plies = false;
    widen(grid, 0);
    if (header) {
        apply_header(grid, table, header);
        if (header[1].kind == ROW_SUBHEADER) {
            apply_header(grid, table, &header[1]);
        }
    }
    count_cells(grid, table, page);
    if (header && !header_fits(grid, table, page)) {
        forget_header(grid);
    }
    const uint32_t plies = header ? NO_COLUMN : find_plies(grid, table, page);
    if (list->kind != LIST_NONE) {
        apply_list(grid, list);
    } else if (plies != NO_COLUMN) {
        for (Column *column = grid->columns; column < &grid->columns[plies]; column++) {
            column->role =
                most_are(column, column->numbers + column->sides) ? ROLE_COUNTER : ROLE_FREE;
        }
        grid->holds_plies = true;
        add_block(grid, NO_COLUMN, plies, NO_COLUMN);
    } else {
        find_blocks(grid);
    }
    if (!grid->block_count) { /* every cell lies past the last column, and must still be kept */
        add_block(grid, NO_COLUMN, 0, 1);
    }
    for (uint32_t i = 0; i < grid->block_count; i++) {
        settle_other_columns(grid, &grid->blocks[i]);
    }
}
