/* How a table is set out on paper, which cannot scroll. Widths are in characters, and the style
 * sheet picks the font size at which they fit. */
#ifndef ALICEPGN_CLI_OUTPUT_EVENTS_PAPER_H
#define ALICEPGN_CLI_OUTPUT_EVENTS_PAPER_H

#include "cli/output/events/crosstable.h"

/* A table that is too wide to be read on one sheet is printed in parts. Each part repeats the
 * columns before this one, which say whose row it is. */
enum { FIRST_PARTED_COLUMN = COLUMN_NAME + 1 };

typedef struct {
    bool is_sideways;
    bool is_stacked; /* the results of one cell stand one above the other */
    size_t width;    /* of the widest part */
    size_t parts;
    uint16_t part_ends[MOST_PAGE_COLUMNS]; /* the column after each part's last */
} Paper;

Paper paper_for(Crosstable *table);

#endif
