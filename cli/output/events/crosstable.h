/* An event's table, cell by cell, for every format that has one. */
#ifndef ALICEPGN_CLI_OUTPUT_EVENTS_CROSSTABLE_H
#define ALICEPGN_CLI_OUTPUT_EVENTS_CROSSTABLE_H

#include "rules/event/tournament.h"

/* How the results are shown. */
typedef enum {
    RESULTS_GRID,   /* a column for each opponent */
    RESULTS_ROUNDS, /* a column for each round */
    RESULTS_LIST,   /* one column that lists each player's results */
} ResultsView;

/* A terminal is read by the arbiter, and a page by the players. */
typedef enum { MEDIUM_TERMINAL, MEDIUM_PAGE, MEDIUM_SPREADSHEET } Medium;

/* The tie-breaks follow these, and the results follow the tie-breaks. */
enum { COLUMN_NUMBER, COLUMN_RANK, COLUMN_NAME, COLUMN_GAMES, COLUMN_POINTS, COLUMN_TIEBREAKS };

enum {
    MOST_RESULT_COLUMNS = 24,
    MOST_COLUMNS = COLUMN_TIEBREAKS + MOST_TIEBREAKS + MOST_RESULT_COLUMNS,
    /* A page scrolls, and is printed in parts, so it can have more. */
    MOST_PAGE_RESULT_COLUMNS = 200,
    MOST_PAGE_COLUMNS = COLUMN_TIEBREAKS + MOST_TIEBREAKS + MOST_PAGE_RESULT_COLUMNS
};

typedef struct {
    const Tournament *tournament;
    const Event *event;
    Medium medium;
    ResultsView view;
    size_t rows; /* the first is the heading */
    size_t columns;
    size_t first_result_column;
    Buffer text; /* of the last cell or legend */
} Crosstable;

/* Chooses a view whose results fit the medium. */
Crosstable crosstable_start(const Tournament *tournament, const Event *event, Medium medium);
/* Frees the table, and marks `out` as failed if it ran out of memory. */
void crosstable_end(Crosstable *table, Buffer *out);

/* In characters, of the column's widest cell. */
size_t crosstable_width(Crosstable *table, size_t column);
/* These texts hold until the next call. */
Slice crosstable_cell(Crosstable *table, size_t row, size_t column);
/* One result of a cell, without its "!" and "?". */
Slice crosstable_result(Crosstable *table, size_t row, const Result *result);
/* "Oxford, 7–9 March 2026", with only the parts that are known. */
Slice crosstable_occasion(Crosstable *table);
/* The system, what the table's signs mean, and what it leaves out. */
Slice crosstable_legend(Crosstable *table);

/* Each result of a cell in turn, and then NULL. `*next` starts at 0. */
const Result *crosstable_next(const Crosstable *table, size_t row, size_t column, size_t *next);

/* Whether a player meets themselves in this cell of a grid. */
static inline bool crosstable_is_diagonal(const Crosstable *table, size_t row, size_t column) {
    return table->view == RESULTS_GRID && row && column + 1 == table->first_result_column + row;
}

/* NULL if the result has no record. */
static inline const Encounter *record_of_result(const Event *event, const Result *result) {
    return result->encounter == NO_ENCOUNTER ? NULL : &event->encounters.items[result->encounter];
}

Slice event_title(const Event *event);
/* What the organiser should know before signing the table; NULL if there is nothing. */
const char *event_tiebreak_note(const Event *event);

#endif
