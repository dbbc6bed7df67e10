/* A score sheet with a theory's edits made, and the replay of it that weighs the evidence. */
#ifndef ALICEPGN_RULES_REPAIR_SCRIPT_H
#define ALICEPGN_RULES_REPAIR_SCRIPT_H

#include "rules/repair/search.h"

/* One ply. */
typedef struct {
    const Entry *entry; /* whose marks apply to it; or NULL */
    uint32_t at;        /* its place on the sheet */
    bool edited;
    bool fixed; /* it is `move`, whatever the entry says */
    Move move;
} Cue;

typedef ARRAY(Cue) Script;

typedef struct {
    Position position;
    uint32_t number; /* expected before the next move */
    Cost evidence;
    uint64_t hash; /* of the moves so far */
    Move last;
} Stage;

bool script_build(Script *script, const WrittenLine *sheet, const Theory *theory);
Stage script_start(const WrittenLine *sheet);
/* Plays the cue into `next`; false if it names no one legal move. */
bool script_play(const WrittenLine *sheet, const Cue *cue, const Stage *stage, Stage *next);

#endif
