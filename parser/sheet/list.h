/* A list is a table whose header names one column of moves for both sides. What is known of it
 * holds no text, so it outlasts the header and serves the games further down. */
#ifndef ALICEPGN_PARSER_SHEET_LIST_H
#define ALICEPGN_PARSER_SHEET_LIST_H

#include <stdint.h>

/* Cells past this column are flagged. */
enum { MAX_LIST_COLUMNS = 64 };

typedef enum { LIST_NONE, LIST_OF_PLIES, LIST_OF_MOVES, LIST_OF_GAMES } ListKind;

typedef struct {
    uint8_t meaning; /* these two are those of its heading's label */
    uint8_t side;
    const char *tag; /* static; NULL if the column's cells are no fields */
} ListColumn;

typedef struct {
    ListKind kind;
    const char *language; /* of the sheet that has the header */
    uint32_t width;
    uint32_t moves;   /* their column */
    uint32_t counter; /* the column of the plies' numbers, or else of the moves' */
    ListColumn columns[MAX_LIST_COLUMNS];
} List;

#endif
