/* What every command that reads games does alike: choosing and judging them, printing findings,
 * counting, and settling the exit code. A command describes its own part in a Handler. */
#ifndef ALICEPGN_CLI_RUN_RUN_H
#define ALICEPGN_CLI_RUN_RUN_H

#include "cli/io/pipeline.h"
#include "cli/io/progress.h"
#include "cli/io/sink.h"
#include "cli/options/options.h"
#include "cli/output/reports/report.h"
#include "cli/run/destination.h"
#include "cli/run/known.h"
#include "cli/run/quota.h"
#include "cli/run/replace.h"
#include "cli/run/rewrite.h"
#include "rules/archive/duplicates.h"

#include <stdatomic.h>

/* What a command adds. Everything may be left out. */
typedef struct {
    void *state;
    size_t chunk_size;          /* smaller for commands that write much more than they read */
    const ReportFormat *report; /* if set, findings are the output; else they go to stderr */
    bool holds_findings;        /* `game` prints a game's findings, or does without */
    bool holds_empty_files;     /* `file_end` reports a file with no game */
    bool keeps_games;           /* it writes the games again, so one past a limit is a loss */
    bool hints_at_repairs;      /* a finding that stops a game names a cheap repair */
    bool owns_output;           /* it makes use of -o itself */
    /* For each game, in parallel: it may write to its job, and only read what is shared. */
    void (*game)(Run *run, Job *job, Game *game);
    /* For each game, in the order of the input and one at a time: it may change `state`. */
    void (*collect)(Run *run, Job *job, Game *game);
    /* A further line for a finding in the text form, or NULL. */
    const char *(*remark)(Run *run, Job *job, const Game *game, const Finding *finding);
    /* In order, before and after the output of each file. `file_end` returns false if the file is
     * refused, which must then take no game out of another as its copy. */
    void (*file_begin)(Run *run, const Origin *origin);
    bool (*file_end)(Run *run, const Origin *origin, const Tally *tally);
} Handler;

struct Run {
    const Options *options;
    Handler handler;
    const ReportFormat *format; /* of the findings */
    Sink sink;
    Replaces replaces;
    Stamp old_output; /* the file that -o names, before anything was read */
    bool vouches;
    Index vouched; /* see Replacement */
    Rewrite rewrite;
    Job own;   /* for output before and after the games */
    Look look; /* of the output */
    Look err_look;
    bool trouble;     /* exit 2 */
    bool failing;     /* exit 1, though no finding says so */
    atomic_bool stop; /* read no further */
    Tally total;
    Tally file_total;
    uint64_t passed[FORM_COUNT]; /* files that folder searches did not take */
    Summary summary;
    Buffer empty_files; /* their names, NUL after each, until the run is known to have games */
    uint64_t file_with_prose; /* the last such, by the number of its first game in the run */
    Quota quota;
    KnownFindings known;
    Duplicates duplicates;
    SeenGame *repeated; /* the first copy of the game that was last found to be one */
    bool surely_repeated;
    Index kept_facts;         /* of first copies, and of later ones that stayed */
    Index fingerprints;       /* those given out, so that a copy of a finding gets its own */
    ARRAY(uint32_t) copies;   /* how often each was met */
    atomic_uint repair_hints; /* sought so far */
    ProgressBar progress;
};

/* False, after a message, if the output cannot be opened; the run is then over. */
bool run_start(Run *run, Options *options, const Handler *handler);
void run_read(Run *run, const Inputs *inputs);
/* Reports a run without games, and writes the summary. The command may write more afterwards. */
void run_conclude(Run *run);
/* In its place, for a command that may well find no game, and has a summary of its own. */
void run_note_omissions(Run *run);
ExitCode run_finish(Run *run);
/* All four in a row. */
ExitCode run_all(Options *options, const Handler *handler);
/* Hands on what is in `own`. */
void run_flush(Run *run);

/* read_silently.c: shows every game of `inputs` to `collect`, in order, before or apart from any
 * run. No game is left out, and nothing is printed or counted. False if some input was not read in
 * full, or if `collect` ended the reading by returning false. */
bool read_silently(const Inputs *inputs, bool (*collect)(void *state, Game *game), void *state);

/* chunks.c: the two Stages of the pipeline. */
void run_render(void *context, Job *job, Batch *batch, Judge *judge);
bool run_deliver(void *context, Job *job);
/* Counts a game by its second verdict, such as that of its repair, in place of its first. */
void run_recount(Job *job, const Verdict *before, const Verdict *after);
/* The function of a Relocator whose places are the marks of an Imported. */
void run_relocate(const void *places, Report *report);

/* copies.c: compares the game with all before it. False if it is to be left out as a copy. */
bool run_meet_copy(Run *run, Job *job, Game *game, Judge *judge);
/* Starts the search for copies afresh. */
void run_forget_games(Run *run);

/* print_findings.c */
void run_print_findings(Run *run, Job *job, Game *game);
/* Prints and counts a finding that belongs to no judged game. */
void run_report(Run *run, Job *job, Report report);
/* A line on standard error that is no finding; -q silences it. */
PRINTF_LIKE(4) void run_note(const Run *run, Job *job, const Game *game, const char *format, ...);

#endif
