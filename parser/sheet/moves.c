/* Play runs through the pages, through the blocks of each page from left to right, and down each
 * block. A move cell is a small piece of movetext, so whatever it holds is a move or an error. An
 * empty one is a missing move if a move follows it, and unused if none does. */
#include "parser/sheet/moves.h"

#include "parser/pgn/movetext.h"
#include "parser/record/audit.h"
#include "parser/record/raw.h"
#include "parser/sheet/columns.h"
#include "parser/sheet/fields.h"
#include "parser/sheet/remarks.h"

#include <stdlib.h>

/* A move cell's place in the order of play. */
typedef struct {
    size_t page;
    uint32_t block;
    uint32_t row;
    Side side;
} Turn;

typedef struct {
    Scanner *scanner;
    Table *table;
    const Layout *layout;
    Grid grid;
    Turn last_ply;
    bool before_last_ply;
    bool skips_first_cell; /* Black moves first */
} Play;

/* NULL if the cell is empty, or is part of a field. */
static const Cell *free_cell(const Play *play, const Row *row, uint32_t column) {
    const Cell *const cell = row_cell_in(play->table, row, column);
    return cell && !cell->in_field ? cell : NULL;
}

static bool is_in_grid(const Row *row) {
    return row->kind == ROW_PLAY || row->kind == ROW_TEXT;
}

/* Makes the grid that of the page. Pages that share their columns are counted together, since the
 * last may hold too little to tell. */
static void turn_to_page(Play *play, size_t page_index) {
    const Page *const pages = play->layout->pages.items;
    if (pages[page_index].continues_columns) {
        return;
    }
    Page together = pages[page_index];
    while (++page_index < play->layout->pages.count && pages[page_index].continues_columns) {
        together.end_row = pages[page_index].end_row;
    }
    columns_find(&play->grid, play->table, &together);
}

/* Notes the page's last move, if it has any. */
static void find_last_ply_on(Play *play, size_t page_index) {
    const Page *const page = &play->layout->pages.items[page_index];
    for (uint32_t block = play->grid.block_count; block-- > 0;) {
        const uint32_t *const moves = play->grid.blocks[block].moves;
        for (uint32_t index = page->end_row; index-- > page->first_row;) {
            const Row *const row = table_row(play->table, index);
            const bool black = cell_is_ply(free_cell(play, row, moves[SIDE_BLACK]));
            if (is_in_grid(row) &&
                (black || cell_is_ply(free_cell(play, row, moves[SIDE_WHITE])))) {
                play->last_ply = (Turn){page_index, block, index, black ? SIDE_BLACK : SIDE_WHITE};
                play->before_last_ply = true;
                return;
            }
        }
    }
}

/* Where an empty cell is in the text; the end of the row if that stops short of the column. */
static uint32_t offset_of_empty_cell(const Table *table, const Row *row, uint32_t column) {
    const uint32_t index = row_search(table, row, column);
    CellReader reader = {.text = {table->reader.text.data, row->end},
                         .separator = table->reader.separator,
                         .at = row->start};
    if (index > 0) {
        const Cell *const before = row_cell(table, row, index - 1);
        if (before->stop == row->end || reader.text.data[before->stop] == '\n') {
            return before->end;
        }
        reader.at = before->stop + 1;
        reader.column = before->column + 1;
    }
    Cell cell = cells_next(&reader);
    while (cell.column < column && reader.column) {
        cell = cells_next(&reader);
    }
    return cell.column == column ? cell.start : cell.end;
}

static void push_gap(Play *play, const Row *row, uint32_t column) {
    Scanner *const scanner = play->scanner;
    const Cell *const cell = row_cell_in(play->table, row, column);
    scanner->at = cell ? cell->start : offset_of_empty_cell(play->table, row, column);
    scanner_count_ply(scanner, scanner->at);
    scanner_push(scanner, scanner->at, (Token){.kind = TOKEN_GAP});
}

/* Returns whether the cell held a ply. */
static bool read_move_cell(Play *play, const Cell *cell) {
    Scanner *const scanner = play->scanner;
    const Slice text = table_text(play->table, cell);
    const uint32_t plies = scanner->plies;
    if (!play->before_last_ply && (slice_is(text, "-") || slice_is(text, "–"))) {
        return false; /* a stroke through a cell that was not needed */
    }
    /* Movetext would take "5254", and parts of "1.2.2026", for move numbers. */
    if (cell->kind == CELL_NUMBER || (cell->kind == CELL_TEXT && cell_is_date(text))) {
        scanner_count_ply(scanner, table_offset(play->table, text.data));
        push_token_over(scanner, text, cell->quoted, (Token){.kind = TOKEN_JUNK});
    } else {
        movetext_read_part(scanner, text, cell->quoted);
    }
    return scanner->plies > plies;
}

