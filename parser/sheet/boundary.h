/* Shares the rows between two games out: to the foot of the first, or the head of the second. */
#ifndef ALICEPGN_PARSER_SHEET_BOUNDARY_H
#define ALICEPGN_PARSER_SHEET_BOUNDARY_H

#include "parser/sheet/table.h"
#include "parser/text/index.h"

/* The filled fields that a game is known to have. */
typedef struct {
    Index names;
    ARRAY(Slice) values; /* by the number of the name */
    Slice first_name;    /* that of the field with which its head starts */
    bool has_player;
    bool has_result; /* in a field or among the moves */
    bool head_is_over;
    bool failed;
} Known;

void known_add_row(Known *known, const Table *table, const Row *row);
/* Whether the game has the row's first field already. */
bool known_has_first_field(const Known *known, const Table *table, const Row *row);
void known_clear(Known *known);
/* Passes any failure on to the table. */
void known_free(Known *known, Table *table);

/* The rows after a row of play, up to the next one or the end of the worksheet. */
typedef struct {
    uint32_t first;
    uint32_t end;
} Gap;

/* How the fields of a gap compare with those of the game above it. The first three are about the
 * fields that say which game it is. */
typedef struct {
    bool contradict;
    bool are_repeated;
    bool are_new;
    bool are_guessed;
    bool have_result;
    bool name_page;
} GapFields;

/* Reads "White,1" and "Black,1:20" as scores and times, unless they head the game that follows. */
void boundary_read_figures(const Known *known, Table *table, Gap gap, bool game_follows);
GapFields boundary_compare(const Known *known, const Table *table, Gap gap);
/* The first row of the game whose header or first move is at the end of the gap. */
uint32_t boundary_before_game(const Known *known, const Table *table, Gap gap);
/* Where no grid follows: the first row of a game without moves, or else the end of the gap. */
uint32_t boundary_before_end(const Known *known, const Table *table, Gap gap);
/* Whether the rows of the gap from `end` on, which go to later games, may well be this one's foot.
 */
bool boundary_is_doubtful(const Known *known, const Table *table, Gap gap, uint32_t end,
                          bool game_follows);

#endif
