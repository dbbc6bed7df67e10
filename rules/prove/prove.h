/* Whether mate can be forced within a number of moves. The search is exact: it has no evaluation,
 * and when it runs out of nodes it says so. A node is one move tried. */
#ifndef ALICEPGN_RULES_PROVE_PROVE_H
#define ALICEPGN_RULES_PROVE_PROVE_H

#include "rules/core/movegen.h"

enum { DEFAULT_PROOF_NODES = 10000000, DEEPEST_MATE = 60 };

typedef enum { PROOF_FALSE, PROOF_TRUE, PROOF_UNKNOWN } Proof;

/* One thread's workspace. */
typedef struct Prover Prover;

/* NULL if memory ran out. */
Prover *prover_new(void);
void prover_free(Prover *prover);
/* Starts afresh, so that no answer, not even PROOF_UNKNOWN, depends on what was asked before. The
 * questions that follow share `nodes`, where 0 stands for DEFAULT_PROOF_NODES. */
void prover_start(Prover *prover, uint64_t nodes);
/* Sets the nodes that are left, and keeps what has been learned. */
void prover_allow(Prover *prover, uint64_t nodes);
/* The nodes that were tried since they were last set. A search stops a little after its bound. */
uint64_t prover_spent(const Prover *prover);

/* Whether `attacker`, who need not be to move, can force mate within `moves` more moves of its own.
 * A mate that is on the board takes none. `moves` is at most DEEPEST_MATE. */
Proof prove_mate(Prover *prover, const Position *pos, Color attacker, unsigned moves);
/* Likewise for any number of moves, trying the small ones first. If it is true, `*shortest` is the
 * fewest that are enough. */
Proof prove_shortest_mate(Prover *prover, const Position *pos, Color attacker, unsigned moves,
                          unsigned *shortest);
/* Whether either side can, for any number of moves. */
Proof prove_mate_by_either(Prover *prover, const Position *pos, unsigned moves);

#endif
