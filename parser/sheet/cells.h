/* The cells of a CSV or TSV row, and what each seems to hold. */
#ifndef ALICEPGN_PARSER_SHEET_CELLS_H
#define ALICEPGN_PARSER_SHEET_CELLS_H

#include "parser/text/buffer.h"

typedef enum {
    CELL_EMPTY,
    CELL_NUMBER,
    CELL_MOVE,       /* a move or a gap, and whatever follows it */
    CELL_MISWRITTEN, /* like "Nf9" */
    CELL_RESULT,
    CELL_TEXT,
} CellKind;

/* Offsets count from the start of the text that the cell was read from. */
typedef struct {
    uint32_t start; /* of the content, inside any quotes and with its white space */
    uint32_t end;
    uint32_t column;
    uint8_t kind;
    bool quoted;
} Cell;

typedef struct {
    Slice text;
    char separator;
    uint32_t at;
    uint32_t column; /* of the next cell; 0 once a row has ended */
    bool saw_end;    /* more text could have changed the reading */
} CellReader;

Cell cells_next(CellReader *reader);
CellKind cell_classify(Slice content);
/* Without the apostrophe that guards it from a spreadsheet; trimmed unless `exact`. */
Slice cell_text(Slice text, const Cell *cell, bool exact);
/* Whether a cell that starts like this needs that apostrophe. */
bool cell_needs_guard(Slice content);
/* 0 if the text heads White's column, 1 for Black's, else -1. */
int cell_heading(Slice content);
/* The tag's name if the text could be one, else empty. "[Name]" is one whatever follows it. */
Slice cell_tag_name(Slice content, bool *bracketed);
/* Whether the row heads a column for each side. "Black,White" alone is a tag. */
bool cells_are_header(Slice row, char separator);
/* Whether the row is a header or starts with a known tag's name. */
bool cells_start_game(Slice row, char separator);
/* Whether the row is "sep=" and one character, which tells Excel the separator. */
bool cells_declare_separator(Slice row, char *separator);

#endif
