/* Commands inside comments, such as [%fen ...]. */
#ifndef ALICEPGN_RULES_JUDGE_EMBEDDED_COMMANDS_H
#define ALICEPGN_RULES_JUDGE_EMBEDDED_COMMANDS_H

#include "parser/record/record.h"

/* Whether `annotate` wrote the comment, which is then no claim of the author's. */
bool comment_is_ours(const Record *record, const Token *comment);
bool comment_states_position(const Record *record, const Token *comment);

#endif
