/* Lays one sheet out: where its pages of moves are, and which rows above and below are its own. */
#ifndef ALICEPGN_PARSER_SHEET_LAYOUT_H
#define ALICEPGN_PARSER_SHEET_LAYOUT_H

#include "parser/sheet/list.h"
#include "parser/sheet/table.h"

/* A run of rows that is played block by block, each from top to bottom. A later page with no header
 * has the columns of the page before. */
typedef struct {
    uint32_t header; /* or NO_ROW */
    uint32_t first_row;
    uint32_t end_row;
} Page;

typedef struct {
    ARRAY(Page) pages;
    const List *list;      /* that the pages are part of; its kind is LIST_NONE if they are grids */
    uint32_t row_count;    /* the table's rows from here on belong to later games */
    uint32_t end;          /* where those start in the text */
    bool has_doubtful_end; /* the first of those rows may be this game's foot all the same */
} Layout;

/* Reads as many rows of the table as that takes. `list` is the one that its first row stands in,
 * and becomes the sheet's. The caller frees the pages. */
Layout layout_find(Table *table, List *list);

#endif
