#include "cli/run/run.h"

#include "cli/io/system.h"
#include "cli/output/escape.h"

#include <unistd.h>

enum { USUAL_CHUNK_SIZE = 128 << 10 };

static Look look_for(const Options *options, bool is_terminal) {
    const bool color = options->color == COLOR_ALWAYS ||
                       (options->color == COLOR_AUTO && is_terminal && system_wants_color());
    return (Look){.unicode = is_terminal, .color = color};
}

static void add_tally(Tally *sum, const Tally *part) {
    for (size_t i = 0; i < STATUS_COUNT; i++) {
        sum->games[i] += part->games[i];
    }
    for (size_t i = 0; i < SEVERITY_COUNT; i++) {
        sum->findings[i] += part->findings[i];
    }
    sum->suppressed += part->suppressed;
    sum->unchosen += part->unchosen;
    sum->filtered += part->filtered;
    sum->changed += part->changed;
    sum->other_form += part->other_form;
    sum->lost += part->lost;
}

static uint64_t games_counted(const Tally *tally) {
    return tally->games[STATUS_VALID] + tally->games[STATUS_INVALID] + tally->games[STATUS_SKIPPED];
}

void run_recount(Job *job, const Verdict *before, const Verdict *after) {
    job->tally.games[before->status]--;
    job->tally.games[after->status]++;
    for (size_t i = 0; i < SEVERITY_COUNT; i++) {
        job->tally.findings[i] += (uint64_t)after->counts[i] - before->counts[i];
    }
}

static void judge_one(Run *run, Job *job, Game *game, Judge *judge) {
    const Verdict *const verdict = game->verdict = &judge->verdict;
    if (!judge_game(judge, game->record, &run->options->judge)) {
        job->failed = true;
        return;
    }
    if (option_given(run->options, OPTION_ONLY) && verdict->status != run->options->only) {
        job->tally.filtered += verdict->status != STATUS_SKIPPED;
        return;
    }
    job->tally.games[verdict->status]++;
    job->tally.suppressed += verdict->suppressed;
    for (size_t i = 0; i < SEVERITY_COUNT; i++) {
        job->tally.findings[i] += verdict->counts[i];
    }
    if (!run->handler.holds_findings) {
        run_print_findings(run, job, game);
    }
    if (run->handler.keeps_games && game->record->limit != LIMIT_NONE) {
        job->tally.lost++;
        return;
    }
    if (run->handler.game) {
        run->handler.game(run, job, game);
    }
    if (run->handler.collect) {
        job_take_turn(job);
        run->handler.collect(run, job, game);
    }
    job_relieve(job);
}

static void report_empty_files(Run *run, Job *job) {
    const Slice names = buffer_slice(&run->empty_files);
    for (size_t at = 0; at < names.length; at += strlen(names.data + at) + 1) {
        run_report(run, job,
                   (Report){.file = names.data + at,
                            .code = CODE_EMPTY_FILE,
                            .message = slice_of("the file holds no game")});
    }
    run->empty_files.length = 0;
}

static void report_file(Run *run, Job *job) {
    const Origin *const origin = &job->origin;
    if (origin->error[0]) {
        const Phrase message = phrase("cannot read %sthe file: %s",
                                      job->games_in_file ? "the rest of " : "", origin->error);
        run_report(run, job,
                   (Report){.file = origin->path.data,
                            .code = CODE_UNREADABLE_FILE,
                            .message = slice_of(message.text)});
        job->tally.lost++;
    } else if (!job->games_in_file) {
        job_take_turn(job);
        buffer_add(&run->empty_files, (Slice){origin->path.data, origin->path.length + 1});
        job->failed |= run->empty_files.failed;
        if (job->games_in_run) {
            report_empty_files(run, job);
        }
    }
}

static void render(void *context, Job *job, Batch *batch, Judge *judge) {
    Run *const run = context;
    const size_t count = batch->records.records.count;
    size_t bytes_in_games = 0;
    if (count && job->games_in_run == count) {
        job_take_turn(job);
        report_empty_files(run, job);
    }
    for (size_t i = 0; i < count && !job_has_failed(job); i++) {
        Game game = batch_game(batch, i, job->origin.path.data);
        bytes_in_games += game.record->text.length;
        if (game.number < run->options->first_game || game.number > run->options->last_game) {
            job->tally.unchosen++;
        } else {
            judge_one(run, job, &game, judge);
        }
    }
    job->tally.changed += bytes_in_games != batch->used || job->origin.altered;
    if (job->origin.last) {
        report_file(run, job);
    }
}

static void write_out(Run *run, Job *job) {
    Slice data = buffer_slice(&job->out);
    if (job->err.length || (data.length && run->sink.is_terminal)) {
        progress_hide(&run->progress);
    }
    if (job->err.length) {
        sink_flush(&run->sink); /* so that a log of both streams is in order */
        fwrite(job->err.data, 1, job->err.length, stderr);
    }
    /* Games are written with the control characters they came with, except to a terminal. */
    if (run->sink.is_terminal && run->handler.keeps_games) {
        escape_terminal_lines(buffer_cleared(&job->err), data);
        data = buffer_slice(&job->err);
    }
    sink_write(&run->sink, data);
    add_tally(&run->total, &job->tally);
    add_tally(&run->file_total, &job->tally);
    job->tally = (Tally){0};
    job->out.length = 0;
    job->err.length = 0;
}