/* A cell that says only "resigns" speaks for the side whose column it is in. */
static void settle_resignation(Play *play, const Cell *cell, Side side) {
    const uint32_t count = scanner_token_count(play->scanner);
    if (!cell_is(cell, CELL_RESULT) || !count) {
        return;
    }
    Token *const last = scanner_token(play->scanner, count - 1);
    if (last->kind == TOKEN_RESULT && last->detail == OUTCOME_RESIGNS) {
        last->detail = side == SIDE_WHITE ? OUTCOME_BLACK_WINS : OUTCOME_WHITE_WINS;
    }
}

static void add_result(Play *play, const Cell *first, const Cell *last) {
    play->table->failed |=
        !ARRAY_PUSH(play->table->fields, field_of_result(play->table, first, last));
}

static bool are_scores(const Table *table, const Cell *white, const Cell *black) {
    return white && black && result_of_scores(table_text(table, white), table_text(table, black));
}

/* The cell marks the move beside it, as "/A" or "/B" would. */
static void read_board_cell(Play *play, const Cell *cell, bool has_ply) {
    const Slice text = table_text(play->table, cell);
    const char board = cell_board(text);
    Token *const move = has_ply && board ? scanner_last_move(play->scanner) : NULL;
    if (move) {
        move->flags |= (board == 'A' ? SAYS_MARK_A : SAYS_MARK_B) | MOVE_AMENDED;
        push_token_over(play->scanner, text, false,
                        (Token){.kind = TOKEN_CLAIM, .detail = (uint8_t)board});
    } else if (has_ply && board) { /* the move cannot be read, and that is reported */
        remarks_push_comment(play->scanner, play->table, cell, COMMENT_BARE);
    } else {
        remarks_push_stray(play->scanner, play->table, cell);
    }
}

/* Whether the cell and the one to its right are the only cells of their columns, and "1,0". */
static bool starts_scores(const Play *play, const Row *row, const Cell *cell) {
    const Column *const column = grid_column(&play->grid, cell->column);
    const Column *const next = grid_column(&play->grid, cell->column + 1);
    const bool could_hold_result =
        column->role == ROLE_RESULT || (column->role == ROLE_FREE && column->filled == 1);
    return could_hold_result && (next->role == ROLE_FREE || next->role == ROLE_RESULT) &&
           are_scores(play->table, cell, free_cell(play, row, cell->column + 1));
}

static void read_free_cell(Play *play, const Cell *cell) {
    const Slice text = table_text(play->table, cell);
    bool forfeit = false;
    const Outcome outcome =
        cell->kind == CELL_RESULT ? word_outcome(text, &forfeit) : OUTCOME_ABSENT;
    const bool may_be_result =
        grid_column(&play->grid, cell->column)->filled == 1 &&
        (cell_is_score(text) || outcome == OUTCOME_RESIGNS ||
         (cell->kind == CELL_TEXT && cell_is_date(text) && !cell_is_clock(text)));
    if (outcome != OUTCOME_ABSENT && outcome != OUTCOME_RESIGNS && !forfeit &&
        !cell_is_score(text)) {
        add_result(play, cell, cell);
    } else if (cell->kind == CELL_MOVE && cell_is_single_move(text)) {
        remarks_push_comment(play->scanner, play->table, cell, COMMENT_STRAY);
    } else if (may_be_result) {
        remarks_push_stray(play->scanner, play->table, cell);
    } else {
        remarks_push_comment(play->scanner, play->table, cell, COMMENT_BARE);
    }
}

static void read_side_cell(Play *play, const Row *row, const Cell *cell, bool has_ply) {
    const Cell *const left = free_cell(play, row, cell->column - 1);
    if (raw_kind_at(table_text(play->table, cell)).length) {
        movetext_read_part(play->scanner, table_text(play->table, cell), cell->quoted);
        return;
    }
    if (left && starts_scores(play, row, left)) {
        return;
    }
    if (starts_scores(play, row, cell)) {
        add_result(play, cell, cell + 1);
        return;
    }
    switch (grid_column(&play->grid, cell->column)->role) {
    case ROLE_BOARD: read_board_cell(play, cell, has_ply); break;
    case ROLE_RESULT: add_result(play, cell, cell); break;
    case ROLE_FREE: read_free_cell(play, cell); break;
    case ROLE_CLOCK:
        if (cell->kind == CELL_MOVE || cell->kind == CELL_RESULT) {
            read_free_cell(play, cell);
            break;
        }
        remarks_push_comment(play->scanner, play->table, cell, COMMENT_BARE);
        break;
    default: remarks_push_comment(play->scanner, play->table, cell, COMMENT_BARE);
    }
}

/* Reads the block's cells that are about one side's move: the boards if `boards`, else the rest. A
 * board comes first, so that it stays next to its move. */
static void read_side_cells(Play *play, const Block *block, const Row *row, Side side, bool boards,
                            bool has_ply) {
    for (uint32_t i = row_search(play->table, row, block->start); i < row->cell_count; i++) {
        const Cell *const cell = row_cell(play->table, row, i);
        const Column *const column = grid_column(&play->grid, cell->column);
        if (cell->column >= block->end) {
            break;
        }
        if (!cell->in_field && column->role != ROLE_MOVE && column->role != ROLE_NUMBER &&
            column->side == side && (column->role == ROLE_BOARD) == boards) {
            read_side_cell(play, row, cell, has_ply);
        }
    }
}

