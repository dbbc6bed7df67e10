/* Finds the labelled fields of a row. Each function adds them to the table as the row's, and marks
 * their cells. Which game they belong to is decided later. */
#ifndef ALICEPGN_PARSER_SHEET_FIELDS_H
#define ALICEPGN_PARSER_SHEET_FIELDS_H

#include "parser/sheet/table.h"

/* "[Name],value". False if the row is not of that form. */
bool fields_read_exact(Table *table, Row *row);
/* Known labels with their values to the right or in the same cell. False if there is none. */
bool fields_read_pairs(Table *table, Row *row);
/* The same beside a grid, in the columns that `header` (which may be NULL) leaves free. */
void fields_read_beside_grid(Table *table, Row *row, const Row *header);
/* Labels with their values in the row below. */
void fields_read_across(Table *table, Row *labels, Row *values);
/* A value for each side, after a label such as "Elo"; with "Name" or no label, the players. */
void fields_read_sides(Table *table, Row *row, Cell *label, Cell *const values[2]);
/* "Annotator,Bo": an unknown word and one value. False if the row is not of that form. */
bool fields_read_guess(Table *table, Row *row);
/* "1-0" or "1,0" with no label. False if the row is not of that form. */
bool fields_read_bare_result(Table *table, Row *row);
/* "White Ada Example", where not even a colon parts label and value. */
bool fields_split_at_space(const Table *table, const Cell *cell, Field *field);
/* Whether a side's label has a score, a time or a number where a name would be: "White,1:20". */
bool field_holds_figure(const Field *field);
/* Makes such a field that side's score or time. Any other number is left without a name. */
void field_read_as_figure(Field *field);
/* Gives the row's cells back, as text. */
void fields_forget(Table *table, Row *row);

/* A Result field whose value runs from one cell to the other, which may be the same. */
Field field_of_result(const Table *table, const Cell *first, const Cell *last);
bool text_could_name_tag(Slice text);
/* Whether the text starts with a known label and a colon. */
bool text_starts_with_label(Slice text);

static inline bool field_is_filled(const Field *field) {
    return field->value.length || field->is_exact;
}

#endif
