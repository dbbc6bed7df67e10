#include "cli/run/rewrite.h"

#include "cli/output/unicode.h"
#include "cli/run/run.h"
#include "rules/archive/facts.h"

#include <stdlib.h>

bool rewrite_splices(const Options *options) {
    return options->command == COMMAND_REPAIR || !selection_takes_all(&options->selection);
}

bool rewrite_writes_all(const Options *options) {
    return !rewrite_splices(options) && !option_given(options, OPTION_UNIQUE) &&
           !option_is(options, OPTION_TO, "csv");
}

void run_vouch(const Run *run, Job *job, const Game *game) {
    if (run->vouches) {
        const GameDigest digest =
            facts_digest(game->record, game->verdict, unicode_fold, &job->work);
        job->failed |= !ARRAY_PUSH(job->vouched, digest.whole);
    }
}

bool rewrite_check_paths(const Options *options) {
    const Strings *const paths = &options->inputs.paths;
    bool reads_standard_input = !paths->count;
    for (size_t i = 0; i < paths->count; i++) {
        const mode_t mode = stamp_of(paths->items[i]).st_mode;
        reads_standard_input |= strcmp(paths->items[i], "-") == 0;
        if (mode && !S_ISREG(mode) && !S_ISDIR(mode)) {
            return complain("%s is not rewritten: --in-place takes no pipe or device; use -o",
                            paths->items[i]);
        }
    }
    return !reads_standard_input || complain("--in-place needs files, not standard input");
}

static bool is_plain_file(const Origin *origin) {
    return !origin->packed && !origin->imported &&
           packing_of_name(origin->path.data) == PACKING_NONE;
}

static void open_draft(Run *run, const Origin *origin) {
    Rewrite *const rewrite = &run->rewrite;
    sink_close(&run->sink, false);
    buffer_add(buffer_cleared(&rewrite->name), buffer_slice(&origin->path));
    const char *const name = buffer_text(&rewrite->name);
    const bool writes = is_plain_file(origin) && !origin->error.text[0] && !rewrite->name.failed;
    sink_open(&run->sink, writes ? name : "/dev/null");
    rewrite->has_draft = true;
    if (writes && rewrite_splices(run->options)) {
        splice_open(&rewrite->splice, &run->sink, name, run->options->inputs.encoding);
    }
}

/* A file that needs no change need not be writable either, so a failure goes unsaid. */
static void drop_draft(Run *run) {
    if (run->rewrite.has_draft) {
        run->sink.error = 0;
        sink_close(&run->sink, false);
        sink_open(&run->sink, NULL);
    }
    run->rewrite.has_draft = false;
    splice_close(&run->rewrite.splice);
}

void rewrite_begin(Run *run, const Origin *origin) {
    if (rewrite_splices(run->options)) {
        return; /* most files have no chosen game, so the draft waits for the first */
    }
    open_draft(run, origin);
    if (origin->needs_mark) {
        sink_write(&run->sink, slice_of(UTF8_MARK));
    }
}

/* Sheets are written with commas, which cannot be spliced into a table that has another sign. */
static bool keeps_form(const Options *options, const ParseState *parsed_as) {
    if (!option_is(options, OPTION_TO, "csv")) {
        return parsed_as->format == FORMAT_PGN;
    }
    return parsed_as->format == FORMAT_TABLE &&
           (parsed_as->separator == ',' || !rewrite_splices(options));
}

static void splice_game(Run *run, Job *job, Slice old, Slice text) {
    job_take_turn(job);
    if (!run->rewrite.has_draft) {
        open_draft(run, &job->origin);
    }
    if (run->rewrite.splice.sink) {
        const uint64_t start = job->text_offset + (size_t)(old.data - job->text);
        splice_replace(&run->rewrite.splice, start, old.length, text);
    }
}

/* The games cover every byte of a file, so comparing each with its new text tells whether the file
 * would change. */
void rewrite_game(Run *run, Job *job, const Game *game, size_t start) {
    if (!run->handler.file_end) {
        return;
    }
    const Options *const options = run->options;
    const Slice text = slice_from(buffer_slice(&job->out), start);
    const bool changes = !slice_equal(text, game->record->text);
    const bool checks = option_given(options, OPTION_CHECK);
    job->tally.changed += changes;
    job->tally.other_form += !keeps_form(options, &job->parsed_as);
    if (rewrite_splices(options) && changes && !checks) {
        splice_game(run, job, game->record->text, text);
    }
    if (rewrite_splices(options) || checks) {
        job->out.length = start;
    }
}

