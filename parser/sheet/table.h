/* The rows of a table from the start of one game on, read as far as the layout asks for them. */
#ifndef ALICEPGN_PARSER_SHEET_TABLE_H
#define ALICEPGN_PARSER_SHEET_TABLE_H

#include "parser/sheet/cells.h"

#define NO_ROW UINT32_MAX
#define NO_COLUMN UINT32_MAX

typedef enum {
    ROW_TEXT,
    ROW_FIELDS,
    ROW_HEADER,      /* "No,White,Black" */
    ROW_SUBHEADER,   /* "Move,Time,Move,Time" below "White,,Black," */
    ROW_LIST_HEADER, /* "ply,side,move" or "White,Black,Result,Moves" */
    ROW_PLAY,        /* a row of a grid or a list, even an unused one */
    ROW_BREAK,       /* "sep=,", with which each worksheet starts */
} RowKind;

/* Empty rows and cells are not kept, so a row has at least one cell. */
typedef struct {
    uint32_t start;
    uint32_t first_cell;
    uint32_t cell_count;
    uint32_t first_field;
    uint32_t field_count;
    uint32_t number; /* of a row of play, or 0 */
    RowKind kind;
    bool after_blank; /* an empty row stands above it */
    bool has_text;    /* in some cell */
    bool hangs;       /* it holds values whose labels are in the row above */
    bool is_listed;   /* it is a row of play in a list */
    bool starts_game; /* the list shows that it does */
    bool is_stray;    /* it is kept and flagged, but not read */
} Row;

/* A labelled value. */
typedef struct {
    Label label;
    Slice written_label;
    Slice name;          /* of its tag; empty if it can have none */
    Slice value;         /* empty in a form that is not filled in */
    const char *result;  /* where the value is two scores, the result that they make */
    uint32_t label_cell; /* among the table's cells; that of the value if it has no label */
    uint32_t value_cell;
    uint32_t value_cell_count;
    bool quoted;            /* the value is a quoted cell */
    bool is_exact;          /* "[Name],value", which is a tag even without a value */
    bool is_said_again;     /* by another field, as Black's score is by the result */
    bool is_guessed;        /* "Annotator,Bo", which is a field only where no move is due */
    bool has_standard_name; /* `name` is static, and ends with NUL */
} Field;

typedef struct {
    CellReader reader;
    ARRAY(Cell) cells;
    ARRAY(Row) rows;
    ARRAY(Field) fields;
    bool starved;        /* a row met the end of the text */
    uint32_t starved_at; /* the start of that row */
    bool failed;
} Table;

/* Reads on until the row exists; false at the end of the text. Rows and cells may move. */
bool table_reach(Table *table, uint32_t row);
void table_free(Table *table);
/* The place in the row of its first cell in this column or to the right of it. */
uint32_t row_search(const Table *table, const Row *row, uint32_t column);
/* NULL if the cell is empty or part of a field, or if `row` is NULL. */
Cell *row_cell_in(const Table *table, const Row *row, uint32_t column);
/* The place in the row of its first move, sound or miswritten; the cell count if it has none. */
uint32_t row_first_ply(const Table *table, const Row *row);
/* The way in which a header names the sides that move. Other headings that name a side are then of
 * players, as in "white,black,white_move,black_move", or of boards, as in "White,B,Black,B". */
SideWords row_side_words(const Table *table, const Row *row);
/* The row's first field with this meaning, or NULL. */
const Field *row_field_of(const Table *table, const Row *row, Meaning meaning);

/* NULL if the row has not been read. */
static inline Row *table_row(const Table *table, uint32_t row) {
    return row < table->rows.count ? &table->rows.items[row] : NULL;
}

/* NULL past the row's last cell. */
static inline Cell *row_cell(const Table *table, const Row *row, uint32_t index) {
    return index < row->cell_count ? &table->cells.items[row->first_cell + index] : NULL;
}

/* Whether an empty column, or the edge of the row, comes before the cell at this place. */
static inline bool cell_stands_apart(const Table *table, const Row *row, uint32_t index) {
    const Cell *const cell = row_cell(table, row, index);
    return index == 0 || cell[-1].column + 1 < cell->column;
}

static inline Field *row_field(const Table *table, const Row *row, uint32_t index) {
    return &table->fields.items[row->first_field + index];
}

static inline Slice table_text(const Table *table, const Cell *cell) {
    return cell_trimmed_text(table->reader.text, cell);
}

static inline uint32_t table_offset(const Table *table, const char *text) {
    return (uint32_t)(text - table->reader.text.data);
}

/* Whether a cell in a column of moves stands for one. It may be NULL. */
static inline bool cell_is_play(const Table *table, const Cell *cell) {
    return cell && (cell_is_ply(cell) || cell_is_query(table_text(table, cell)));
}

/* Whether it can only be a game's result, as "1-0" can; "draw" and "1/2" may say something else. */
static inline bool cell_is_surely_result(const Table *table, const Cell *cell) {
    const Slice text = table_text(table, cell);
    return cell->kind == CELL_RESULT && !is_letter(text.data[0]) && !cell_is_score(text);
}

static inline bool field_is_filled(const Field *field) {
    return field->value.length || field->is_exact;
}

#endif
