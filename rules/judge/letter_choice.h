/* Which language's piece letters a game is written in. */
#ifndef ALICEPGN_RULES_JUDGE_LETTER_CHOICE_H
#define ALICEPGN_RULES_JUDGE_LETTER_CHOICE_H

#include "rules/judge/judge.h"

/* Replays the game, in the letter set that suits it if none was given. */
void letter_choice_replay(Judge *judge);

#endif
