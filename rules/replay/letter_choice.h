/* Which language's piece letters a game is written in. */
#ifndef ALICEPGN_RULES_REPLAY_LETTER_CHOICE_H
#define ALICEPGN_RULES_REPLAY_LETTER_CHOICE_H

#include "rules/verdict/workspace.h"

/* Replays the game, in the letter set that suits it if none was given. */
void letter_choice_replay(Judge *judge);

#endif
