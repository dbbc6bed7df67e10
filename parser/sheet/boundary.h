/* Decides whether the rows between two runs of play part two games, and where. */
#ifndef ALICEPGN_PARSER_SHEET_BOUNDARY_H
#define ALICEPGN_PARSER_SHEET_BOUNDARY_H

#include "parser/record/record.h"
#include "parser/sheet/table.h"

/* What the rows that a game has so far say of it. */
typedef struct {
    Slice values[LABEL_COUNT + TAG_OTHER]; /* by their meaning, or else by their tag */
    uint32_t first_row;
    uint32_t last_number; /* of the latest numbered row of play */
    bool has_head;        /* a sheet with no field above its moves has them below */
    bool has_result;      /* in a field or among the moves */
} SheetSoFar;

/* The rows after a row of play, up to the next one or the end of the worksheet. */
typedef struct {
    uint32_t first;
    uint32_t end;
    uint32_t header; /* the last among them, or NO_ROW */
    bool play_follows;
} Gap;

void sheet_add_row(SheetSoFar *sheet, const Table *table, const Row *row);
/* The value that the sheet has for the field's tag; empty if it has none. */
Slice sheet_value(const SheetSoFar *sheet, const Field *field);
/* Whether the row of play at the end of the gap starts another game. */
bool boundary_parts_games(const SheetSoFar *sheet, const Table *table, Gap gap);
/* The row after the sheet's foot. It is doubtful if the rows from there on may be the foot too. */
uint32_t boundary_choose(const SheetSoFar *sheet, const Table *table, Gap gap, bool *is_doubtful);

#endif
