/* Score sheets in CSV or TSV. */
#ifndef ALICEPGN_PARSER_SHEET_SHEET_H
#define ALICEPGN_PARSER_SHEET_SHEET_H

#include "parser/record/scanner.h"
#include "parser/sheet/list.h"

/* Reads one game, and returns whether there was one. The list that it ends in is carried to the
 * next game, unless this one starved and is not final, and so will be read again. */
bool sheet_read_game(Scanner *scanner, char separator, List *carried, bool is_final);
/* The plain shape of a tag's row, "name,value", in which neither cell could be anything else. Any
 * tag can be written as "[name],value". */
bool sheet_is_plain_field(Slice name, Slice value);
/* Whether one line, seen alone, heads a grid or a list. */
bool sheet_line_is_header(Slice line, char separator);
/* Whether one line, seen alone, is a header or starts with a field that says which game it is. */
bool sheet_line_starts_game(Slice line, char separator);

#endif
