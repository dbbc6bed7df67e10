/* A game that an importer has already taken apart, as it does a dump. Each part is one of the
 * characters below, its text, and a carriage return, which decoded text never holds. So a part
 * needs no escapes, and nothing in it can reach into the next. */
#ifndef ALICEPGN_PARSER_PARTS_H
#define ALICEPGN_PARSER_PARTS_H

#include "parser/record/scanner.h"

typedef enum {
    PART_TAG = 'T', /* its name, a space and its value */
    PART_BROKEN_TAG = 'B',
    PART_MOVETEXT = 'M',
    PART_COMMENT = 'C',
    PART_SUSPECT_COMMENT = 'S', /* it is suspect if it would be in braces */
    PART_REMARK = 'R',          /* in its parentheses; it may name its move's board */
    PART_OPEN = '(',
    PART_CLOSE = ')',
    PART_GAME_END = '\n', /* this has no text and no carriage return */
} PartKind;

enum { PART_END = '\r' };

/* Reads one game, and returns whether there was one. */
bool parts_read_game(Scanner *scanner);

#endif
