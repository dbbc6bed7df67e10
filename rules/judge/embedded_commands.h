/* What a comment says to the judge: commands such as [%fen ...], and claims in words. */
#ifndef ALICEPGN_RULES_JUDGE_EMBEDDED_COMMANDS_H
#define ALICEPGN_RULES_JUDGE_EMBEDDED_COMMANDS_H

#include "rules/judge/played.h"

/* Whether `annotate` wrote the comment, and not the author. */
bool comment_is_ours(const Record *record, const Token *comment);
/* Whether a writer may drop the comment, because `annotate` would write it anew. A false
 * [%ending] must stay, or rewriting a game would make it valid. */
bool comment_is_derived(const Record *record, const Verdict *verdict, const Token *comment);
bool comment_states_position(const Record *record, const Token *comment);
/* Above a game, "{Stalemate}" names its theme and claims nothing, though among the moves it would.
 * "{Mate in 2}" there is a claim about the start position. */
bool comment_is_heading(const Record *record, const Token *comment);
/* What the words of a comment claim, apart from its commands. */
Claim comment_claim(const Record *record, const Token *comment);
/* Whether it claims anything in words, which it would not if other words were joined to it. */
bool comment_makes_claim(const Record *record, const Token *comment);

/* Obeys the commands of a comment that bear on the verdict. */
void embedded_commands_run(Judge *judge, uint32_t comment, const Played *last);

#endif
