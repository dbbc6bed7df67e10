/* Why a move is illegal, in a player's words and as squares. Only failures pay for this. */
#ifndef ALICEPGN_RULES_RESOLVE_REASONS_H
#define ALICEPGN_RULES_RESOLVE_REASONS_H

#include "rules/resolve/resolve.h"
#include "rules/verdict/phrase.h"

typedef struct {
    Reason reason;
    Phrase cause;  /* completes "The move is illegal: " */
    Phrase detail; /* the rule behind it; may be empty */
    bool has_move;
    Move move;   /* the attempt that came nearest */
    Board board; /* on which it fails */
    Bitboard obstacles;
    Bitboard attackers;
} Explanation;

/* For a query that no legal move fits. */
void reasons_explain_query(const Position *pos, const Query *query, Explanation *why);
/* For an illegal move that its piece could make on an empty board. */
void reasons_explain_move(const Position *pos, Move move, Explanation *why);
void reasons_explain_castling(const Position *pos, Wing wing, Explanation *why);

#endif
