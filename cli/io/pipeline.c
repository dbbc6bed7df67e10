#include "cli/io/pipeline.h"

#include <pthread.h>
#include <stdlib.h>

enum { JOBS_PER_WORKER = 4, RELIEF_SIZE = 1 << 20, STACK_SIZE = 2 << 20 };

struct Pipeline {
    const Stages *stages;
    Job *jobs; /* a ring, by sequence */
    size_t job_count;
    pthread_t *threads;
    unsigned helpers; /* threads beside the caller's */

    pthread_mutex_t source_lock; /* guards this group */
    Source *source;
    uint64_t next_sequence;
    unsigned started;

    Stream stream; /* belongs to the job whose turn it is to confirm */
    uint64_t games_met;
    uint64_t text_used; /* of the current file */

    pthread_mutex_t lock; /* guards this group */
    pthread_cond_t progress;
    uint64_t confirmed;
    uint64_t delivered;
    bool delivering;
    bool stopped;
    bool failed;
};

/* Waits until `*counter` reaches `target`. Every job that was read is confirmed and delivered, even
 * after a stop, so no wait can be left hanging. Returns whether the pipeline still runs. */
static bool wait_for(Pipeline *pipeline, const uint64_t *counter, uint64_t target) {
    pthread_mutex_lock(&pipeline->lock);
    while (*counter < target) {
        pthread_cond_wait(&pipeline->progress, &pipeline->lock);
    }
    const bool running = !pipeline->stopped;
    pthread_mutex_unlock(&pipeline->lock);
    return running;
}

bool job_has_failed(const Job *job) {
    return job->failed || job->out.failed || job->err.failed || job->work.failed ||
           job->title.failed;
}

/* Called with the lock held, which it lets go of meanwhile. */
static void deliver(Pipeline *pipeline, Job *job) {
    pipeline->failed |= job_has_failed(job);
    const bool stopped = pipeline->stopped || pipeline->failed;
    pthread_mutex_unlock(&pipeline->lock);
    const Stages *const stages = pipeline->stages;
    const bool goes_on = !stopped && (!stages->deliver || stages->deliver(stages->context, job));
    job->out.length = 0;
    job->err.length = 0;
    pthread_mutex_lock(&pipeline->lock);
    pipeline->stopped = !goes_on;
}

static void finish(Pipeline *pipeline, Job *job) {
    pthread_mutex_lock(&pipeline->lock);
    job->finished = true;
    job->ready = true;
    if (!pipeline->delivering) {
        pipeline->delivering = true;
        while ((job = &pipeline->jobs[pipeline->delivered % pipeline->job_count])->ready) {
            deliver(pipeline, job);
            job->ready = false;
            pipeline->delivered++;
            pthread_cond_broadcast(&pipeline->progress);
        }
        pipeline->delivering = false;
    }
    pthread_mutex_unlock(&pipeline->lock);
}

void job_take_turn(Job *job) {
    if (job->pipeline && !job->has_turn) {
        wait_for(job->pipeline, &job->pipeline->delivered, job->sequence);
        job->has_turn = true;
    }
}

void job_relieve(Job *job) {
    if (job->pipeline && job->out.length + job->err.length > RELIEF_SIZE) {
        job_take_turn(job);
        pthread_mutex_lock(&job->pipeline->lock);
        deliver(job->pipeline, job);
        pthread_mutex_unlock(&job->pipeline->lock);
    }
}

static void *work(void *argument);

/* One more thread for each chunk after the first, so that a small run starts none. */
static void start_helper(Pipeline *pipeline) {
    pthread_attr_t attributes;
    if (pipeline->started == pipeline->helpers || source_is_done(pipeline->source) ||
        pthread_attr_init(&attributes) != 0) {
        return;
    }
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    pipeline->started +=
        pthread_create(&pipeline->threads[pipeline->started], &attributes, work, pipeline) == 0;
    pthread_attr_destroy(&attributes);
}

