/* A sweep goes down the rows and along each of them. Ranges do not overlap, so only the nearest one
 * to the left can cover a cell. The work is one step for each range and each column passed, however
 * large the ranges are. */
#include "cli/import/merged_ranges.h"

#include "rules/verdict/order.h"

#include <stdlib.h>

static int by_first_row(const void *left, const void *right) {
    const CellRange *const one = left;
    const CellRange *const other = right;
    return compare_numbers(one->first.line, other->first.line);
}

bool merged_ranges_sort(MergedRanges *merged, size_t last_column) {
    if (!merged->ranges.count) {
        return true;
    }
    ARRAY_SORT(merged->ranges, by_first_row);
    merged->by_column = calloc(last_column + 1, sizeof(const CellRange *));
    return merged->by_column != NULL;
}

static void begin_row(MergedRanges *merged, uint64_t row) {
    while (merged->begun < merged->ranges.count &&
           merged->ranges.items[merged->begun].first.line <= row) {
        const CellRange *const range = &merged->ranges.items[merged->begun++];
        merged->by_column[range->first.column] = range;
    }
    merged->at = (Location){row, 0};
    merged->nearest = NULL;
}

bool merged_ranges_hide(MergedRanges *merged, Location cell) {
    if (!merged->by_column) {
        return false;
    }
    if (cell.line != merged->at.line) {
        begin_row(merged, cell.line);
    }
    while (merged->at.column < cell.column) {
        const CellRange *const range = merged->by_column[++merged->at.column];
        if (range && range->last.line >= cell.line) {
            merged->nearest = range;
        }
    }
    const CellRange *const range = merged->nearest;
    return range && range->last.column >= cell.column &&
           (range->first.line != cell.line || range->first.column != cell.column);
}

void merged_ranges_free(MergedRanges *merged) {
    free(merged->ranges.items);
    free(merged->by_column);
    *merged = (MergedRanges){0};
}
