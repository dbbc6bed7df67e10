/* Tells what each row of a table is for: play, a header, fields or text. */
#ifndef ALICEPGN_PARSER_SHEET_ROWS_H
#define ALICEPGN_PARSER_SHEET_ROWS_H

#include "parser/sheet/recognisers.h"

typedef struct {
    uint32_t chosen;         /* the number of rows that have their reading */
    uint32_t written_header; /* the rows above it are tags as `convert` writes them; or 0 */
    uint32_t sought;         /* how far that has been looked for */
    RowState state;
    FieldDraft draft; /* the owner frees its fields */
} RowChooser;

/* Chooses the reading of all rows up to this one; false if the text has no such row. */
bool rows_choose(RowChooser *chooser, Table *table, uint32_t row);

#endif