static void read_number_cell(Play *play, const Cell *cell) {
    const Slice text = table_text(play->table, cell);
    uint64_t number = 0;
    if (cell->kind == CELL_MOVE || cell->kind == CELL_RESULT) {
        read_move_cell(play, cell);
    } else if (cell->kind == CELL_TEXT && !cell_is_date(text)) {
        remarks_push_comment(play->scanner, play->table, cell, COMMENT_BARE);
    } else if (cell->kind != CELL_NUMBER) {
        remarks_push_stray(play->scanner, play->table, cell);
    } else if (play->before_last_ply) {
        slice_read_number(text, &number);
        push_token_over(play->scanner, text, false,
                        (Token){.kind = TOKEN_NUMBER, .value = (uint32_t)number});
    } else {
        audit_pass_over(play->scanner, text); /* of a row that was not needed */
    }
}

static bool is_same_turn(Turn one, Turn other) {
    return one.page == other.page && one.block == other.block && one.row == other.row &&
           one.side == other.side;
}

static void read_row_of_block(Play *play, Turn turn) {
    const Block *const block = &play->grid.blocks[turn.block];
    const Row *const row = table_row(play->table, turn.row);
    const Cell *const number = free_cell(play, row, block->number);
    const Cell *moves[2] = {free_cell(play, row, block->moves[SIDE_WHITE]),
                            free_cell(play, row, block->moves[SIDE_BLACK])};
    const bool is_used = cell_is(number, CELL_NUMBER) || moves[SIDE_WHITE] || moves[SIDE_BLACK];
    if (number) {
        read_number_cell(play, number);
    }
    if (!play->before_last_ply && are_scores(play->table, moves[SIDE_WHITE], moves[SIDE_BLACK])) {
        const bool reversed = block->moves[SIDE_BLACK] < block->moves[SIDE_WHITE];
        Field result = field_of_result(play->table, moves[reversed], moves[!reversed]);
        result.result = result_of_scores(table_text(play->table, moves[SIDE_WHITE]),
                                         table_text(play->table, moves[SIDE_BLACK]));
        play->table->failed |= !ARRAY_PUSH(play->table->fields, result);
        moves[SIDE_WHITE] = moves[SIDE_BLACK] = NULL;
    }
    for (turn.side = SIDE_WHITE; turn.side <= SIDE_BLACK; turn.side++) {
        const bool has_ply = moves[turn.side] && read_move_cell(play, moves[turn.side]);
        settle_resignation(play, moves[turn.side], turn.side);
        play->before_last_ply &= !is_same_turn(turn, play->last_ply);
        if (is_used && !has_ply && play->before_last_ply && !play->skips_first_cell) {
            push_gap(play, row, block->moves[turn.side]);
        }
        play->skips_first_cell &= !is_used;
        read_side_cells(play, block, row, turn.side, true, has_ply);
        read_side_cells(play, block, row, turn.side, false, has_ply);
    }
}

static void read_page(Play *play, size_t page_index) {
    const Page *const page = &play->layout->pages.items[page_index];
    for (uint32_t block = 0; block < play->grid.block_count; block++) {
        for (uint32_t row = page->first_row; row < page->end_row; row++) {
            if (is_in_grid(table_row(play->table, row)) && !scanner_stopped(play->scanner)) {
                read_row_of_block(play, (Turn){page_index, block, row, SIDE_WHITE});
            }
        }
    }
    for (uint32_t row = page->first_row; row < page->end_row; row++) {
        if (table_row(play->table, row)->kind == ROW_FIELDS) {
            remarks_push_rows(play->scanner, play->table, row, row + 1);
        }
    }
}

static bool black_moves_first(const Table *table) {
    for (size_t i = 0; i < table->fields.count; i++) {
        if (slice_is(table->fields.items[i].name, "FEN")) {
            Slice fen = table->fields.items[i].value;
            text_next_word(&fen);
            return slice_is(text_next_word(&fen), "b");
        }
    }
    return false;
}

void moves_read(Scanner *scanner, Table *table, const Layout *layout) {
    Play *const play = malloc(sizeof *play); /* a grid is too large for a small stack */
    if (!play) {
        table->failed = true;
        return;
    }
    play->scanner = scanner;
    play->table = table;
    play->layout = layout;
    play->grid.block_count = 0;
    play->last_ply = (Turn){.side = SIDE_NONE};
    play->skips_first_cell = black_moves_first(table);
    play->before_last_ply = false;
    for (size_t page = 0; page < layout->pages.count; page++) {
        turn_to_page(play, page);
        find_last_ply_on(play, page);
    }
    uint32_t row = 0;
    for (size_t page = 0; page < layout->pages.count; page++) {
        remarks_push_rows(scanner, table, row, layout->pages.items[page].first_row);
        if (layout->pages.count > 1) {
            turn_to_page(play, page);
        }
        read_page(play, page);
        row = layout->pages.items[page].end_row;
    }
    remarks_push_rows(scanner, table, row, layout->row_count);
    free(play);
}
