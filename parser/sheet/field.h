/* Makes fields of cells, and says what a cell could be to a field. */
#ifndef ALICEPGN_PARSER_SHEET_FIELD_H
#define ALICEPGN_PARSER_SHEET_FIELD_H

#include "parser/sheet/table.h"

/* `value` may be NULL. */
Field field_of_pair(const Table *table, const Cell *label, const Cell *value);
/* A field that has no label of its own in the text. */
Field field_of_cell(const Table *table, const Cell *cell, Meaning meaning, Side side);
/* The field of two scores. Its `result` is NULL if they make none. */
Field field_of_scores(const Table *table, const Cell *white, const Cell *black);
/* Gives the field the name of its tag, by its label. */
void field_set_name(Field *field);
/* Each of these reads a cell that holds a label and its value, or returns false. */
bool field_split_at_colon(const Table *table, const Cell *cell, Field *field);
bool field_split_at_space(const Table *table, const Cell *cell, Field *field);
/* Without a colon, only the value shows that "Round 3" is a field and "Round robin" a title. */
bool field_of_one_cell(const Table *table, const Cell *cell, Field *field);
/* Whether a side's label has a score, a time or a number where a name would be: "White,1:20". */
bool field_holds_figure(const Field *field);
/* Whether the cell is a field's label, or holds a label and its value. */
bool cell_has_label(const Table *table, const Cell *cell);
/* "Ada Example", "de Vries" or "?", but not "illegible", "02-Jan", "P-K4" or NULL. */
bool cell_could_be_name(const Table *table, const Cell *cell);
bool text_could_name_tag(Slice text);

#endif
