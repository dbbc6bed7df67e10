/* `--in-place` and `convert --check`: the parts of a Handler that treat each file by itself. */
#ifndef ALICEPGN_CLI_RUN_REWRITE_H
#define ALICEPGN_CLI_RUN_REWRITE_H

#include "cli/io/pipeline.h"
#include "cli/io/splice.h"
#include "cli/options/options.h"

typedef struct Run Run;

/* Only the job whose turn it is may use it. */
typedef struct {
    bool has_draft; /* the run's sink holds the new content of the current file */
    Buffer name;    /* of that file */
    Splice splice;
    Index done; /* the real paths of the files that were met */
} Rewrite;

/* Whether only some games are written, between the bytes that the file has. Otherwise all of it is
 * written anew. */
bool rewrite_splices(const Options *options);
/* Whether every game is written anew, and nothing is left out of it that was not asked for. */
bool rewrite_writes_all(const Options *options);
/* False, after a message, if a path is a pipe or a device, which must not even be opened. */
bool rewrite_check_paths(const Options *options);

/* Says that the output holds all of the game that the user wants kept; see Replacement. */
void run_vouch(const Run *run, Job *job, const Game *game);

void rewrite_begin(Run *run, const Origin *origin);
/* Takes the job's output from `start` on as the game's new text, which is empty to remove it. It
 * does nothing in a run that has one output. */
void rewrite_game(Run *run, Job *job, const Game *game, size_t start);
bool rewrite_end(Run *run, const Origin *origin, const Tally *tally);
bool rewrite_report_change(Run *run, const Origin *origin, const Tally *tally);
/* Drops a draft that rewrite_end did not see. */
void rewrite_free(Run *run);

#endif
