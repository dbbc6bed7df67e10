/* Play runs through the pages, through the blocks of each page from left to right, and down each
 * block. A move cell is a small piece of movetext, so whatever it holds is a move or an error. An
 * empty one is a missing move if a move follows it, and unused if none does. */
#include "parser/pgn/movetext.h"
#include "parser/record/raw.h"
#include "parser/sheet/columns.h"
#include "parser/sheet/field.h"
#include "parser/sheet/writing.h"

#include <stdlib.h>

typedef struct {
    Scanner *scanner;
    Table *table;
    const Layout *layout;
    Grid grid;
    const Cell *last_ply; /* NULL once it has been read */
    Side due;             /* the side to move, before the first ply and in rows of one ply */
} Play;

static bool is_in_grid(const Row *row) {
    return row->kind == ROW_PLAY || row->kind == ROW_TEXT;
}

/* Makes the grid that of the page. Pages that share their columns are counted together, since the
 * last may hold too little to tell. */
static void turn_to_page(Play *play, size_t page_index) {
    const Page *const pages = play->layout->pages.items;
    if (page_index > 0 && pages[page_index].header == NO_ROW) {
        return;
    }
    Page together = pages[page_index];
    while (++page_index < play->layout->pages.count && pages[page_index].header == NO_ROW) {
        together.end_row = pages[page_index].end_row;
    }
    columns_find(&play->grid, play->table, &together, play->layout->list);
}

/* Notes the page's last move, if it has any. */
static void find_last_ply_on(Play *play, const Page *page) {
    for (uint32_t block = play->grid.block_count; block-- > 0;) {
        for (uint32_t index = page->end_row; index-- > page->first_row;) {
            const Row *const row = table_row(play->table, index);
            for (int side = SIDE_BLACK; side >= SIDE_WHITE && is_in_grid(row); side--) {
                const Cell *const cell =
                    row_cell_in(play->table, row, play->grid.blocks[block].moves[side]);
                if (cell_is_play(play->table, cell)) {
                    play->last_ply = cell;
                    return;
                }
            }
        }
    }
}

static void keep_cell(Play *play, const Cell *cell, CommentStyle style) {
    remarks_push_cell(play->scanner, play->table, cell, style);
}

/* Where a cell is in the text, even an empty one; the end of the row if that stops short of it. */
static uint32_t offset_of_cell(const Table *table, const Row *row, uint32_t column) {
    const uint32_t index = row_search(table, row, column);
    CellReader reader = table->reader;
    const Cell *const before = index ? row_cell(table, row, index - 1) : NULL;
    reader.at = before ? before->start - before->quoted : row->start;
    reader.column = before ? before->column : 0;
    Cell cell = cells_next(&reader);
    while (cell.column < column && reader.column) {
        cell = cells_next(&reader);
    }
    return cell.column == column ? cell.start : cell.end;
}

static void push_gap(Play *play, const Row *row, uint32_t column) {
    Scanner *const scanner = play->scanner;
    scanner->at = offset_of_cell(play->table, row, column);
    scanner_count_ply(scanner, scanner->at);
    scanner_push(scanner, scanner->at, (Token){.kind = TOKEN_GAP});
}

/* Reads the tag pairs of a game in a list, and returns its movetext. */
static Slice read_tag_pairs(Play *play, Slice text, bool quoted) {
    Slice name;
    Slice value;
    while (play->layout->list->kind == LIST_OF_GAMES && cell_take_tag(&text, &name, &value)) {
        Tag tag = scanner_tag_over(play->scanner, name, value);
        tag.flags = quoted ? TAG_QUOTED : 0;
        scanner_push_tag(play->scanner, &tag);
    }
    return text;
}

