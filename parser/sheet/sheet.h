/* Score sheets in CSV or TSV. */
#ifndef ALICEPGN_PARSER_SHEET_SHEET_H
#define ALICEPGN_PARSER_SHEET_SHEET_H

#include "parser/record/scanner.h"

/* Reads one game, and returns whether there was one. */
bool sheet_read_game(Scanner *scanner, char separator);
/* The plain shape of a tag's row, "name,value", in which neither cell could be anything else. Any
 * tag can be written as "[name],value". */
bool sheet_is_plain_field(Slice name, Slice value);
/* Whether one line, seen alone, heads a column for each side. */
bool sheet_line_is_header(Slice line, char separator);
/* Whether one line, seen alone, is a header or starts with a field that says which game it is. */
bool sheet_line_starts_game(Slice line, char separator);

#endif
