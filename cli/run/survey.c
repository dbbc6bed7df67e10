/* A silent reading of some files, for a command that must know their games before its run. */
#include "cli/run/run.h"

enum { CHUNK_SIZE = 128 << 10 };

typedef struct {
    const JudgeOptions *options;
    bool (*collect)(void *state, Game *game);
    void *state;
    bool whole;
} Survey;

static void show_games(void *context, Job *job, Batch *batch, Judge *judge) {
    Survey *const survey = context;
    const Judging judging = {
        .file = job->origin.path.data, .options = survey->options, .judge = judge};
    Game game;
    ReadStatus status = batch_next(batch, &judging, &game);
    while (status == READ_GAME && survey->collect(survey->state, &game)) {
        status = batch_next(batch, &judging, &game);
    }
    job->failed |= status == READ_GAME || status == READ_NO_MEMORY;
    survey->whole &= !job->origin.error[0];
}

static bool deliver_nothing(void *context, Job *job) {
    (void)context;
    (void)job;
    return true;
}

bool run_survey(const Inputs *inputs, bool (*collect)(void *state, Game *game), void *state) {
    Survey survey = {inputs->judge, collect, state, true};
    Source source;
    source_start(&source, inputs, CHUNK_SIZE);
    const bool had_memory =
        pipeline_run(&source, 1, &(Stages){&survey, show_games, deliver_nothing});
    source_free(&source);
    return had_memory && survey.whole;
}