/* Returns whether the cell held a ply. One that says only "resigns" speaks for `side`. */
static bool read_move_cell(Play *play, const Cell *cell, Side side) {
    Scanner *const scanner = play->scanner;
    const Slice text = table_text(play->table, cell);
    const uint32_t plies = scanner->plies;
    if (!play->last_ply && (slice_is(text, "-") || slice_is(text, "–"))) {
        return false; /* a stroke through a cell that was not needed */
    }
    /* Movetext would take "5254", and parts of "1.2.2026", for move numbers. */
    if (cell->kind == CELL_NUMBER || (cell->kind == CELL_TEXT && cell_is_date(text))) {
        scanner_count_ply(scanner, table_offset(play->table, text.data));
        push_token_over(scanner, text, cell->quoted, (Token){.kind = TOKEN_JUNK});
    } else {
        movetext_read_part(scanner, read_tag_pairs(play, text, cell->quoted), cell->quoted);
    }
    Token *const last = cell->kind == CELL_RESULT ? scanner_last_token(scanner) : NULL;
    if (last && last->kind == TOKEN_RESULT && last->detail == OUTCOME_RESIGNS &&
        side != SIDE_NONE) {
        last->detail = side == SIDE_WHITE ? OUTCOME_BLACK_WINS : OUTCOME_WHITE_WINS;
    }
    play->last_ply = cell == play->last_ply ? NULL : play->last_ply;
    return scanner->plies > plies;
}

static void add_result(Play *play, Field field) {
    field_set_name(&field);
    play->table->failed |= !ARRAY_PUSH(play->table->fields, field);
}

/* Reads two cells as the result, if they are scores such as "1,0". */
static bool read_scores(Play *play, Cell *white, Cell *black) {
    if (!white || !black || !field_of_scores(play->table, white, black).result) {
        return false;
    }
    add_result(play, field_of_scores(play->table, white, black));
    white->in_field = black->in_field = true;
    return true;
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
    } else { /* a move that cannot be read is reported already */
        keep_cell(play, cell, has_ply && board ? COMMENT_BARE : COMMENT_STRAY);
    }
}

static void read_free_cell(Play *play, const Row *row, const Cell *cell) {
    const Slice text = table_text(play->table, cell);
    const bool may_be_result =
        grid_column(&play->grid, cell->column)->filled == 1 &&
        (cell_is_score(text) || (cell->kind == CELL_RESULT && is_letter(text.data[0])) ||
         (cell->kind == CELL_TEXT && cell_is_date(text) && !cell_is_clock(text)));
    if (cell->kind == CELL_RESULT && cell_is_plain_result(text) && !cell_is_score(text)) {
        add_result(play, field_of_cell(play->table, cell, LABEL_RESULT, SIDE_NONE));
    } else if (cell->kind == CELL_MOVE && cell_is_single_move(text)) {
        remarks_push(play->scanner, text, cell->quoted, COMMENT_STRAY);
    } else {
        keep_cell(play, cell, may_be_result || row->is_listed ? COMMENT_STRAY : COMMENT_BARE);
    }
}

/* Whether a cell in a list's other columns could be a result or moves that are not read elsewhere.
 * Beside a ply there may be an engine's line, and a remark or a second notation may hold anything.
 */
static bool hides_play(const Play *play, Role role, const Cell *cell, bool has_ply) {
    const Slice text = table_text(play->table, cell);
    if (cell->kind == CELL_RESULT) {
        return role == ROLE_NOTES && cell_is_surely_result(play->table, cell);
    }
    return cell->kind == CELL_MOVE && (!has_ply || (role == ROLE_NOTES && !play->grid.holds_plies &&
                                                    cell_count_moves(text) > 1));
}

