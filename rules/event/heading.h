/* Reads the line that people write above a game, or in a list of results:
 *
 *     Round 2, board 3: Ada v Bo  0-1
 *
 * Any part may be missing, and the result may also stand between the players. */
#ifndef ALICEPGN_RULES_EVENT_HEADING_H
#define ALICEPGN_RULES_EVENT_HEADING_H

#include "parser/record/date.h"
#include "rules/event/pairing.h"

/* What is not given is empty, or 0. The slices point into the line. */
typedef struct {
    Slice names[2];
    Slice result; /* for pairing_read_result */
    uint32_t round;
    uint32_t board;
    uint32_t game; /* which in a match is the round, but elsewhere may count anything */
    ExportDate day;
    Slice title;   /* the words before the first result, round, board or day */
    bool is_sure;  /* a word like "v" or a result says that the names are players */
    bool is_whole; /* the line says nothing but players, result, round, board and day */
} Heading;

/* Settles where names begin and end, as in "Ada-Bo" and "Ada v Bo, Club Cup". */
typedef struct {
    bool (*knows)(void *context, Slice name);
    void *context;
} KnownPlayers;

/* Tabs stand between the cells of a row. `players` may be NULL. */
Heading heading_read(Slice line, const KnownPlayers *players);

#endif
