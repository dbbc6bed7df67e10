/* What a dump's fields say of a move, against the move that is played. */
#ifndef ALICEPGN_RULES_CLAIMS_DUMP_CLAIMS_H
#define ALICEPGN_RULES_CLAIMS_DUMP_CLAIMS_H

#include "rules/verdict/played.h"

/* Whether `stated` is true of a legal move, or with NULL of a pass. `field` is "san" or "uci",
 * either of which may be in English SAN or in UCI, or one of a dump's other fields about a move,
 * such as "captured". */
bool dump_claim_holds(const Position *before, const Move *move, Slice field, Slice stated);

/* Judges the arguments of a [%move] in the comment. */
void dump_claim_check(Judge *judge, uint32_t comment, Slice arguments, const Played *last);

#endif
