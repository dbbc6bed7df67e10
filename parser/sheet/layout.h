/* Lays one sheet out: where its grids of moves are, and which rows above and below are its own. */
#ifndef ALICEPGN_PARSER_SHEET_LAYOUT_H
#define ALICEPGN_PARSER_SHEET_LAYOUT_H

#include "parser/sheet/table.h"

/* A run of rows that is played block by block, each from top to bottom. */
typedef struct {
    uint32_t header; /* or NO_ROW */
    uint32_t first_row;
    uint32_t end_row;
    bool continues_columns; /* it has no header of its own, and the columns of the page before */
} Page;

typedef struct {
    ARRAY(Page) pages;
    uint32_t row_count;    /* the table's rows from here on belong to later games */
    uint32_t end;          /* where those start in the text */
    bool has_doubtful_end; /* the first of those rows may be this game's foot all the same */
} Layout;

/* Reads as many rows of the table as that takes. The caller frees the pages. */
Layout layout_find(Table *table);

#endif
