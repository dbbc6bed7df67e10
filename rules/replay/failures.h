/* Why a ply stops its line. `pos` is NULL where the line is not replayed. */
#ifndef ALICEPGN_RULES_REPLAY_FAILURES_H
#define ALICEPGN_RULES_REPLAY_FAILURES_H

#include "rules/resolve/resolve.h"
#include "rules/verdict/workspace.h"

void failure_of_move(Judge *judge, uint32_t token, Counter counter, const Position *pos,
                     const Resolution *resolution);
void failure_of_letter(Judge *judge, uint32_t token, Counter counter, const Position *pos);
void failure_of_dispute(Judge *judge, uint32_t token, Counter counter, const Position *pos);
void failure_of_junk(Judge *judge, uint32_t token, Counter counter, const Position *pos);
void failure_of_gap(Judge *judge, uint32_t token, Counter counter, const Position *pos);
void failure_of_pass(Judge *judge, uint32_t token, Counter counter, const Position *pos);
void failure_of_structure(Judge *judge, uint32_t token, Fault fault);

#endif
