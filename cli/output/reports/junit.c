/* JUnit XML, with a test case for each game. GitLab drops cases that share a name, shows only a
 * failure's content, and links a case by its `file`. So names hold the file and game, and the
 * findings are the content. */
#include "cli/output/escape.h"
#include "cli/output/path_text.h"
#include "cli/output/reports/report.h"

#include <inttypes.h>

/* GitLab refuses a report over 30 MB. So many cases take a third of that even with long paths. */
enum { MOST_PASSING_CASES = 20000 };

static void junit_heading(Buffer *out, const Summary *summary) {
    const Tally *const total = summary->total;
    static const char *const ELEMENTS[] = {"testsuites", "testsuite"};
    buffer_add_text(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    for (size_t i = 0; i < COUNT_OF(ELEMENTS); i++) {
        buffer_printf(out,
                      "<%s name=\"alicepgn\" tests=\"%" PRIu64 "\" failures=\"%" PRIu64
                      "\" errors=\"0\" skipped=\"%" PRIu64 "\">\n",
                      ELEMENTS[i], total->cases + (total->unlisted > 0), total->failed_cases,
                      total->games[STATUS_SKIPPED]);
    }
    if (total->unlisted) {
        buffer_printf(out,
                      "<testcase classname=\"alicepgn\" name=\"%" PRIu64
                      " more valid game%s\"></testcase>\n",
                      total->unlisted, total->unlisted == 1 ? "" : "s");
    }
}

static void junit_open_case(const Printer *printer, const Case *test) {
    Buffer *const out = printer->out;
    Buffer path = {0};
    path_for_host(&path, test->file ? test->file : "alicepgn");
    const Slice file = buffer_slice(&path);
    buffer_add_text(out, "<testcase classname=\"");
    escape_xml(out, file);
    buffer_add_text(out, "\" name=\"");
    escape_xml(out, file);
    if (test->record) {
        report_game_title(buffer_cleared(printer->scratch), test->game, test->record);
        buffer_add_text(out, ": ");
        escape_xml(out, buffer_slice(printer->scratch));
    }
    if (test->file) {
        buffer_add_text(out, "\" file=\"");
        escape_xml(out, file);
    }
    out->failed |= path.failed;
    buffer_free(&path);
    buffer_add_text(out, test->skipped ? "\"><skipped/>" : "\">");
    if (test->failure) {
        buffer_printf(out, "<failure type=\"%s\" message=\"", CODES[test->failure->code].name);
        escape_xml(out, test->failure->message);
        buffer_add_text(out, "\">");
    } else if (test->has_findings) {
        buffer_add_text(out, "<system-out>");
    }
}

static void junit_finding(const Printer *printer, const Report *report) {
    const Printer plain = {.out = buffer_cleared(printer->scratch)};
    report_headline(&plain, report);
    escape_xml(printer->out, buffer_slice(printer->scratch));
}

static void junit_close_case(const Printer *printer, const Case *test) {
    if (test->failure && !test->shows_failure) {
        junit_finding(printer, test->failure);
    }
    const char *const content = test->failure ? "</failure>" : "</system-out>";
    buffer_printf(printer->out, "%s</testcase>\n", test->has_findings ? content : "");
}

const ReportFormat REPORT_JUNIT = {.name = "junit",
                                   .most_passes = MOST_PASSING_CASES,
                                   .open_case = junit_open_case,
                                   .finding = junit_finding,
                                   .close_case = junit_close_case,
                                   .closing = "</testsuite>\n</testsuites>\n",
                                   .heading = junit_heading};
