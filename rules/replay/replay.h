/* Sets a game up, and plays its lines through the rules. */
#ifndef ALICEPGN_RULES_REPLAY_REPLAY_H
#define ALICEPGN_RULES_REPLAY_REPLAY_H

#include "rules/verdict/workspace.h"

/* Reads the tags that decide the rules and the start position. False if the game is of another
 * variant. */
bool setup_game(Judge *judge);
/* After the replay, warns if the pawns that the FEN writes as "S" could still be knights. */
void setup_check_pawns(Judge *judge);

/* Replays the game, in the letter set that suits it if none was given. */
void letter_choice_replay(Judge *judge);

/* Replays it in one set. It may be called again for the same game, with other piece letters. */
void replay_game(Judge *judge);

#endif
