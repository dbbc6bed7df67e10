/* One line of the second list in vchess.club's export, which gives each move's squares again:
 * "2.b d5.e4 bpe4/bsd5.wse4". */
#ifndef ALICEPGN_PARSER_RECORD_LISTED_MOVE_H
#define ALICEPGN_PARSER_RECORD_LISTED_MOVE_H

#include "parser/text/slice.h"

typedef struct {
    uint8_t from; /* a1 is 0, and h8 is 63 */
    uint8_t to;
} ListedMove;

/* False if the text does not start like such a line. */
static inline bool listed_move_read(Slice line, ListedMove *move) {
    uint64_t number = 0;
    const size_t digits = slice_read_number(line, &number);
    const Slice rest = slice_from(line, digits);
    if (!digits || rest.length < sizeof ".w e2.e4" - 1 ||
        !(slice_starts_with(rest, ".w ") || slice_starts_with(rest, ".b "))) {
        return false;
    }
    const char *const from = rest.data + 3;
    const char *const to = from + 3;
    *move = (ListedMove){(uint8_t)((from[1] - '1') * 8 + from[0] - 'a'),
                         (uint8_t)((to[1] - '1') * 8 + to[0] - 'a')};
    return is_file(from[0]) && is_rank(from[1]) && from[2] == '.' && is_file(to[0]) &&
           is_rank(to[1]);
}

#endif