static void read_side_cell(Play *play, const Row *row, Cell *cell, bool has_ply) {
    const Column *const column = grid_column(&play->grid, cell->column);
    const Role next = grid_column(&play->grid, cell->column + 1)->role;
    const bool may_hold_scores =
        (column->role == ROLE_RESULT || (column->role == ROLE_FREE && column->filled == 1)) &&
        (next == ROLE_FREE || next == ROLE_RESULT);
    const bool is_misplaced = cell->kind == CELL_MOVE || cell->kind == CELL_RESULT;
    if (raw_kind_at(table_text(play->table, cell)).length) {
        movetext_read_part(play->scanner, table_text(play->table, cell), cell->quoted);
    } else if (may_hold_scores &&
               read_scores(play, cell, row_cell_in(play->table, row, cell->column + 1))) {
        return;
    } else if (column->role == ROLE_BOARD) {
        read_board_cell(play, cell, has_ply);
    } else if (column->role == ROLE_RESULT) {
        add_result(play, field_of_cell(play->table, cell, LABEL_RESULT, SIDE_NONE));
    } else if (column->role == ROLE_FREE || (column->role == ROLE_CLOCK && is_misplaced)) {
        read_free_cell(play, row, cell);
    } else {
        const bool is_stray = row->is_listed && hides_play(play, column->role, cell, has_ply);
        keep_cell(play, cell, is_stray ? COMMENT_STRAY : COMMENT_BARE);
    }
}

/* Reads the block's cells that are about one side's move. Boards come first, to stay next to it. */
static void read_side_cells(Play *play, const Block *block, const Row *row, Side side,
                            bool has_ply) {
    const uint32_t first = row_search(play->table, row, block->start);
    const uint32_t end = row_search(play->table, row, block->end);
    for (int boards = true; boards >= false; boards--) {
        for (uint32_t i = first; i < end; i++) {
            Cell *const cell = row_cell(play->table, row, i);
            const Column *const column = grid_column(&play->grid, cell->column);
            if (!cell->in_field && column->role < ROLE_NUMBER && column->side == side &&
                (column->role == ROLE_BOARD) == boards) {
                read_side_cell(play, row, cell, has_ply);
            }
        }
    }
}

static void read_number_cell(Play *play, const Cell *cell) {
    const Slice text = table_text(play->table, cell);
    if (cell->kind == CELL_MOVE || cell->kind == CELL_RESULT) {
        read_move_cell(play, cell, SIDE_NONE);
    } else if (cell->kind == CELL_TEXT && !cell_is_date(text)) {
        keep_cell(play, cell, COMMENT_BARE);
    } else if (cell->kind != CELL_NUMBER) {
        keep_cell(play, cell, COMMENT_STRAY);
    } else if (play->last_ply) {
        push_token_over(play->scanner, text, false,
                        (Token){.kind = TOKEN_NUMBER, .value = cell_number(text)});
    } else {
        audit_pass_over(play->scanner, text); /* of a row that was not needed */
    }
}

static void read_pair_of_plies(Play *play, const Block *block, const Row *row) {
    const Cell *const number = row_cell_in(play->table, row, block->number);
    Cell *moves[2] = {row_cell_in(play->table, row, block->moves[SIDE_WHITE]),
                      row_cell_in(play->table, row, block->moves[SIDE_BLACK])};
    const bool is_used = cell_is(number, CELL_NUMBER) || moves[SIDE_WHITE] || moves[SIDE_BLACK];
    const bool is_shared = block->moves[SIDE_BLACK] == NO_COLUMN;
    if (number) {
        read_number_cell(play, number);
    }
    if (!play->last_ply && read_scores(play, moves[SIDE_WHITE], moves[SIDE_BLACK])) {
        moves[SIDE_WHITE] = moves[SIDE_BLACK] = NULL;
    }
    const uint32_t plies = play->scanner->plies;
    for (Side side = SIDE_WHITE; side <= SIDE_BLACK; side++) {
        const bool has_ply = moves[side] && read_move_cell(play, moves[side], side);
        /* A cell that the sides share lacks Black's move if it holds just White's. */
        const bool shares = is_shared && side == SIDE_BLACK;
        const bool is_missing = shares
                                    ? play->scanner->plies == plies + 1 && play->due == SIDE_WHITE
                                    : !has_ply && side >= play->due;
        if (is_used && is_missing && play->last_ply) {
            push_gap(play, row, shares ? block->moves[SIDE_WHITE] + 1 : block->moves[side]);
        }
        read_side_cells(play, block, row, side, has_ply);
    }
    play->due = is_used ? SIDE_WHITE : play->due;
}

