/* Plays a record's lines through the rules. */
#ifndef ALICEPGN_RULES_REPLAY_REPLAY_H
#define ALICEPGN_RULES_REPLAY_REPLAY_H

#include "rules/verdict/workspace.h"

/* It may be called again for the same game, with other piece letters. */
void replay_game(Judge *judge);

#endif
