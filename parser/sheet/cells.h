/* The cells of a CSV or TSV row. */
#ifndef ALICEPGN_PARSER_SHEET_CELLS_H
#define ALICEPGN_PARSER_SHEET_CELLS_H

#include "parser/sheet/content.h"
#include "parser/sheet/labels.h"

/* Offsets count from the start of the text that the cell was read from. */
typedef struct {
    uint32_t start; /* of the content, inside any quotes and with its white space */
    uint32_t end;
    uint32_t trimmed_start;
    uint32_t trimmed_length;
    uint32_t column;
    CellKind kind;
    bool quoted;
    /* The layout fills in the rest. */
    bool in_field; /* it is a field's label or value */
    Label label;   /* if all of its text is one */
} Cell;

typedef struct {
    Slice text;
    char separator;
    uint32_t at;
    uint32_t column; /* of the next cell; 0 once a row has ended */
    bool saw_end;    /* more text could have changed the reading */
} CellReader;

Cell cells_next(CellReader *reader);
/* With its white space, but without the apostrophe that guards it from a spreadsheet. */
Slice cell_exact_text(Slice text, const Cell *cell);
/* Whether a cell that starts like this needs that apostrophe. */
bool cell_needs_guard(Slice content);
/* Whether the row is "sep=" and one character, which tells Excel the separator. */
bool cells_declare_separator(Slice row, char *separator);

/* Without that apostrophe, and trimmed. */
static inline Slice cell_trimmed_text(Slice text, const Cell *cell) {
    return (Slice){text.data + cell->trimmed_start, cell->trimmed_length};
}

/* The exact text or the trimmed one. */
static inline Slice cell_text(Slice text, const Cell *cell, bool exact) {
    return exact ? cell_exact_text(text, cell) : cell_trimmed_text(text, cell);
}

/* A move, sound or miswritten. */
static inline bool cell_is_ply(const Cell *cell) {
    return cell && (cell->kind == CELL_MOVE || cell->kind == CELL_MISWRITTEN);
}

static inline bool cell_is(const Cell *cell, CellKind kind) {
    return cell && cell->kind == kind;
}

#endif
