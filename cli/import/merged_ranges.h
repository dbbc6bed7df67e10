/* Which cells of a worksheet are hidden under its merged ranges. */
#ifndef ALICEPGN_CLI_IMPORT_MERGED_RANGES_H
#define ALICEPGN_CLI_IMPORT_MERGED_RANGES_H

#include "parser/text/text.h"

/* Both have the row as their line. */
typedef struct {
    Location first;
    Location last;
} CellRange;

/* Start from a zeroed one, add all the ranges, call `merged_ranges_sort`, and then ask. */
typedef struct {
    ARRAY(CellRange) ranges;
    size_t begun;                /* the ranges that start in or above the row last asked about */
    const CellRange **by_column; /* of those, the latest that starts in each column */
    Location at;                 /* the cell last asked about */
    const CellRange *nearest;    /* in its row, the last range that starts at or before it */
} MergedRanges;

/* No range may start, and no cell may lie, beyond `last_column`. False if memory ran out. */
bool merged_ranges_sort(MergedRanges *merged, size_t last_column);
/* Cells must come row by row, from left to right. */
bool merged_ranges_hide(MergedRanges *merged, Location cell);
/* Leaves it zeroed. */
void merged_ranges_free(MergedRanges *merged);

#endif
