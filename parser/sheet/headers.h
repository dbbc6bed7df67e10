/* What a row of labels heads: columns of moves, one row of values, or a list. */
#ifndef ALICEPGN_PARSER_SHEET_HEADERS_H
#define ALICEPGN_PARSER_SHEET_HEADERS_H

#include "parser/sheet/table.h"

/* The first cell that heads this side's moves, or NULL. "W" and "B" count only together. */
const Cell *heading_of_side(const Table *table, const Row *row, Side side);
/* "No" or "Move"; or NULL. */
const Cell *heading_of_numbers(const Table *table, const Row *row);
/* In the functions here, `below` is the next row, or NULL. */

/* These two make plain text of words that some language has as labels, where they are values: as in
 * "White,Ada,Black,Schwarz", and in "Page,Bo" below "White,Black". */
void row_find_values_like_labels(const Table *table, const Row *row, const Row *below);
void row_find_surnames_below(const Table *table, const Row *labels, const Row *below);
bool row_is_header(const Table *table, const Row *row, const Row *below);
/* "Move,Time,Move,Time" */
bool row_is_subheader(const Table *table, const Row *row);
/* "Ada Example", "de Vries" or "?", but not "illegible", "02-Jan" or "P-K4". */
bool cell_could_be_name(const Table *table, const Cell *cell);
bool row_holds_only_labels(const Table *table, const Row *row);
/* Whether `below` could hold the values of a row of labels:
 *
 *     Event,Round,White,Black
 *     Club Cup,1,Ada Example,Bo Sample
 */
bool row_holds_values_of(const Table *table, const Row *labels, const Row *below);
/* A row of labels above several rows of values heads a list, such as the pairings of a round. */
bool row_heads_list(const Table *table, uint32_t index);
/* "No,White,Black,Result" above "1,Ada,Bo,1-0" heads a list of games, and no moves. */
bool row_heads_pairings(const Table *table, const Row *header, const Row *below);

#endif
