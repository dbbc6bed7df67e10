#include "cli/output/reports/hosted.h"

#include "cli/output/path_text.h"

#include <inttypes.h>
#include <stdio.h>

FingerprintText hosted_fingerprint(const Report *report) {
    FingerprintText fingerprint;
    snprintf(fingerprint.text, sizeof fingerprint.text, "%016" PRIx64, report->fingerprint);
    return fingerprint;
}

void hosted_message(Buffer *out, const Report *report) {
    if (report->sheet.data) {
        buffer_add(out, report->sheet);
        buffer_printf(out, "!%s: ", report->cell);
    }
    buffer_add(out, report->message);
}

void hosted_path(Buffer *out, const Report *report) {
    path_for_host(out, report->file ? report->file : ".");
}
