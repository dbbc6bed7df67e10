#include "cli/run/rewrite.h"

#include "cli/run/destination.h"

#include <sys/stat.h>

/* A file without games is left alone: its comments have no game to be written with. */
static bool would_change(const Tally *tally) {
    return tally->changed && (tally_games(tally) || tally->repeats);
}

void rewrite_report_change(Run *run, const Origin *origin, const Tally *tally) {
    if (would_change(tally)) {
        complain("%s would change", origin->path.data);
        run->failing = true;
    }
}

bool rewrite_check_paths(const Strings *paths) {
    for (size_t i = 0; i < paths->count; i++) {
        struct stat status;
        if (stat(paths->items[i], &status) == 0 && !S_ISREG(status.st_mode) &&
            !S_ISDIR(status.st_mode)) {
            complain("%s is not rewritten: --in-place takes no pipe or device; use -o",
                     paths->items[i]);
            return false;
        }
    }
    return true;
}

static bool can_rewrite(const Origin *origin) {
    return !origin->packed && !origin->imported && strcmp(origin->path.data, "-") != 0 &&
           packing_of_name(origin->path.data) == PACKING_NONE;
}

void rewrite_begin(Run *run, const Origin *origin) {
    Buffer *const path = buffer_cleared(&run->own.work); /* the sink keeps its name */
    sink_close(&run->sink, false);
    buffer_add(path, buffer_slice(&origin->path));
    const char *const name = buffer_text(path);
    const bool writes = can_rewrite(origin) && !origin->error[0] && !path->failed;
    sink_open(&run->sink, writes ? name : "/dev/null");
    if (origin->needs_mark) {
        sink_write(&run->sink, slice_of(UTF8_MARK));
    }
}

void rewrite_end(Run *run, const Origin *origin, const Tally *tally) {
    const bool refused = !can_rewrite(origin) || tally->other_form;
    const bool rewritten = !refused && !tally->lost && would_change(tally);
    const bool closed = sink_close(&run->sink, rewritten);
    if (refused) {
        complain("%s is not rewritten: --in-place takes plain files that stay %s; use -o",
                 origin->path.data, option_is(run->options, OPTION_TO, "csv") ? "tables" : "PGN");
    } else if (tally->lost) {
        complain("%s is not rewritten: some games could not be read or kept in full",
                 origin->path.data);
    }
    if (rewritten && closed && origin->fallback_byte) {
        complain("note: %s was read as Windows-1252, and is now UTF-8", origin->path.data);
    }
    run->trouble |= refused || !closed;
    sink_open(&run->sink, NULL);
}