static bool deliver(void *context, Job *job) {
    Run *const run = context;
    if (job->origin.first) {
        job->origin.first = false; /* a job may be delivered in parts */
        run->summary.files++;
        run->file_total = (Tally){0};
        if (run->handler.file_begin) {
            run->handler.file_begin(run, &job->origin);
        }
    }
    write_out(run, job);
    if (job->origin.last && job->finished && run->handler.file_end) {
        progress_hide(&run->progress);
        run->handler.file_end(run, &job->origin, &run->file_total);
    }
    progress_update(&run->progress, job->origin.bytes_read, games_counted(&run->total));
    return !run->stop && (!run->sink.error || run->handler.file_begin);
}

void run_flush(Run *run) {
    if (job_has_failed(&run->own) && !run->own.finished) {
        complain("out of memory");
        run->own.finished = true;
        run->trouble = true;
    }
    write_out(run, &run->own);
}

bool run_start(Run *run, Options *options, const Handler *handler) {
    *run = (Run){.options = options, .handler = *handler, .quota = UINT64_MAX};
    const ReportFormat *const format = run_format(run);
    if (!options->inputs.paths.count && !ARRAY_PUSH(options->inputs.paths, "-")) {
        complain("out of memory");
        return false;
    }
    if (!sink_open(&run->sink, options->values[OPTION_OUTPUT])) {
        return sink_close(&run->sink, false);
    }
    run->look = look_for(options, run->sink.is_terminal);
    run->err_look = look_for(options, isatty(STDERR_FILENO));
    run->quota = option_given(options, OPTION_MAX_FINDINGS) ? options->max_findings : UINT64_MAX;
    run->quota = format->most && format->most < run->quota ? format->most : run->quota;
    if (format->heading) {
        sink_hold(&run->sink);
    }
    if (format->begin) {
        format->begin(&run->own.out);
    }
    return true;
}

void run_read(Run *run, const Inputs *inputs) {
    const Stages stages = {run, render, deliver};
    Source source;
    run_flush(run);
    source_start(&source, inputs,
                 run->handler.chunk_size ? run->handler.chunk_size : USUAL_CHUNK_SIZE);
    progress_start(&run->progress, inputs, !option_given(run->options, OPTION_QUIET));
    const bool had_memory = pipeline_run(
        &source, run->options->jobs ? (unsigned)run->options->jobs : system_processors(), &stages);
    progress_hide(&run->progress);
    if (!had_memory) {
        complain("out of memory");
        run->trouble = true;
    }
    run->summary.tables_passed += source.walk.tables_passed;
    source_free(&source);
}

static void report_no_games(Run *run) {
    const Tally *const total = &run->total;
    if (total->games[STATUS_VALID] || total->games[STATUS_INVALID] || total->filtered ||
        total->lost || run->trouble || run->sink.error) {
        return;
    }
    const char *message = "no game was found";
    if (total->games[STATUS_SKIPPED]) {
        message = "no Alice game was found: all are of other variants (--variant alice reads them "
                  "as Alice Chess)";
    } else if (total->unchosen) {
        message = "no game has the number that --game asks for";
    }
    const Strings *const paths = &run->options->inputs.paths;
    run_report(
        run, &run->own,
        (Report){.file = paths->items[0], .code = CODE_NO_GAMES, .message = slice_of(message)});
}

static void end_report(Run *run, const ReportFormat *format) {
    if (format->end) {
        format->end(&run->own.out);
    }
    run_flush(run);
    if (format->heading) {
        format->heading(buffer_cleared(&run->own.scratch[0]), &run->summary);
        sink_release(&run->sink, buffer_slice(&run->own.scratch[0]));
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

void run_conclude(Run *run) {
    Summary *const summary = &run->summary;
    report_no_games(run);
    run_flush(run);
    memcpy(summary->games, run->total.games, sizeof summary->games);
    summary->errors = run->total.findings[SEVERITY_ERROR];
    summary->warnings = run->total.findings[SEVERITY_WARNING];
    summary->suppressed = run->total.suppressed;
    summary->unprinted = run->unprinted;
    summary->cases = run->cases;
    summary->failed_cases = run->failed_cases;
    if (run->handler.report) {
        end_report(run, run->handler.report);
    }
}

ExitCode run_finish(Run *run) {
    const Tally *const total = &run->total;
    run_flush(run);
    if (total->lost && run->handler.keeps_games) {
        complain("some games could not be read or kept in full, so %s",
                 run->sink.target.length || run->handler.file_begin ? "their file is not written"
                                                                    : "the output lacks them");
    }
    const bool trouble = run->trouble || total->lost;
    const bool written = sink_close(&run->sink, !trouble);
    job_free(&run->own);
    buffer_free(&run->empty_files);
    if (trouble || !written) {
        return EXIT_TROUBLE;
    }
    const bool strict = option_given(run->options, OPTION_STRICT);
    return run->failing || total->findings[SEVERITY_ERROR] ||
                   (strict && total->findings[SEVERITY_WARNING])
               ? EXIT_FINDINGS
               : EXIT_CLEAN;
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
