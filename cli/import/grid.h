/* The cells of a workbook as CSV text, each marked with its place. */
#ifndef ALICEPGN_CLI_IMPORT_GRID_H
#define ALICEPGN_CLI_IMPORT_GRID_H

#include "cli/import/merged_ranges.h"
#include "cli/import/package.h"

enum {
    GRID_MAX_CELLS = 5000000, /* counting the empty ones to the left of a filled one */
    GRID_MAX_COLUMNS = 16384,
    GRID_MAX_ROWS = 1 << 24,
    GRID_MAX_CELL_BYTES = 1 << 20,
};

typedef struct {
    uint32_t row;
    uint32_t column;
    uint32_t length; /* of its text, which follows that of the cell before */
} HeldCell;

/* Start from a zeroed one with `out` and `package` set. */
typedef struct {
    Imported *out;
    const Package *package;
    Buffer sheet_name;
    Location last; /* the row and column of the worksheet's last filled cell; zero before it */
    ARRAY(HeldCell) held; /* the worksheet's filled cells */
    Buffer held_text;
    MergedRanges merged;
    uint64_t cells;
    uint64_t filled_cells;
    uint64_t bytes; /* of their text */
} WorkbookGrid;

/* Ends the worksheet before, if any. */
void grid_begin_sheet(WorkbookGrid *grid, Slice name);
/* Cells must come row by row, from left to right. `cell` has the row as its line. */
void grid_add_cell(WorkbookGrid *grid, Location cell, Slice text);
/* Hides all but the first cell of a range of the worksheet, whenever they were or are added. */
void grid_merge(WorkbookGrid *grid, CellRange range);
/* Whether the limits allow a cell in this place, and `bytes` more text; if not, refuses. */
bool grid_has_room(WorkbookGrid *grid, Location cell, size_t bytes);
/* Refuses the workbook with the words "Round 1!D11 " and `problem`. */
void grid_refuse_cell(WorkbookGrid *grid, Location cell, const char *problem);
void grid_refuse_long_cell(WorkbookGrid *grid, Location cell);
/* Ends the last worksheet, and frees the grid. */
void grid_finish(WorkbookGrid *grid);

/* xlsx.c and ods.c fill a grid with the cells of their kind of workbook. They return false if no
 * worksheet was met, and tell any trouble to the package's `out`. */
bool xlsx_read(Package *package, WorkbookGrid *grid);
bool ods_read(Package *package, WorkbookGrid *grid);

#endif
