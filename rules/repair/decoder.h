/* Finds the likeliest games that one sheet, or the two sheets of a game, could stand for. */
#ifndef ALICEPGN_RULES_REPAIR_DECODER_H
#define ALICEPGN_RULES_REPAIR_DECODER_H

#include "rules/repair/beam.h"

typedef struct {
    size_t top;    /* readings to list */
    size_t width;  /* of the widest beam */
    size_t nodes;  /* states in one pass; never time, so that results repeat */
    bool one_slip; /* one quick pass, in which no reading makes a second slip */
    Pins pins;
} RepairLimits;

typedef ARRAY(Move) MoveLine;

typedef struct {
    Lattice lattice;
    LinkPaths paths;    /* best first; none if the text is no game */
    bool exhausted;     /* the widest beam still found a much better reading than the one before */
    MoveLine passes[2]; /* the best moves of the last pass but one, and of the last */
    bool has_many_slips;
    Pins pins;
} Decoding;

/* `second` may be NULL. Start from a zeroed decoding. False if memory ran out. */
bool decode_sheets(const WrittenLine *first, const WrittenLine *second, RepairLimits limits,
                   Decoding *decoding);
/* False if the search may have been too narrow there: the sheet has many slips, and the last
 * pass but one had another move at that ply. */
bool decoding_is_steady_at(const Decoding *decoding, uint32_t ply, const Link *link);
void decoding_free(Decoding *decoding);

#endif
