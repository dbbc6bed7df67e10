/* GitLab's Code Quality report: a JSON array with an object for each finding. A merge request
 * shows those whose fingerprints its target branch lacks. */
#include "cli/output/reports/report.h"

#include <inttypes.h>

static void codequality_begin(Buffer *out) {
    buffer_add_text(out, "[\n");
}

static void codequality_finding(const Printer *printer, const Report *report) {
    static const char *const SEVERITIES[SEVERITY_COUNT] = {
        [SEVERITY_ERROR] = "major", [SEVERITY_WARNING] = "minor", [SEVERITY_NOTE] = "info"};
    Tree tree;
    tree_begin(&tree, printer->out, tree_json);
    tree_slice(&tree, "description", hosted_message(printer->scratch, report));
    tree_text(&tree, "check_name", CODES[report->code].name);
    tree_text(&tree, "fingerprint", phrase("%016" PRIx64, report->fingerprint).text);
    tree_text(&tree, "severity", SEVERITIES[report->severity]);
    tree_open_map(&tree, "location", TREE_FLOW);
    tree_slice(&tree, "path", hosted_path(printer->scratch, report));
    tree_open_map(&tree, "lines", TREE_FLOW);
    tree_number(&tree, "begin", hosted_location(report).line);
    tree_close_map(&tree);
    tree_close_map(&tree);
    tree_end(&tree);
}

const ReportFormat REPORT_CODEQUALITY = {.name = "codequality",
                                         .separator = ",",
                                         .has_fingerprints = true,
                                         .is_for_code_host = true,
                                         .most = UINT64_MAX - 1,
                                         .begin = codequality_begin,
                                         .finding = codequality_finding,
                                         .closing = "]\n"};
