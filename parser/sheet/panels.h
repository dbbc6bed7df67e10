/* Fields that stand beside a grid, with their values below their labels. */
#ifndef ALICEPGN_PARSER_SHEET_PANELS_H
#define ALICEPGN_PARSER_SHEET_PANELS_H

#include "parser/sheet/table.h"

/* Reads such labels at either end of the row as its fields, and takes their cells out of this row
 * and the next. `header` is the row of the latest header, or NO_ROW. Rows and cells may move. */
void panels_read(Table *table, uint32_t index, uint32_t header);

#endif
