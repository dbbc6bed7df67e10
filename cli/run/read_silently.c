/* A silent reading of some files, for a command that must know their games before its run. */
#include "cli/run/run.h"

enum { CHUNK_SIZE = 128 << 10 };

typedef struct {
    const JudgeOptions *options;
    bool (*collect)(void *state, Game *game);
    void *state;
    bool whole;
} SilentReading;

static void show_games(void *context, Job *job, Batch *batch, Judge *judge) {
    SilentReading *const reading = context;
    const Judging judging = {
        .file = job->origin.path.data, .options = reading->options, .judge = judge};
    Game game;
    ReadStatus status = batch_next(batch, &judging, &game);
    while (status == READ_GAME && reading->collect(reading->state, &game)) {
        status = batch_next(batch, &judging, &game);
    }
    job->failed |= status == READ_GAME || status == READ_NO_MEMORY;
    reading->whole &= !job->origin.error.text[0];
}

bool read_silently(const Inputs *inputs, bool (*collect)(void *state, Game *game), void *state) {
    SilentReading reading = {inputs->judge, collect, state, true};
    Source source;
    source_start(&source, inputs, CHUNK_SIZE);
    const bool had_memory = pipeline_run(&source, 1, &(Stages){&reading, show_games, NULL});
    source_free(&source);
    return had_memory && reading.whole;
}
