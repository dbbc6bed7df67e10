/* Record and rules to verdict. */
#ifndef ALICEPGN_RULES_JUDGE_JUDGE_H
#define ALICEPGN_RULES_JUDGE_JUDGE_H

#include "rules/judge/counter.h"
#include "rules/judge/judge_options.h"
#include "rules/judge/replay_space.h"
#include "rules/judge/resolve.h"
#include "rules/judge/verdict.h"

/* One thread's workspace, reused from game to game. Start it zeroed. Only `verdict` is for
 * readers outside this folder; it holds until the next game. */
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
    uint32_t disputed_token; /* where the best letter sets part, or NO_TOKEN */
    uint32_t best_sets;      /* a bit for each of LETTER_SETS */
    uint32_t plies_played;
    Counter end_counter;
    ReplaySpace replay;
} Judge;

/* False if memory ran out. */
bool judge_game(Judge *judge, const Record *record, const JudgeOptions *options);
/* Adds a finding about the whole of the game last judged, such as that it repeats another. It is
 * silenced and graded like any other. False if memory ran out. */
bool judge_add_finding(Judge *judge, Code code, const char *message);
/* Whether `convert --fix` corrects it. */
bool finding_is_fixable(const Finding *finding);
void judge_free(Judge *judge);

#endif
