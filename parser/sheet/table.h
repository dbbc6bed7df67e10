/* The rows of a table from the start of one game on, read as far as the layout asks for them. */
#ifndef ALICEPGN_PARSER_SHEET_TABLE_H
#define ALICEPGN_PARSER_SHEET_TABLE_H

#include "parser/sheet/cells.h"

typedef enum {
    ROW_TEXT,
    ROW_FIELDS,
    ROW_HEADER,
    ROW_SUBHEADER, /* "Move,Time,Move,Time" below "White,,Black," */
    ROW_PLAY,      /* a row of a grid of moves, even an unused one */
    ROW_BREAK,     /* "sep=,", with which each worksheet starts */
} RowKind;

/* Empty rows and cells are not kept, so a row has at least one cell. */
typedef struct {
    uint32_t start;
    uint32_t end; /* after the line feed */
    uint32_t first_cell;
    uint32_t cell_count;
    uint32_t first_field;
    uint32_t field_count;
    RowKind kind;
    bool after_blank; /* an empty row stands above it */
    bool is_stray;    /* it lies on a worksheet that holds no game */
} Row;

/* A labelled value. */
typedef struct {
    Label label;
    Slice written_label;
    Slice side_label;       /* the "White" of "White,1:20", which names no tag */
    Slice name;             /* of its tag; empty if it can have none */
    Slice value;            /* empty in a form that is not filled in */
    const char *result;     /* where the value is two scores, the result that they make */
    uint32_t column;        /* of the label */
    bool quoted;            /* the value is a quoted cell */
    bool is_exact;          /* "[Name],value", which is a tag even without a value */
    bool is_said_again;     /* by another field, as Black's score is by the result */
    bool is_guessed;        /* "Annotator,Bo": nothing but its shape makes it a field */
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

#define NO_ROW UINT32_MAX
#define NO_COLUMN UINT32_MAX

/* Reads on until the row exists; false at the end of the text. Rows and cells may move. */
bool table_reach(Table *table, uint32_t row);
void table_free(Table *table);
/* The place in the row of its first cell in this column or to the right of it. */
uint32_t row_search(const Table *table, const Row *row, uint32_t column);
/* NULL if the cell is empty, or if `row` is NULL. */
Cell *row_cell_in(const Table *table, const Row *row, uint32_t column);

/* NULL if the row has not been read. */
static inline Row *table_row(const Table *table, uint32_t row) {
    return row < table->rows.count ? &table->rows.items[row] : NULL;
}

/* NULL past the row's last cell. */
static inline Cell *row_cell(const Table *table, const Row *row, uint32_t index) {
    return index < row->cell_count ? &table->cells.items[row->first_cell + index] : NULL;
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

#endif
