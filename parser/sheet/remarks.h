/* Keeps the cells that are neither play nor part of a field. */
#ifndef ALICEPGN_PARSER_SHEET_REMARKS_H
#define ALICEPGN_PARSER_SHEET_REMARKS_H

#include "parser/record/scanner.h"
#include "parser/sheet/table.h"

/* Adds a token over `text`, which lies in the scanner's own. */
void push_token_over(Scanner *scanner, Slice text, bool quoted, Token token);
void remarks_push_comment(Scanner *scanner, const Table *table, const Cell *cell,
                          CommentStyle style);
/* A cell that belongs nowhere: a fault if it holds moves, else a comment that draws a warning. */
void remarks_push_stray(Scanner *scanner, const Table *table, const Cell *cell);
/* The cells of the rows from `first` up to `end`, which lie outside every grid. */
void remarks_push_rows(Scanner *scanner, const Table *table, uint32_t first, uint32_t end);

#endif
