/* An event's standings and crosstable. */
#ifndef ALICEPGN_CLI_OUTPUT_EVENTS_CROSSTABLE_H
#define ALICEPGN_CLI_OUTPUT_EVENTS_CROSSTABLE_H

#include "rules/event/tournament.h"
#include "rules/read/stream.h"

/* A finding that outlives its game. Its texts are kept in the tournament's. */
typedef struct {
    Report report;
    TextId file;
    TextId message;
    TextId move; /* or NOBODY */
} KeptReport;

typedef ARRAY(KeptReport) KeptReports;

typedef struct {
    const Tournament *tournament;
    const Event *event;
    const KeptReports *findings;
    Buffer *cell; /* scratch */
} EventView;

/* standings.c: the table, cell by cell, for every format that has one. */
typedef struct {
    const EventView *view;
    size_t rows; /* the first is the heading */
    size_t columns;
    bool is_grid; /* a column for each opponent; else one that lists each player's rounds */
} Crosstable;

enum { NAME_COLUMN = 2, FIRST_RESULT_COLUMN = 7 };

Crosstable crosstable_of(const EventView *view, bool may_be_grid);
/* The text holds until the next call. */
Slice crosstable_cell(const Crosstable *table, size_t row, size_t column);
/* What the table's signs mean, and how many games it leaves out. */
Slice crosstable_legend(const Crosstable *table);

/* event.c */
void event_write_text(Buffer *out, const EventView *view);
void event_write_yaml(Buffer *out, const EventView *view);
void event_write_csv(Buffer *out, const EventView *view, bool with_header);
void event_write_html(Buffer *out, const EventView *view);

#endif
