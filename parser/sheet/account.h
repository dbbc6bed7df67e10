/* Tells the audit which of a sheet's cells are the printed form, and not what was filled in. */
#ifndef ALICEPGN_PARSER_SHEET_ACCOUNT_H
#define ALICEPGN_PARSER_SHEET_ACCOUNT_H

#include "parser/record/scanner.h"
#include "parser/sheet/layout.h"

/* Comes after the tags, which tell the sheet's language. */
void account_for_form(Scanner *scanner, const Table *table, const Layout *layout);

#endif