/* Checks the number or the side in a row of one ply, and returns whether it shows that a row above
 * is lost. The numbers count plies, unless one comes twice. */
static bool read_counter(Play *play, const Cell *cell) {
    Column *const column = &play->grid.columns[cell->column];
    const Slice text = table_text(play->table, cell);
    const Side side = label_moves_of(cell->label);
    const uint32_t number = cell_number(text);
    const bool counts_plies = column->run >= 3 || !column->has_repeat;
    uint32_t expected = column->last_number + (counts_plies || play->due == SIDE_WHITE);
    if (!play->scanner->plies && (!number || play->scanner->record.known_tags[TAG_FEN])) {
        expected = number;
    }
    column->last_number = number;
    if (side == SIDE_NONE && (cell->kind != CELL_NUMBER || (number < expected && play->last_ply))) {
        keep_cell(play, cell, COMMENT_STRAY);
        return false;
    }
    audit_pass_over(play->scanner, text);
    if (side == SIDE_NONE || side == play->due) {
        return number > expected;
    }
    play->due = side;
    return true;
}

static void read_ply(Play *play, const Block *block, const Row *row) {
    const Cell *const move = row_cell_in(play->table, row, block->moves[SIDE_WHITE]);
    bool is_lost = false;
    for (uint32_t i = 0; i < row->cell_count; i++) {
        const Cell *const cell = row_cell(play->table, row, i);
        if (!cell->in_field && grid_column(&play->grid, cell->column)->role == ROLE_COUNTER) {
            is_lost |= read_counter(play, cell);
        }
    }
    const bool is_start = !move &&
                          slice_is(table_text(play->table, row_cell(play->table, row, 0)), "0") &&
                          !play->scanner->plies; /* as in "0,," */
    if ((is_lost || !move) && !is_start && play->last_ply) {
        push_gap(play, row, block->moves[SIDE_WHITE]);
    }
    const bool has_ply = move && read_move_cell(play, move, play->due);
    if (!is_start) {
        play->due = play->due == SIDE_WHITE ? SIDE_BLACK : SIDE_WHITE;
    }
    read_side_cells(play, block, row, SIDE_WHITE, has_ply);
    read_side_cells(play, block, row, SIDE_BLACK, has_ply);
}

static void read_page(Play *play, const Page *page) {
    const Block *const blocks = play->grid.blocks;
    for (const Block *block = blocks; block < blocks + play->grid.block_count; block++) {
        for (uint32_t index = page->first_row; index < page->end_row; index++) {
            const Row *const row = table_row(play->table, index);
            if (is_in_grid(row) && !scanner_stopped(play->scanner)) {
                (play->grid.holds_plies ? read_ply : read_pair_of_plies)(play, block, row);
            }
        }
    }
    for (uint32_t index = page->first_row; index < page->end_row; index++) {
        if (!is_in_grid(table_row(play->table, index))) {
            remarks_push_rows(play->scanner, play->table, index, index + 1);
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
    play->last_ply = NULL;
    play->due = black_moves_first(table) ? SIDE_BLACK : SIDE_WHITE;
    for (size_t page = 0; page < layout->pages.count; page++) {
        turn_to_page(play, page);
        find_last_ply_on(play, &layout->pages.items[page]);
    }
    uint32_t row = 0;
    for (size_t page = 0; page < layout->pages.count; page++) {
        remarks_push_rows(scanner, table, row, layout->pages.items[page].first_row);
        if (layout->pages.count > 1) {
            turn_to_page(play, page);
        }
        read_page(play, &layout->pages.items[page]);
        row = layout->pages.items[page].end_row;
    }
    remarks_push_rows(scanner, table, row, layout->row_count);
    free(play);
}
