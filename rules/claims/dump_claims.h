/* The embedded commands with which a dump is read back: [%move] and [%incomplete]. */
#ifndef ALICEPGN_RULES_CLAIMS_DUMP_CLAIMS_H
#define ALICEPGN_RULES_CLAIMS_DUMP_CLAIMS_H

#include "rules/verdict/played.h"
#include "rules/verdict/workspace.h"

/* Whether `stated` is true of a legal move, or with NULL of a pass. `field` is "san" or "uci",
 * either of which may be in English SAN or in UCI, or one of a dump's other fields about a move,
 * such as "captured". */
bool dump_claim_holds(const Position *before, const Move *move, Slice field, Slice stated);

/* Runs the command if it is one of the two, and else does nothing. */
void dump_claims_run(Judge *judge, uint32_t comment, Slice name, Slice arguments,
                     const Played *last);

#endif
