/* What a remark in parentheses says of its move's board: "on board B", or "... to board A". */
#ifndef ALICEPGN_PARSER_RECORD_BOARD_PROSE_H
#define ALICEPGN_PARSER_RECORD_BOARD_PROSE_H

#include "parser/record/record.h"

typedef struct {
    uint16_t says;     /* SAYS_FROM_A, SAYS_FROM_B or 0 */
    bool names_origin; /* the board that the piece leaves, and not the one that it reaches */
    size_t name_at;    /* where the board's name starts; it ends the text */
} BoardProse;

BoardProse board_prose_read(Slice text);

#endif
