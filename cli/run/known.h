/* A run's use of a baseline: reading it, taking the known findings out of each verdict, and writing
 * it again. Only the job whose turn it is may call these. */
#ifndef ALICEPGN_CLI_RUN_KNOWN_H
#define ALICEPGN_CLI_RUN_KNOWN_H

#include "cli/io/target.h"
#include "cli/options/options.h"
#include "cli/output/reports/report.h"
#include "rules/archive/baseline.h"

/* Start from a zeroed one. */
typedef struct {
    const char *path; /* NULL if the run has no baseline */
    const Options *options;
    Baseline baseline;
    Stamp stamp;           /* of its file, before that was read */
    BaselineEntries found; /* all of today's, if the baseline is to be updated */
    uint64_t count;        /* of the findings that it accounted for */
    Buffer folder;         /* the baseline's, in full; its entries name files from there */
    Buffer working_folder;
    Buffer scratch;
} KnownFindings;

/* False after a message. */
bool known_start(KnownFindings *known, const Options *options);
void known_remove_findings(KnownFindings *known, const Game *game, Verdict *verdict);
/* For a finding about a whole file. */
bool known_has_report(KnownFindings *known, const Report *report);
void known_cover_file(KnownFindings *known, const char *path);
/* Counts the known and the fixed, once all is read. */
void known_conclude(KnownFindings *known, Summary *summary);
/* Writes the baseline if that was asked for and `whole`, and frees all. False after a message. */
bool known_finish(KnownFindings *known, bool whole);

#endif
