/* Runs chunks of the input through workers, and delivers what they make in input order.
 *
 * Each worker reads a chunk (one at a time), parses it on the guess that a game starts it (in
 * parallel), confirms or corrects the guess (in order), and renders its games (in parallel) into a
 * job. Whoever finishes the oldest job delivers all that are ready. */
#ifndef ALICEPGN_CLI_IO_PIPELINE_H
#define ALICEPGN_CLI_IO_PIPELINE_H

#include "cli/io/source.h"
#include "cli/output/reports/report.h"

typedef struct Pipeline Pipeline;

typedef struct {
    Origin origin;
    uint64_t games_in_file; /* up to the end of this chunk */
    uint64_t games_in_run;  /* likewise */
    const char *text;       /* that its records point into */
    uint64_t text_offset;   /* of that, in all the text of the file */
    ParseState parsed_as;
    Buffer out;
    Buffer err;
    Buffer title;            /* of the game whose finding is being printed */
    Buffer work;             /* the command's own, within one call of its handler */
    ARRAY(uint64_t) vouched; /* see Replacement */
    Judge *judge;            /* the workspace of the thread that renders it */
    Tally tally;
    bool failed;   /* for lack of memory */
    bool finished; /* else it is being delivered in part */

    Pipeline *pipeline; /* NULL for a job outside any */
    uint64_t sequence;
    bool has_turn;
    bool ready;
} Job;

typedef struct {
    void *context;
    /* Runs in parallel. */
    void (*render)(void *context, Job *job, Batch *batch, Judge *judge);
    /* Runs in order, and empties the job's buffers and tally. False stops the pipeline. It may be
     * NULL. */
    bool (*deliver)(void *context, Job *job);
} Stages;

/* False if memory ran out. */
bool pipeline_run(Source *source, unsigned workers, const Stages *stages);
/* Waits until all earlier jobs are delivered. From then on the job may use what they share. */
void job_take_turn(Job *job);
/* Delivers what the job has so far if that is much, which bounds its memory. */
void job_relieve(Job *job);
bool job_has_failed(const Job *job);
void job_free(Job *job);

#endif
