/* Turns a sheet's fields into tags. */
#ifndef ALICEPGN_PARSER_SHEET_TAGS_H
#define ALICEPGN_PARSER_SHEET_TAGS_H

#include "parser/pgn/scanner.h"
#include "parser/sheet/layout.h"

/* Leaves in the table just the fields of the sheet, with those that only its whole head reveals. */
void sheet_tags_gather(Table *table, const Layout *layout);
/* Comes after the moves, since a field that cannot be a tag becomes a comment or a result. */
void sheet_tags_push(Scanner *scanner, const Table *table, const Layout *layout);

#endif
