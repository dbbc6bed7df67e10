#include "cli/io/progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { BAR_WIDTH = 20 };
static const double FIRST_DELAY = 0.5;
static const double INTERVAL = 0.1;

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

void progress_start(ProgressBar *progress, const Inputs *inputs, bool wanted) {
    const char *const terminal = getenv("TERM");
    const bool capable = isatty(STDERR_FILENO) && !(terminal && strcmp(terminal, "dumb") == 0);
    *progress = (ProgressBar){.inputs = wanted && capable ? inputs : NULL,
                              .started = now(),
                              .lock = PTHREAD_MUTEX_INITIALIZER};
}

static void draw_if_due(ProgressBar *progress) {
    const double time = now();
    const uint64_t bytes = progress->bytes;
    if (time < progress->started + FIRST_DELAY || time < progress->drawn + INTERVAL ||
        !(bytes || progress->proofs)) {
        return;
    }
    if (progress->drawn == 0) { /* short runs never pay for measuring their input */
        progress->total = paths_total_size(progress->inputs);
    }
    const double rate = (double)bytes / (time - progress->started);
    fputs("\r", stderr);
    if (bytes && progress->total >= bytes) {
        const double share = (double)bytes / (double)progress->total;
        const uint64_t left = (uint64_t)((double)(progress->total - bytes) / rate);
        fprintf(stderr, "[%-*.*s] %3d%%  %" PRIu64 ":%02" PRIu64 " left  ", BAR_WIDTH,
                (int)(share * BAR_WIDTH), "####################", (int)(share * 100), left / 60,
                left % 60);
    }
    fprintf(stderr, "%.1f MB/s  %" PRIu64 " games", rate / 1e6, progress->games);
    if (progress->proofs) {
        fprintf(stderr, "  %" PRIu64 " mates searched", progress->proofs);
    }
    fputs("\033[K", stderr);
    progress->drawn = time;
    progress->visible = true;
}

void progress_update(ProgressBar *progress, uint64_t bytes, uint64_t games) {
    if (progress->inputs) {
        pthread_mutex_lock(&progress->lock);
        progress->bytes = bytes;
        progress->games = games;
        draw_if_due(progress);
        pthread_mutex_unlock(&progress->lock);
    }
}

void progress_count_proof(void *bar) {
    ProgressBar *const progress = bar;
    if (progress->inputs) {
        pthread_mutex_lock(&progress->lock);
        progress->proofs++;
        draw_if_due(progress);
        pthread_mutex_unlock(&progress->lock);
    }
}

void progress_hide(ProgressBar *progress) {
    if (progress->inputs) {
        pthread_mutex_lock(&progress->lock);
        fputs(progress->visible ? "\r\033[K" : "", stderr);
        progress->visible = false;
        pthread_mutex_unlock(&progress->lock);
    }
}
