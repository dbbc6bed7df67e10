/* Chooses which findings to print when only so many may be. Errors go before warnings, and warnings
 * before notes, so the choice is known only at the end: until then the printed text is held here.
 */
#ifndef ALICEPGN_CLI_RUN_QUOTA_H
#define ALICEPGN_CLI_RUN_QUOTA_H

#include "cli/io/line_hashes.h"
#include "cli/output/reports/report.h"

#include <stdatomic.h>

typedef struct {
    size_t start; /* in `text` */
    size_t end;
    Severity severity;
} HeldFinding;

/* Start from a zeroed one. Except for the atomics, only the job whose turn it is may use it. */
typedef struct {
    bool applies;
    uint64_t limit;
    Buffer text; /* the findings, and between them what a format puts around them */
    ARRAY(HeldFinding) held;
    LineHashes lines; /* one for each held finding, if the format has line hashes */
    uint64_t counts[SEVERITY_COUNT];
    atomic_uint_fast64_t met;
    atomic_int closed; /* how many severities, from the mildest, can get no more places */
} Quota;

void quota_start(Quota *quota, uint64_t limit);
/* Whether a finding may still be printed. False is final, and needs no turn. */
bool quota_has_room(const Quota *quota, Severity severity);
/* Keeps the finding that was printed into `text` from `start` on. */
void quota_hold(Quota *quota, size_t start, Severity severity);
/* Writes what was chosen, and returns how many findings were not. */
uint64_t quota_release(Quota *quota, const ReportFormat *format, Buffer *out);
void quota_free(Quota *quota);

#endif
