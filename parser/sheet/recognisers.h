/* A recogniser proposes one reading of a row. It adds that reading's fields to the draft, returns
 * its cost, and changes nothing else. rows.c has the table of them, and chooses. */
#ifndef ALICEPGN_PARSER_SHEET_RECOGNISERS_H
#define ALICEPGN_PARSER_SHEET_RECOGNISERS_H

#include "parser/sheet/list.h"
#include "parser/sheet/table.h"

/* What a reading costs is the sum of what is surprising in it. */
enum {
    COST_CERTAIN = -(1 << 28), /* no other recogniser need be asked */
    COST_SLIGHT = 2,           /* a surname that is a label, a title, an unknown heading */
    COST_ODD = 4,              /* an unknown word as a label, a header with no move below it */
    COST_LEFT_OVER = 6,        /* a cell that is not explained, or a value that does not suit */
    COST_MISREAD = 8,          /* a label as a value, where no name is asked for */
    COST_IMPOSSIBLE = 1 << 28,
};

/* What the rows above tell about the next one. */
typedef struct {
    uint32_t header;            /* the latest of a grid, or NO_ROW */
    uint32_t move_columns[2];   /* where it has White and Black, or NO_COLUMN */
    uint32_t number_column;     /* where it has "No", or NO_COLUMN */
    uint32_t first_move_column; /* of the latest grid */
    uint32_t last_number;       /* in the latest row of play that has one */
    bool in_grid;               /* a header or a row of play has been met */
    bool awaits_play;           /* no row of play has followed the header */
    bool below_grid;            /* either that, or a grid's row stands directly above */
} GridState;

typedef struct {
    GridState grid;
    List list;
    uint32_t value_distance; /* from a label to its value, if the form leaves columns between */
} RowState;

typedef struct {
    ARRAY(Field) fields; /* of all the readings that are proposed for one row */
    Row rest;            /* what the reading of a margin leaves of the row */
    bool failed;
} FieldDraft;

/* A row, or part of one, with its neighbours. Any of those may be NULL. */
typedef struct {
    const Table *table;
    const Row *row;
    const Row *above;
    const Row *below;
    const Row *second_below;
    const RowState *state;
    FieldDraft *draft;
    bool is_written_tag; /* it stands where `convert` writes tags */
} RowView;

typedef int Recogniser(const RowView *view);

/* fields.c */
Recogniser propose_exact_tag;    /* [Name],value */
Recogniser propose_pairs;        /* White,Ada,1850,Black: Bo */
Recogniser propose_values_below; /* Event,Round above Club Cup,3 */
Recogniser propose_blank_labels; /* Event,Site,Round above nothing */
Recogniser propose_other_table;  /* Board,White,Black above several rows of names */
Recogniser propose_guessed_tag;  /* Annotator,Bo */
Recogniser propose_bare_result;  /* 1-0 or 1,0 */

/* grids.c */
Recogniser propose_header;      /* No,White,Black */
Recogniser propose_subheader;   /* Move,Time,Move,Time */
Recogniser propose_sides;       /* ,Ada,Bo or Elo,1850,1900 directly below a header */
Recogniser propose_play;        /* 1,e4,d5 */
Recogniser propose_comment_row; /* ,,,A quiet start */
/* These move the state past a row that was chosen as a header, or as play. */
void grid_pass_header(GridState *state, const Table *table, uint32_t index);
void grid_pass_play(GridState *state, const Table *table, Row *row);

/* lists.c */
Recogniser propose_list_header; /* ply,side,move */
Recogniser propose_list_row;    /* 1,white,e4 */
/* Reads `header` as that of a list whose first row is `below`. False if it is none. */
bool list_read_header(List *list, const Table *table, const Row *header, const Row *below);
void list_pass_row(RowState *state, const Table *table, Row *row);

/* margins.c */
Recogniser propose_margin; /* the "White:,Ada" of "1,e4,d5,,White:,Ada" */

static inline const Cell *view_cell(const RowView *view, uint32_t index) {
    return row_cell(view->table, view->row, index);
}

static inline Slice view_text(const RowView *view, const Cell *cell) {
    return table_text(view->table, cell);
}

/* The cell of the next row in the same column, or NULL. */
static inline const Cell *view_below(const RowView *view, const Cell *cell) {
    return row_cell_in(view->table, view->below, cell->column);
}

static inline void view_add(const RowView *view, Field field) {
    view->draft->failed |= !ARRAY_PUSH(view->draft->fields, field);
}

#endif
