/* Turns a sheet's fields into tags. */
#ifndef ALICEPGN_PARSER_SHEET_TAGS_H
#define ALICEPGN_PARSER_SHEET_TAGS_H

#include "parser/record/scanner.h"
#include "parser/sheet/layout.h"

/* Leaves in the table just the fields of the sheet, with those that only its whole head reveals. */
void sheet_tags_gather(Table *table, const Layout *layout);
/* The head's tags come before the moves, whose cells may repeat one. The other fields come after,
 * since one that cannot be a tag becomes a comment or a result. */
typedef enum { TAGS_OF_HEAD, OTHER_FIELDS } FieldsToPush;
void sheet_tags_push(Scanner *scanner, const Table *table, const Layout *layout,
                     FieldsToPush which);

#endif
