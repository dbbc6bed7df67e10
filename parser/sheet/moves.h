/* Turns a sheet's pages into tokens, in the order of play. */
#ifndef ALICEPGN_PARSER_SHEET_MOVES_H
#define ALICEPGN_PARSER_SHEET_MOVES_H

#include "parser/record/scanner.h"
#include "parser/sheet/layout.h"

/* Keeps the rows above, between and below the pages as well. A result that is not written as a
 * move is added to the table's fields. */
void moves_read(Scanner *scanner, Table *table, const Layout *layout);

#endif
