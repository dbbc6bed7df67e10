/* As a table grows wider, it turns the paper, then stacks its results, and at last falls into
 * parts, so that its letters are never smaller than 6 points on A4 or Letter. */
#include "cli/output/events/paper.h"

/* Names and lists wrap, so they need no more than their least widths. */
enum { LEAST_CELL = 2, LEAST_NAME = 22, LEAST_LIST = 36, PADDING = 1 };
enum { LONGEST_UNWRAPPED_NAME = 40 };
enum { WIDEST_UPRIGHT = 112, WIDEST_UNSTACKED = 160, WIDEST_SIDEWAYS = 180 };

static size_t larger(size_t one, size_t other) {
    return one > other ? one : other;
}

static size_t smaller(size_t one, size_t other) {
    return one < other ? one : other;
}

static size_t widest_word(Crosstable *table, size_t column) {
    size_t widest = 0;
    for (size_t row = 0; row < table->rows; row++) {
        for (Slice cell = crosstable_cell(table, row, column); cell.length;) {
            widest = larger(widest, text_count_characters(text_next_item(&cell, ' ')));
        }
    }
    return widest;
}

static size_t least_width(Crosstable *table, size_t column, bool is_stacked) {
    const bool has_results = column >= table->first_result_column;
    if (column == COLUMN_NAME) {
        return LEAST_NAME;
    }
    if (has_results && table->view == RESULTS_LIST) {
        return LEAST_LIST;
    }
    return larger(LEAST_CELL, has_results && is_stacked ? widest_word(table, column)
                                                        : crosstable_width(table, column));
}

/* Sets `edges[column]` to the width of all columns before it, and returns the table's width. */
static size_t measure(Crosstable *table, bool is_stacked, size_t *edges) {
    for (size_t column = 0; column < table->columns; column++) {
        edges[column + 1] = edges[column] + least_width(table, column, is_stacked) + PADDING;
    }
    return edges[table->columns];
}

/* Makes about `wanted` parts of like width. */
static void divide(Paper *paper, const size_t *edges, size_t columns, size_t wanted) {
    const size_t repeated = edges[FIRST_PARTED_COLUMN];
    const size_t share = (edges[columns] - repeated + wanted - 1) / wanted;
    size_t first = FIRST_PARTED_COLUMN;
    paper->parts = paper->width = 0;
    for (size_t end = first + 1; end <= columns; end++) {
        if (edges[end] - edges[first] >= share || end == columns) {
            paper->width = larger(paper->width, repeated + edges[end] - edges[first]);
            paper->part_ends[paper->parts++] = (uint16_t)end;
            first = end;
        }
    }
}

/* A grid is meant for one sheet, where a name that wraps takes the room of a row. So its letters
 * shrink, as far as they may, until the longest name fits its line. */
static size_t width_with_names(Crosstable *table, size_t width) {
    const size_t name = smaller(crosstable_width(table, COLUMN_NAME), LONGEST_UNWRAPPED_NAME);
    return larger(width, smaller(width + name - LEAST_NAME, WIDEST_SIDEWAYS));
}

Paper paper_for(Crosstable *table) {
    size_t edges[MOST_PAGE_COLUMNS + 1] = {0};
    const size_t width = measure(table, false, edges);
    const bool is_round_robin =
        table->view == RESULTS_GRID && table->event->system == SYSTEM_ROUND_ROBIN;
    Paper paper = {.is_sideways = is_round_robin || width > WIDEST_UPRIGHT};
    paper.is_stacked = width > WIDEST_UNSTACKED && measure(table, true, edges) < width;
    size_t wanted = 1;
    do {
        divide(&paper, edges, table->columns, wanted++);
    } while (paper.width > WIDEST_SIDEWAYS && wanted < table->columns);
    if (table->view == RESULTS_GRID && paper.is_sideways) {
        paper.width = width_with_names(table, paper.width);
    }
    return paper;
}
