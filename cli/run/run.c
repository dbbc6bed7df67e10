/* A run from its start to its exit code. chunks.c does the work in between. */
#include "cli/run/run.h"

#include "cli/io/system.h"
#include "rules/read/file_findings.h"

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

enum { USUAL_CHUNK_SIZE = 128 << 10 };

static Look look_for(const Options *options, bool is_terminal) {
    const bool color = options->color == COLOR_ALWAYS ||
                       (options->color == COLOR_AUTO && is_terminal && system_wants_color());
    return (Look){.unicode = is_terminal, .color = color};
}

/* Vouching takes time, so it is done only where an old file may hold games as they were before the
 * run changed them. */
static bool needs_vouching(const Run *run) {
    const Options *const options = run->options;
    if (option_given(options, OPTION_IN_PLACE)) {
        return !rewrite_writes_all(options);
    }
    const bool changes_games = options->export.strip || options->export.tags.count ||
                               options->export.fix || option_given(options, OPTION_APPLY) ||
                               option_given(options, OPTION_UNIQUE);
    return run->old_output.st_mode && destination_fits_name(options) &&
           (changes_games || run->replaces == REPLACES_NAMED_INPUT);
}

static bool open_output(Run *run, Options *options) {
    Inputs *const inputs = &options->inputs;
    const char *const path = run->handler.owns_output ? NULL : options->values[OPTION_OUTPUT];
    if (!destination_check(options, run->handler.keeps_games, &run->replaces)) {
        return false;
    }
    inputs->output = destination_stamp(options->values[OPTION_OUTPUT]);
    inputs->baseline = run->known.stamp;
    if (!sink_is_standard_output(options->values[OPTION_OUTPUT])) {
        run->old_output = inputs->output;
    }
    run->vouches = needs_vouching(run);
    if (!sink_open(&run->sink, path)) {
        return sink_close(&run->sink, false);
    }
    if (path) {
        destination_note_format(options);
    }
    return true;
}

bool run_start(Run *run, Options *options, const Handler *handler) {
    const ReportFormat *const format = handler->report ? handler->report : &REPORT_TEXT;
    *run = (Run){.options = options, .handler = *handler, .format = format};
    run_forget_games(run);
    if (!options->inputs.paths.count && !ARRAY_PUSH(options->inputs.paths, "-")) {
        return complain("out of memory");
    }
    if (!known_start(&run->known, options) || !open_output(run, options)) {
        known_finish(&run->known, false);
        return false;
    }
    run->look = look_for(options, run->sink.is_terminal);
    run->err_look = look_for(options, isatty(STDERR_FILENO));
    if (option_given(options, OPTION_MAX_FINDINGS) &&
        (!format->most || options->max_findings < format->most)) {
        quota_start(&run->quota, options->max_findings);
    } else if (format->most) {
        quota_start(&run->quota, format->most);
    }
    if (format->heading) {
        sink_hold(&run->sink);
    }
    if (format->begin) {
        format->begin(&run->own.out);
    }
    return true;
}

void run_read(Run *run, const Inputs *inputs) {
    const Stages stages = {run, run_render, run_deliver};
    const unsigned workers =
        run->options->jobs ? (unsigned)run->options->jobs : system_processors();
    Source source;
    run_flush(run);
    source_start(&source, inputs,
                 run->handler.chunk_size ? run->handler.chunk_size : USUAL_CHUNK_SIZE);
    progress_start(&run->progress, inputs, !option_given(run->options, OPTION_QUIET));
    const bool had_memory = pipeline_run(&source, workers, &stages);
    progress_hide(&run->progress);
    if (!had_memory) {
        complain("out of memory");
        run->trouble = true;
    }
    for (size_t form = 0; form < FORM_COUNT; form++) {
        run->passed[form] += source.walk.passed[form];
    }
    source_free(&source);
}

/* Whether games were chosen by more than their numbers or their verdict. */
static bool has_conditions(const Options *options) {
    Selection rest = options->selection;
    rest.numbers.count = 0;
    rest.statuses = 0;
    return !selection_takes_all(&rest);
}

/* A condition that no game meets is an answer, not a fault. A number that no game has is a fault.
 */
static void report_no_games(Run *run) {
    const Tally *const total = &run->total;
    if (total->games[STATUS_VALID] || total->games[STATUS_INVALID] || total->filtered ||
        (total->unchosen && has_conditions(run->options)) || total->lost || run->trouble ||
        run->sink.error) {
        return;
    }
    const char *message = file_without_games(total->games[STATUS_SKIPPED] > 0);
    if (total->unchosen && !total->games[STATUS_SKIPPED]) {
        message = "no game has the number that --game asks for";
    }
    const Strings *const paths = &run->options->inputs.paths;
    run_report(
        run, &run->own,
        (Report){.file = paths->items[0], .code = CODE_NO_GAMES, .message = slice_of(message)});
}

static void sum_up(Run *run) {
    _Static_assert((int)FORM_COUNT < (int)MOST_FILE_KINDS, "the list ends with an empty item");
    Summary *const summary = &run->summary;
    PassedFiles *passed = summary->passed;
    summary->total = &run->total;
    summary->tables_passed = run->passed[FORM_TABLE];
    for (Form form = 0; form < FORM_COUNT; form++) {
        const FormInfo *const info = &FORMS[form];
        if (run->passed[form]) {
            passed += passed->count && strcmp(passed->key, info->key) != 0;
            const uint64_t count = passed->count + run->passed[form];
            *passed = (PassedFiles){count, count == 1 ? info->one : info->several, info->key};
            summary->passed_records |=
                form < FORM_OTHER || (form == FORM_OTHER && run->options->inputs.takes_sheets);
        }
    }
    known_conclude(&run->known, summary);
}

