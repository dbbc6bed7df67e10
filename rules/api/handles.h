/* What the files behind alicepgn.h share. */
#ifndef ALICEPGN_RULES_API_HANDLES_H
#define ALICEPGN_RULES_API_HANDLES_H

#include "rules/api/alicepgn.h"
#include "rules/core/fen.h"
#include "rules/read/game.h"
#include "rules/verdict/judge_options.h"

/* A public move with the texts that it points to. It must not be moved once it is filled. */
typedef struct {
    alicepgn_move move;
    MoveText san;
    MoveText uci;
    FenText fen;
} ApiMove;

/* A record in the plain structures and C strings that the header promises. */
struct alicepgn_game {
    const alicepgn_record *record; /* NULL until the game is filled */
    FenText start;
    Buffer texts; /* of the tags and then of the items, each with a NUL after it */
    ARRAY(alicepgn_tag) tags;
    ARRAY(alicepgn_item) items;
    ARRAY(ApiMove) moves;    /* of all lines */
    ARRAY(size_t) main_line; /* indices of `moves` */
};

/* A judged game that owns all that it points to. */
struct alicepgn_record {
    Record written;
    Verdict verdict;
    JudgeOptions options;
    ARRAY(alicepgn_finding) findings;
    alicepgn_game game;
};

/* Takes the memory of the game's verdict, which is left zeroed. NULL if memory ran out. */
alicepgn_record *api_record_new(Game *game, Verdict *verdict, const JudgeOptions *options);

void api_move_fill(ApiMove *out, const Position *before, Move move, MoveFacts facts,
                   const Position *after);
/* False if memory ran out. */
bool api_game_fill(alicepgn_game *game, const alicepgn_record *record);
void api_game_free(alicepgn_game *game);

#endif