static Job *read_chunk(Pipeline *pipeline, Batch *batch) {
    pthread_mutex_lock(&pipeline->source_lock);
    const uint64_t sequence = pipeline->next_sequence;
    const uint64_t freed_at =
        sequence < pipeline->job_count ? 0 : sequence - pipeline->job_count + 1;
    Job *job = &pipeline->jobs[sequence % pipeline->job_count];
    if (wait_for(pipeline, &pipeline->delivered, freed_at) &&
        source_next(pipeline->source, batch, &job->origin)) {
        job->pipeline = pipeline;
        job->sequence = pipeline->next_sequence++;
        job->has_turn = false;
        job->finished = false;
        start_helper(pipeline);
    } else {
        job = NULL;
    }
    pthread_mutex_unlock(&pipeline->source_lock);
    return job;
}

static void confirm(Pipeline *pipeline, Job *job, Batch *batch) {
    wait_for(pipeline, &pipeline->confirmed, job->sequence);
    if (job->origin.first) {
        stream_start(&pipeline->stream, job->origin.format);
        pipeline->text_used = 0;
    }
    job->failed |= !stream_advance(&pipeline->stream, batch);
    job->text = batch->text.data;
    job->text_offset = pipeline->text_used;
    job->parsed_as = pipeline->stream.state;
    pipeline->text_used += batch->used;
    job->games_in_file = pipeline->stream.games;
    pipeline->games_met += batch->records.records.count;
    job->games_in_run = pipeline->games_met;
    pthread_mutex_lock(&pipeline->lock);
    pipeline->confirmed++;
    pthread_cond_broadcast(&pipeline->progress);
    pthread_mutex_unlock(&pipeline->lock);
}

static void *work(void *argument) {
    Pipeline *const pipeline = argument;
    Batch batch = {0};
    Judge judge = {0};
    for (Job *job = read_chunk(pipeline, &batch); job; job = read_chunk(pipeline, &batch)) {
        if (batch.overlap || (job->origin.first && job->origin.format == FORMAT_PGN)) {
            batch_guess(&batch);
        }
        confirm(pipeline, job, &batch);
        if (!job->failed) {
            pipeline->stages->render(pipeline->stages->context, job, &batch, &judge);
        }
        finish(pipeline, job);
    }
    batch_free(&batch);
    judge_free(&judge);
    return NULL;
}

void job_free(Job *job) {
    origin_free(&job->origin);
    buffer_free(&job->title);
    buffer_free(&job->out);
    buffer_free(&job->err);
    buffer_free(&job->work);
    free(job->vouched.items);
}

/* Once the caller's own work is over the source is dry, so no further helper can start. */
static void join_helpers(Pipeline *pipeline) {
    pthread_mutex_lock(&pipeline->source_lock);
    const unsigned started = pipeline->started;
    pthread_mutex_unlock(&pipeline->source_lock);
    for (unsigned i = 0; i < started; i++) {
        pthread_join(pipeline->threads[i], NULL);
    }
}

bool pipeline_run(Source *source, unsigned workers, const Stages *stages) {
    Pipeline pipeline = {.stages = stages,
                         .job_count = workers == 1 ? 1 : (size_t)workers * JOBS_PER_WORKER,
                         .helpers = workers - 1,
                         .source_lock = PTHREAD_MUTEX_INITIALIZER,
                         .source = source,
                         .lock = PTHREAD_MUTEX_INITIALIZER,
                         .progress = PTHREAD_COND_INITIALIZER};
    pipeline.jobs = calloc(pipeline.job_count, sizeof *pipeline.jobs);
    pipeline.threads = calloc(workers, sizeof *pipeline.threads);
    pipeline.failed = !pipeline.jobs || !pipeline.threads;
    if (!pipeline.failed) {
        work(&pipeline);
        join_helpers(&pipeline);
        for (size_t i = 0; i < pipeline.job_count; i++) {
            job_free(&pipeline.jobs[i]);
        }
    }
    free(pipeline.jobs);
    free(pipeline.threads);
    stream_free(&pipeline.stream);
    return !pipeline.failed && !source->failed;
}
