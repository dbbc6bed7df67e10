/* What the passes over one record share while they make its verdict. */
#ifndef ALICEPGN_RULES_VERDICT_WORKSPACE_H
#define ALICEPGN_RULES_VERDICT_WORKSPACE_H

#include "rules/verdict/counter.h"
#include "rules/verdict/judge_options.h"
#include "rules/verdict/replay_space.h"
#include "rules/verdict/verdict.h"

/* One thread's workspace, reused from game to game. Start it zeroed. Only `verdict` is for
 * the judge's callers; it holds until the next game. */
typedef struct {
    Verdict verdict;
    const Record *record;
    const JudgeOptions *options;
    bool failed;
    Buffer scratch;
    Buffer comment;         /* the text of the one being judged */
    ARRAY(CodeSet) allowed; /* by token plus one; empty unless the game allows something */
    Finding spare_finding;  /* what callers fill in when their finding is not kept */
    Scene spare_scene;

    LetterTable letter_table;
    char table_letters[LETTER_COUNT + 1];
    bool playable;           /* the tags leave the game fit to replay */
    Bitboard doubtful_pawns; /* written as "S" in the FEN, which may mean knights */
    uint32_t disputed_token; /* where the best letter sets part, or NO_TOKEN */
    uint32_t best_sets;      /* a bit for each of LETTER_SETS */
    uint32_t plies_played;
    Counter end_counter;
    ReplaySpace replay;
} Judge;

#endif
