/* Commands inside comments, such as [%fen ...]. */
#ifndef ALICEPGN_RULES_JUDGE_EMBEDDED_COMMANDS_H
#define ALICEPGN_RULES_JUDGE_EMBEDDED_COMMANDS_H

#include "rules/judge/verdict.h"

/* Whether `annotate` wrote the comment, which is then no claim of the author's. */
bool comment_is_ours(const Record *record, const Token *comment);
/* Whether a writer may drop the comment, because `annotate` would write it anew. A false
 * [%ending] must stay, or rewriting a game would make it valid. */
bool comment_is_derived(const Record *record, const Verdict *verdict, const Token *comment);
bool comment_states_position(const Record *record, const Token *comment);

#endif
