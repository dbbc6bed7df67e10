/* What every command that reads games does alike: choosing and judging them, printing findings,
 * counting, and settling the exit code. */
#ifndef ALICEPGN_CLI_RUN_RUN_H
#define ALICEPGN_CLI_RUN_RUN_H

#include "cli/io/pipeline.h"
#include "cli/io/progress.h"
#include "cli/io/sink.h"
#include "cli/options/options.h"
#include "cli/output/reports/report.h"

#include <stdatomic.h>

typedef struct Run Run;

/* What a command adds. Everything may be left out. */
typedef struct {
    void *state;
    size_t chunk_size;          /* smaller for commands that write much more than they read */
    const ReportFormat *report; /* if set, findings are the output; else they go to stderr */
    bool holds_findings;        /* `game` prints a game's findings, or does without */
    bool keeps_games;           /* so a game past a limit is a loss */
    /* For each game, in parallel: it may write to its job, and only read what is shared. */
    void (*game)(Run *run, Job *job, Game *game);
    /* For each game, in the order of the input and one at a time: it may change `state`. */
    void (*collect)(Run *run, Job *job, Game *game);
    const char *(*remark)(Run *run, Job *job, const Game *game, const Finding *finding);
    /* In order, before and after the output of each file. */
    void (*file_begin)(Run *run, const Origin *origin);
    void (*file_end)(Run *run, const Origin *origin, const Tally *tally);
} Handler;

struct Run {
    const Options *options;
    Handler handler;
    Sink sink;
    Job own;   /* for output before and after the games */
    Look look; /* of the output */
    Look err_look;
    bool trouble; /* exit 2 */
    bool failing; /* exit 1, though no finding says so */
    bool stop;    /* read no further; set with the turn */
    Tally total;
    Tally file_total;
    Summary summary;
    Buffer empty_files; /* their names, NUL after each, until the run is known to have games */
    uint64_t quota;     /* of findings to print */
    atomic_uint_fast64_t printed;
    atomic_uint_fast64_t unprinted;
    atomic_uint_fast64_t cases;
    atomic_uint_fast64_t failed_cases;
    Progress progress;
};

/* False, after a message, if the output cannot be opened; the run is then over. */
bool run_start(Run *run, Options *options, const Handler *handler);
void run_read(Run *run, const Inputs *inputs);
/* Shows every game of `inputs` to `collect`, in order, before or apart from any run: no game is
 * left out, and nothing is printed or counted. False if some input could not be read in full. */
bool run_survey(const Options *options, const Inputs *inputs,
                bool (*collect)(void *state, Game *game), void *state);
/* Counts a game by its second verdict, such as that of its repair, in place of its first. */
void run_recount(Job *job, const Verdict *before, const Verdict *after);
/* Reports a run without games, and writes the summary. The command may write more afterwards. */
void run_conclude(Run *run);
ExitCode run_finish(Run *run);
/* All four in a row. */
ExitCode run_all(Options *options, const Handler *handler);
/* Hands on what is in `own`. */
void run_flush(Run *run);

/* findings.c */
void run_print_findings(Run *run, Job *job, Game *game);
/* Prints and counts a finding that belongs to no judged game. */
void run_report(Run *run, Job *job, Report report);
/* A line on standard error that is no finding; -q silences it. */
PRINTF_LIKE(4) void run_note(const Run *run, Job *job, const Game *game, const char *format, ...);
const ReportFormat *run_format(const Run *run);

#endif
