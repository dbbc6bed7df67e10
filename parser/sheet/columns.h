/* One game's rows of a table, and where its moves stand in them. */
#ifndef ALICEPGN_PARSER_SHEET_COLUMNS_H
#define ALICEPGN_PARSER_SHEET_COLUMNS_H

#include "parser/pgn/scanner.h"
#include "parser/sheet/cells.h"

typedef enum { ROW_EMPTY, ROW_TAG, ROW_HEADER, ROW_MOVES, ROW_TEXT } RowKind;

/* Only cells with something in them are kept. */
typedef struct {
    uint32_t start;
    uint32_t end; /* after the line feed */
    uint32_t first_cell;
    uint32_t cell_count;
    RowKind kind;
} Row;

typedef struct {
    Scanner *scanner;
    char separator;
    ARRAY(Cell) cells;
    ARRAY(Row) rows;       /* from the first row of moves on */
    Row header;            /* of the kind ROW_EMPTY if there is none */
    uint32_t white_column; /* as the header names them */
    uint32_t black_column;
} Sheet;

static inline Slice sheet_text(const Sheet *sheet, const Cell *cell) {
    return cell_text(sheet->scanner->record.text, cell, false);
}

static inline const Cell *row_cell(const Sheet *sheet, const Row *row, uint32_t index) {
    return &sheet->cells.items[row->first_cell + index];
}

void sheet_set_header(Sheet *sheet, Row header);
/* Whether a move stands under the heading of White. */
bool sheet_has_headed_move(const Sheet *sheet, const Row *row);
/* Whether the header says so. */
bool sheet_is_comment_column(const Sheet *sheet, uint32_t column);
void sheet_push_comment(const Sheet *sheet, const Cell *cell, CommentStyle style);
/* Text to the right of the moves is a comment; text across their columns is a title. */
void sheet_push_text_row(const Sheet *sheet, const Row *row);
/* Turns the rows into tokens, in the order of play. */
void sheet_read_moves(const Sheet *sheet);
/* Reads one game, and returns whether there was one. */
bool table_read_game(Scanner *scanner, char separator);

#endif
