/* The tags that decide the rules and the start position. */
#ifndef ALICEPGN_RULES_REPLAY_SETUP_H
#define ALICEPGN_RULES_REPLAY_SETUP_H

#include "rules/verdict/workspace.h"

/* False if the game is of another variant. */
bool setup_game(Judge *judge);
/* After the replay, warns if the pawns that the FEN writes as "S" could still be knights. */
void setup_check_pawns(Judge *judge);

#endif
