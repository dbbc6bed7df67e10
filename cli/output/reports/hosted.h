/* What the reports for code hosts share. A host knows only files and lines, and knows a finding
 * from one run to the next by its fingerprint. */
#ifndef ALICEPGN_CLI_OUTPUT_REPORTS_HOSTED_H
#define ALICEPGN_CLI_OUTPUT_REPORTS_HOSTED_H

#include "cli/output/reports/report.h"

typedef struct {
    char text[sizeof "0123456789abcdef"];
} FingerprintText;

FingerprintText hosted_fingerprint(const Report *report);
/* Adds the message, after the sheet and cell if it is about a workbook. */
void hosted_message(Buffer *out, const Report *report);
/* Adds the path of its file. A finding about the whole run points at ".". */
void hosted_path(Buffer *out, const Report *report);

/* A host wants a line for every finding, so one about a whole file stands at its start. */
static inline Location hosted_location(const Report *report) {
    return (Location){report->location.line ? report->location.line : 1,
                      report->location.column ? report->location.column : 1};
}

#endif
