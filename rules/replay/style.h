/* The pedantic notes on a move: what export format would write differently. */
#ifndef ALICEPGN_RULES_REPLAY_STYLE_H
#define ALICEPGN_RULES_REPLAY_STYLE_H

#include "rules/verdict/played.h"

/* `may_be_mate` is false if a reply is known, which spares the search for one. */
void style_check_move(Judge *judge, const Played *played, bool may_be_mate);

#endif
