/* What each of a player's rounds is worth to the tie-breaks. */
#ifndef ALICEPGN_RULES_EVENT_RATED_ROUNDS_H
#define ALICEPGN_RULES_EVENT_RATED_ROUNDS_H

#include "rules/event/tiebreaks.h"

/* How many rounds the player has a result in. A game without a round is one of its own. */
uint32_t rounds_attended(const Event *event, const Player *player);
/* Needs the player's points. */
uint64_t adjusted_points(const Event *event, const Player *player);
/* Needs everybody's adjusted points. False if memory ran out. */
bool rate_rounds(RatedRounds *rounds, const Event *event, const Player *player,
                 TiebreakRules rules);

#endif
