/* Paths are resolved as text alone, by joining them to the working folder, so a link keeps the name
 * that the repository knows it by. */
#include "cli/output/reports/hosted.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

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

/* Follows `path` from the folder that `resolved` names. The root is the empty text. */
static void follow(Buffer *resolved, Slice path) {
    while (path.length) {
        const Slice name = text_next_item(&path, '/');
        if (slice_is(name, "..")) {
            while (resolved->length && resolved->data[--resolved->length] != '/') {
            }
        } else if (name.length && !slice_is(name, ".")) {
            buffer_add_char(resolved, '/');
            buffer_add(resolved, name);
        }
    }
}

static bool is_plainly_relative(const char *path) {
    return path[0] != '/' && !strstr(path, "./") && !strstr(path, "//");
}

void hosted_path(Buffer *out, const Report *report) {
    const char *const path = report->file ? report->file : ".";
    char folder[4096];
    if (is_plainly_relative(path) || !getcwd(folder, sizeof folder)) {
        buffer_add_text(out, path);
        return;
    }
    const size_t folder_length = strcmp(folder, "/") == 0 ? 0 : strlen(folder);
    Buffer resolved = {0};
    if (path[0] != '/') {
        follow(&resolved, slice_of(folder));
    }
    follow(&resolved, slice_of(path));
    const Slice whole = buffer_slice(&resolved);
    if (slice_equal(whole, (Slice){folder, folder_length})) {
        buffer_add_char(out, '.');
    } else if (slice_starts_with(whole, folder) && whole.data[folder_length] == '/') {
        buffer_add(out, slice_from(whole, folder_length + 1));
    } else {
        buffer_add(out, whole.length ? whole : slice_of("/"));
    }
    out->failed |= resolved.failed;
    buffer_free(&resolved);
}