/* A file without games is left alone: its comments have no game to be written with. */
static bool would_change(const Tally *tally) {
    return tally->changed && (tally_games(tally) || tally->repeats);
}

/* A second path may lead to a file that was just rewritten. Each of its games would then pass for a
 * copy of itself. */
static bool is_met_again(Rewrite *rewrite, const char *path) {
    char real[PATH_SIZE];
    const size_t count = index_count(&rewrite->done);
    return realpath(path, real) && index_add(&rewrite->done, slice_of(real)) < count;
}

/* Why --in-place does not take a file of this kind, or NULL. */
static const char *flaw_of_file(const Options *options, const Origin *origin, const Tally *tally) {
    if ((is_plain_file(origin) && !tally->other_form) ||
        (rewrite_splices(options) && !tally->changed)) {
        return NULL;
    }
    return option_is(options, OPTION_TO, "csv")
               ? "--in-place takes plain files that stay tables, and with a choice of games only "
                 "tables with commas; pass over it with --exclude, or write another file with -o"
               : "--in-place takes plain files that stay PGN; pass over it with --exclude, or "
                 "write another file with -o";
}

/* Why the draft cannot take the file's place, or NULL. */
static const char *flaw_of_draft(Run *run, const Origin *origin, const Tally *tally) {
    Rewrite *const rewrite = &run->rewrite;
    if (rewrite->name.failed || rewrite->done.failed) {
        return "out of memory";
    }
    const char *const flaw = flaw_of_file(run->options, origin, tally);
    if (flaw) {
        return flaw;
    }
    if (tally->lost) {
        return "some games could not be read or kept in full";
    }
    if (rewrite->splice.sink && !splice_finish(&rewrite->splice)) {
        return rewrite->splice.error.text;
    }
    return NULL;
}

static bool replace_with_draft(Run *run, const Origin *origin, const Tally *tally) {
    const bool splices = rewrite_splices(run->options);
    Replacement replacement = {.options = run->options,
                               .seen = &origin->stamp,
                               .vouched = &run->vouched,
                               .holds_all = rewrite_writes_all(run->options)};
    if (splices) { /* a neighbour that was left open might swallow a changed game */
        replacement.spliced_games = tally_games(tally) + tally_left_out(tally);
        replacement.refusal = "write the chosen games to another file with -o";
    }
    const bool done = replace_from_sink(&replacement, &run->sink) == REPLACE_DONE;
    sink_open(&run->sink, NULL);
    run->rewrite.has_draft = false;
    if (done && !splices && origin->fallback_byte) {
        complain("note: %s was read as Windows-1252, and is now UTF-8", origin->path.data);
    }
    if (done && tally->repeats && !tally_games(tally) && !splices) {
        complain("note: %s held only copies, and now holds no game", origin->path.data);
    }
    return done;
}

bool rewrite_end(Run *run, const Origin *origin, const Tally *tally) {
    bool is_taken = true;
    if (!is_met_again(&run->rewrite, origin->path.data)) {
        const char *const flaw = flaw_of_draft(run, origin, tally);
        if (flaw) {
            complain("%s is not rewritten: %s", origin->path.data, flaw);
        }
        is_taken = !flaw && (!would_change(tally) || replace_with_draft(run, origin, tally));
    }
    run->trouble |= !is_taken;
    drop_draft(run);
    index_clear(&run->vouched);
    return is_taken;
}

bool rewrite_report_change(Run *run, const Origin *origin, const Tally *tally) {
    const char *const flaw = flaw_of_file(run->options, origin, tally);
    if (would_change(tally)) {
        complain("%s would change%s%s", origin->path.data, flaw ? ", but " : "", flaw ? flaw : "");
        run->failing = true;
    }
    return !flaw;
}

void rewrite_free(Run *run) {
    drop_draft(run);
    buffer_free(&run->rewrite.name);
    index_free(&run->rewrite.done);
}
