/* The warnings that rest on how a source is laid out, and the comments that carry them on. */
#ifndef ALICEPGN_RULES_VERDICT_DOUBTS_H
#define ALICEPGN_RULES_VERDICT_DOUBTS_H

#include "rules/verdict/workspace.h"

/* The finding that a comment of a doubt's style raises. */
Code doubt_code(CommentStyle style);
const char *doubt_message(CommentStyle style);

/* COMMENT_STYLE_COUNT if the finding is no doubt. */
CommentStyle doubt_style_of(const Finding *finding);
bool finding_is_doubt(const Finding *finding);

/* Raises the finding of the comment at `index`, which carries a doubt. */
void doubts_report(Judge *judge, uint32_t index);

#endif
