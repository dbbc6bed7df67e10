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
    const ReportFormat *format;
    uint64_t places[SEVERITY_COUNT];
    uint64_t written;
} Release;

static Slice held_text(const Quota *quota, size_t start, size_t end) {
    return (Slice){buffer_slice(&quota->text).data + start, end - start};
}

static void write_if_chosen(const Quota *quota, Release *release, size_t number) {
    const HeldFinding *const finding = &quota->held.items[number];
    const ReportFormat *const format = release->format;
    if (!release->places[finding->severity]) {
        return;
    }
    release->places[finding->severity]--;
    if (release->written++ && format->separator) {
        buffer_add_text(release->out, format->separator);
    }
    const Slice text = held_text(quota, finding->start, finding->end);
    const LineHash *const line = format->add_line_hash ? &quota->lines.lines.items[number] : NULL;
    if (line && line->count) {
        format->add_line_hash(release->out, text, line->hash, line->count);
    } else {
        buffer_add(release->out, text);
    }
}

static void write_in_source_order(const Quota *quota, Release *release) {
    size_t at = 0;
    for (size_t i = 0; i < quota->held.count; i++) {
        buffer_add(release->out, held_text(quota, at, quota->held.items[i].start));
        write_if_chosen(quota, release, i);
        at = quota->held.items[i].end;
    }
    buffer_add(release->out, held_text(quota, at, quota->text.length));
}

static void write_gravest_first(const Quota *quota, Release *release) {
    for (Severity severity = SEVERITY_ERROR; severity < SEVERITY_COUNT; severity++) {
        for (size_t i = 0; i < quota->held.count; i++) {
            if (quota->held.items[i].severity == severity) {
                write_if_chosen(quota, release, i);
            }
        }
    }
}

uint64_t quota_release(Quota *quota, const ReportFormat *format, Buffer *out) {
    if (quota->text.failed || !line_hashes_compute(&quota->lines)) {
        out->failed = true;
        return 0;
    }
    Release release = {.out = out, .format = format};
    uint64_t left = quota->limit;
    for (size_t severity = 0; severity < SEVERITY_COUNT; severity++) {
        release.places[severity] = quota->counts[severity] < left ? quota->counts[severity] : left;
        left -= release.places[severity];
    }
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
    line_hashes_free(&quota->lines);
}
