/* Short lists of moves for the search to try. A list holds every legal move of its kind, and may
 * hold moves that are illegal or of another kind: move_try still decides what is legal. */
#ifndef ALICEPGN_RULES_PROVE_CANDIDATES_H
#define ALICEPGN_RULES_PROVE_CANDIDATES_H

#include "rules/core/movegen.h"

void candidates_all(const Position *pos, MoveList *list);
/* The moves that may give check. */
void candidates_checks(const Position *pos, MoveList *list);
/* The moves, other than the king's, that may answer a check from `checkers`. */
void candidates_parries(const Position *pos, Bitboard checkers, MoveList *list);

#endif
