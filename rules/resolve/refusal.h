/* The sentences for a written move that names no single legal one. A game's findings and the
 * library's positions both take them from here. `name` is the move with its number. */
#ifndef ALICEPGN_RULES_RESOLVE_REFUSAL_H
#define ALICEPGN_RULES_RESOLVE_REFUSAL_H

#include "rules/resolve/reasons.h"

typedef struct {
    Code code;
    Reason reason;
    char message[3 * PHRASE_SIZE];
    Phrase detail; /* may be empty */
} Refusal;

Refusal refusal_of_illegal(const Position *pos, Phrase name, const Explanation *why);
/* It lists the first MAX_ARROWS readings. */
Refusal refusal_of_ambiguous(const Position *pos, Phrase name, const Candidates *legal);
/* `written` has no number, as it may be no move. */
Refusal refusal_of_unreadable(Phrase written, Phrase advice);
/* "captures a pawn, not a queen": completes a sentence on a legal move whose token says that it
 * takes something else, or takes en passant. */
Phrase refusal_of_capture(const Position *pos, const Token *token, const Reading *reading,
                          Move move);
/* For a text that resolve_english does not take. */
Refusal refusal_of_text(const Position *pos, Slice text);

#endif