static void end_report(Run *run, const ReportFormat *format) {
    if (run->quota.applies) {
        run->summary.unprinted += quota_release(&run->quota, format, &run->own.out);
    }
    buffer_add_text(&run->own.out, format->closing ? format->closing : "");
    run_flush(run);
    if (format->heading) {
        format->heading(buffer_cleared(&run->own.work), &run->summary);
        sink_release(&run->sink, buffer_slice(&run->own.work));
    }
    if (option_given(run->options, OPTION_QUIET) || run->sink.error) {
        return;
    }
    if (format->summary) {
        format->summary(&run->own.out, &run->summary);
    } else {
        report_summary_text(&run->own.err, &run->summary);
    }
}

/* A command without a summary still says which games, or files that may hold some, it left out. */
static void note_omissions(Run *run) {
    Buffer *const err = &run->own.err;
    const uint64_t taken = tally_games(&run->total);
    if (has_conditions(run->options)) {
        buffer_printf(err, "alicepgn: %" PRIu64 " game%s taken, %" PRIu64 " left out\n", taken,
                      taken == 1 ? "" : "s", tally_left_out(&run->total));
    }
    if (run->total.repeats) {
        buffer_printf(err, "alicepgn: %" PRIu64 " duplicate%s left out\n", run->total.repeats,
                      run->total.repeats == 1 ? "" : "s");
    }
    if (run->summary.passed_records) {
        report_passed_files(err, "alicepgn: ", &run->summary);
        buffer_add_char(err, '\n');
    }
}

void run_note_omissions(Run *run) {
    sum_up(run);
    if (!option_given(run->options, OPTION_QUIET)) {
        note_omissions(run);
    }
    run_flush(run);
}

void run_conclude(Run *run) {
    report_no_games(run);
    run_flush(run);
    sum_up(run);
    if (run->handler.report) {
        end_report(run, run->handler.report);
    } else if (!option_given(run->options, OPTION_QUIET)) {
        note_omissions(run);
    }
}

/* Why the output is unfit to be kept, or NULL. A report is whole even if some input was unreadable,
 * since that is one of its findings. */
static const char *flaw_of_output(const Run *run) {
    if (run->total.lost && !run->handler.report) {
        return "some games could not be read or kept in full";
    }
    if (run->trouble) {
        return "the run could not be completed";
    }
    if (run->replaces != REPLACES_NO_INPUT && !tally_games(&run->total)) {
        return "it is an input, and the output holds no game";
    }
    return NULL;
}

static bool replace_output(Run *run) {
    Replacement replacement = {.options = run->options, .vouched = &run->vouched};
    if (run->replaces == REPLACES_NAMED_INPUT) {
        replacement.seen = &run->old_output;
    }
    if (run->replaces == REPLACES_NAMED_INPUT && tally_left_out(&run->total)) {
        replacement.refusal = "write the chosen games to another file, or change just them with "
                              "the --in-place of convert or repair";
    }
    const bool done = replace_from_sink(&replacement, &run->sink) == REPLACE_DONE;
    if (done && run->replaces == REPLACES_NAMED_INPUT && run->summary.files > 1 &&
        !option_given(run->options, OPTION_UNIQUE) && !option_given(run->options, OPTION_QUIET)) {
        complain("note: %s was also one of the inputs, so it may now hold games twice; "
                 "'convert --unique' leaves out copies",
                 run->sink.name);
    }
    return done;
}

static bool close_output(Run *run) {
    const char *const flaw = flaw_of_output(run);
    const char *reason = flaw;
    /* As in "convert -o games.pgn" with the input forgotten, which is the error no-games. */
    if (!reason && run->handler.keeps_games && run->sink.is_draft && run->old_output.st_mode &&
        !tally_games(&run->total) && run->total.findings[SEVERITY_ERROR]) {
        reason = "no game was found to put in its place";
    }
    if (!reason) {
        return replace_output(run);
    }
    const bool closed = sink_close(&run->sink, false);
    if (run->sink.is_draft) {
        complain("%s is not written: %s", run->sink.name, reason);
    } else if (run->total.lost && run->handler.keeps_games && !run->handler.file_begin) {
        complain("%s, so the output lacks them", reason);
    }
    return closed && !flaw;
}

ExitCode run_finish(Run *run) {
    const Tally *const total = &run->total;
    run_flush(run);
    rewrite_free(run);
    const bool whole = close_output(run) && !total->lost;
    const bool recorded = known_finish(&run->known, whole);
    job_free(&run->own);
    buffer_free(&run->empty_files);
    quota_free(&run->quota);
    run_forget_games(run);
    index_free(&run->vouched);
    index_free(&run->fingerprints);
    free(run->copies.items);
    if (!whole || !recorded) {
        return EXIT_TROUBLE;
    }
    const bool warned =
        option_given(run->options, OPTION_STRICT) && total->findings[SEVERITY_WARNING];
    return run->failing || total->findings[SEVERITY_ERROR] || warned ? EXIT_FINDINGS : EXIT_CLEAN;
}

ExitCode run_all(Options *options, const Handler *handler) {
    Run run;
    if (!run_start(&run, options, handler)) {
        return EXIT_TROUBLE;
    }
    run_read(&run, &options->inputs);
    run_conclude(&run);
    return run_finish(&run);
}
