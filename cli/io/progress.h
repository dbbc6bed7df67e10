/* A progress bar on standard error, for long runs on a terminal. */
#ifndef ALICEPGN_CLI_IO_PROGRESS_H
#define ALICEPGN_CLI_IO_PROGRESS_H

#include "cli/io/paths.h"

#include <pthread.h>

typedef struct {
    const Inputs *inputs; /* NULL if there is to be no bar */
    double started;
    double drawn; /* when, or 0 */
    uint64_t total;
    bool visible;
    uint64_t bytes;
    uint64_t games;
    uint64_t proofs;
    pthread_mutex_t lock; /* workers report their proofs while another thread delivers */
} ProgressBar;

void progress_start(ProgressBar *progress, const Inputs *inputs, bool wanted);
void progress_update(ProgressBar *progress, uint64_t bytes, uint64_t games);
/* Counts a search for a forced mate, which may take longer than many games. Any thread may call it.
 */
void progress_count_proof(void *bar);
/* Call before anything else is written to the terminal. */
void progress_hide(ProgressBar *progress);

#endif
