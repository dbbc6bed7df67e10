/* Tells what each row of a table is for: play, a header, fields or text. */
#ifndef ALICEPGN_PARSER_SHEET_ROWS_H
#define ALICEPGN_PARSER_SHEET_ROWS_H

#include "parser/sheet/table.h"

/* Rows are sorted from the top down, and this is what those above tell about the next. */
typedef struct {
    uint32_t sorted;            /* the number of rows that have their kind */
    uint32_t header;            /* the latest one, or NO_ROW */
    uint32_t move_columns[2];   /* where it has White and Black */
    uint32_t number_column;     /* where it has "No", or NO_COLUMN */
    uint32_t first_move_column; /* of the latest grid */
    uint32_t last_number;       /* in the latest row of play that has one */
    bool in_grid;               /* a header or a row of play has been met */
    bool awaits_play;           /* no row of play has followed the header */
} RowSorter;

RowSorter rows_start(void);
/* Gives a kind to all rows up to this one; false if the text has no such row. */
bool rows_sort(RowSorter *sorter, Table *table, uint32_t row);
/* The move number of a row of play, or 0. */
uint32_t row_number(const RowSorter *sorter, const Table *table, const Row *row);
/* The place in the row of its first move, sound or miswritten; the cell count if it has none. */
uint32_t row_first_ply(const Table *table, const Row *row);

#endif
