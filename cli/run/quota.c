#include "cli/run/quota.h"

#include <stdlib.h>

/* A severity is closed once it and the graver ones fill all places. */
static void close_severities(Quota *quota) {
    uint64_t taken = 0;
    for (int severity = 0; severity < SEVERITY_COUNT; severity++) {
        taken += quota->counts[severity];
        if (taken >= quota->limit) {
            quota->closed = SEVERITY_COUNT - severity;
            return;
        }
    }
}

void quota_start(Quota *quota, uint64_t limit) {
    quota->applies = true;
    quota->limit = limit;
    close_severities(quota);
}

bool quota_has_room(const Quota *quota, Severity severity) {
    return (int)severity < SEVERITY_COUNT - quota->closed;
}

void quota_hold(Quota *quota, size_t start, Severity severity) {
    const HeldFinding finding = {start, quota->text.length, severity};
    quota->text.failed |= !ARRAY_PUSH(quota->held, finding);
    quota->counts[severity]++;
    close_severities(quota);
}

/* What is written, and how many places each severity has left. */
typedef struct {
    Buffer *out;
    const char *separator;
    uint64_t places[SEVERITY_COUNT];
    uint64_t written;
} Release;

static void write_text(const Quota *quota, Buffer *out, size_t start, size_t end) {
    buffer_add(out, (Slice){buffer_slice(&quota->text).data + start, end - start});
}

static void write_if_chosen(const Quota *quota, Release *release, const HeldFinding *finding) {
    if (!release->places[finding->severity]) {
        return;
    }
    release->places[finding->severity]--;
    if (release->written++ && release->separator) {
        buffer_add_text(release->out, release->separator);
    }
    write_text(quota, release->out, finding->start, finding->end);
}

static void write_in_source_order(const Quota *quota, Release *release) {
    size_t at = 0;
    for (size_t i = 0; i < quota->held.count; i++) {
        write_text(quota, release->out, at, quota->held.items[i].start);
        write_if_chosen(quota, release, &quota->held.items[i]);
        at = quota->held.items[i].end;
    }
    write_text(quota, release->out, at, quota->text.length);
}

static void write_gravest_first(const Quota *quota, Release *release) {
    for (Severity severity = SEVERITY_ERROR; severity < SEVERITY_COUNT; severity++) {
        for (size_t i = 0; i < quota->held.count; i++) {
            if (quota->held.items[i].severity == severity) {
                write_if_chosen(quota, release, &quota->held.items[i]);
            }
        }
    }
}

uint64_t quota_release(const Quota *quota, const ReportFormat *format, Buffer *out) {
    Release release = {.out = out, .separator = format->separator};
    uint64_t left = quota->limit;
    for (size_t severity = 0; severity < SEVERITY_COUNT; severity++) {
        release.places[severity] = quota->counts[severity] < left ? quota->counts[severity] : left;
        left -= release.places[severity];
    }
    out->failed |= quota->text.failed;
    /* Findings inside test cases cannot leave their places. */
    if (quota->met <= quota->limit || format->open_case) {
        write_in_source_order(quota, &release);
    } else {
        write_gravest_first(quota, &release);
    }
    return quota->met - release.written;
}

void quota_free(Quota *quota) {
    buffer_free(&quota->text);
    free(quota->held.items);
}
