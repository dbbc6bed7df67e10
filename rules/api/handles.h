/* What the files behind alicepgn.h share. */
#ifndef ALICEPGN_RULES_API_HANDLES_H
#define ALICEPGN_RULES_API_HANDLES_H

#include "rules/api/alicepgn.h"
#include "rules/core/fen.h"
#include "rules/read/stream.h"

/* A public move with the texts that it points to. It must not be moved once it is filled. */
typedef struct {
    alicepgn_move move;
    MoveText san;
    MoveText uci;
    FenText fen;
} ApiMove;

struct alicepgn_game {
    const Verdict *verdict;
    FenText start;
    Buffer tag_texts;
    Buffer scratch;
    ARRAY(alicepgn_tag) tags;
    ARRAY(ApiMove) moves;
    ARRAY(alicepgn_finding) findings;
};

void api_move_fill(ApiMove *out, Move move, MoveFacts facts, const Position *after);
/* False if memory ran out. */
bool api_game_fill(alicepgn_game *out, Game *game);
void api_game_free(alicepgn_game *game);

#endif
