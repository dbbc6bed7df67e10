/* Writes the record of a sheet that has been laid out. */
#ifndef ALICEPGN_PARSER_SHEET_WRITING_H
#define ALICEPGN_PARSER_SHEET_WRITING_H

#include "parser/record/audit.h"
#include "parser/sheet/layout.h"

/* tags.c */
/* Leaves in the table just the fields of the sheet, with those that only its whole head reveals. */
void sheet_tags_gather(Scanner *scanner, Table *table, const Layout *layout);
/* The head's tags come before the moves, whose cells may repeat one. The other fields come after,
 * since one that cannot be a tag becomes a comment or a result. */
typedef enum { TAGS_OF_HEAD, OTHER_FIELDS } FieldsToPush;
void sheet_tags_push(Scanner *scanner, const Table *table, const Layout *layout,
                     FieldsToPush which);

/* moves.c: turns the pages into tokens, and keeps the rows around them. A result that is not
 * written as a move is added to the table's fields. */
void moves_read(Scanner *scanner, Table *table, const Layout *layout);

/* remarks.c */
/* Adds a token over `text`, which lies in the scanner's own. */
void push_token_over(Scanner *scanner, Slice text, bool quoted, Token token);
void remarks_push(Scanner *scanner, Slice text, bool quoted, CommentStyle style);
/* A stray cell that can only be play is a fault instead. */
void remarks_push_cell(Scanner *scanner, const Table *table, const Cell *cell, CommentStyle style);
/* The cells of the rows from `first` up to `end`, which lie outside every grid. */
void remarks_push_rows(Scanner *scanner, const Table *table, uint32_t first, uint32_t end);
/* Whether the word has a colon, or is in English or the sheet's language. */
bool label_is_printed(const Scanner *scanner, Label label);

#endif
