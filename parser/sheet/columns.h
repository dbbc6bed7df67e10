/* What each column of one page holds. */
#ifndef ALICEPGN_PARSER_SHEET_COLUMNS_H
#define ALICEPGN_PARSER_SHEET_COLUMNS_H

#include "parser/sheet/layout.h"

/* Columns past this are free, so any moves in them are reported. */
enum { MAX_COLUMNS = 512 };

typedef enum {
    ROLE_FREE,  /* it has no heading; its cells are comments, unless they look like play */
    ROLE_NOTES, /* it has a heading that says nothing of play */
    ROLE_COMMENTS,
    ROLE_CLOCK,
    ROLE_BOARD,
    ROLE_RESULT,
    ROLE_NUMBER,
    ROLE_COUNTER, /* the number or the side of a row that holds one ply */
    ROLE_MOVE,
} Role;

typedef struct {
    Role role;
    Side side; /* whose move it holds, or is about */
    /* Counts of its cells. */
    uint32_t filled;
    uint32_t plies;
    uint32_t single_moves;
    uint32_t pairs; /* a number and a move of each side, or more */
    uint32_t sides;
    uint32_t numbers;
    uint32_t results;
    uint32_t boards;
    uint32_t clocks;
    uint32_t first_number;
    uint32_t run; /* how many numbers count upwards from the first */
    uint32_t last_counted;
    bool has_repeat;      /* some number stands right below itself */
    uint32_t last_number; /* that has been read */
} Column;

/* "Number, White's move, Black's move". It owns the columns from `start` up to `end`. */
typedef struct {
    uint32_t number;   /* or NO_COLUMN */
    uint32_t moves[2]; /* Black's is NO_COLUMN where both sides share a column */
    uint32_t start;
    uint32_t end;
} Block;

typedef struct {
    uint32_t width;
    uint32_t block_count;
    bool holds_plies; /* each row holds one ply, whichever side is to move */
    Column columns[MAX_COLUMNS];
    Block blocks[MAX_COLUMNS]; /* in the order of play */
} Grid;

void columns_find(Grid *grid, const Table *table, const Page *page, const List *list);
/* An empty, free column for any index past the grid's width. */
const Column *grid_column(const Grid *grid, uint32_t column);

#endif
