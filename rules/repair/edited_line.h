/* A score sheet with some edits made, and the replay of it that weighs the evidence. */
#ifndef ALICEPGN_RULES_REPAIR_EDITED_LINE_H
#define ALICEPGN_RULES_REPAIR_EDITED_LINE_H

#include "rules/repair/edits.h"

typedef struct {
    const Entry *entry; /* whose marks apply to it; or NULL */
    uint32_t at;        /* its place on the sheet */
    bool edited;
    bool fixed; /* it is `move`, whatever the entry says */
    Move move;
} EditedPly;

typedef ARRAY(EditedPly) EditedLine;

/* How far a replay has come. */
typedef struct {
    Position position;
    uint32_t number; /* expected before the next move */
    Cost evidence;   /* against the moves so far */
    uint64_t hash;   /* of the moves so far */
    Move last;
} ReplayState;

typedef ARRAY(Move) Moves;

/* These two return false if memory ran out. */
bool edited_line_build(EditedLine *line, const WrittenLine *sheet, const EditSet *set);
/* Replaces `moves` with those of the edited sheet, as far as it replays. */
bool edited_line_moves(Moves *moves, const WrittenLine *sheet, const EditSet *set);

ReplayState replay_state_start(const WrittenLine *sheet);
/* Plays the ply into `next`; false if it names no one legal move. */
bool replay_state_play(const WrittenLine *sheet, const EditedPly *ply, const ReplayState *state,
                       ReplayState *next);

#endif
