/* What happens to each chunk of the input. A worker renders it: each game is chosen, judged,
 * counted and handed to the command. Then the chunk is delivered, in the order of the input. A step
 * that depends on earlier games first waits for the chunk's turn. */
#include "cli/output/escape.h"
#include "cli/run/run.h"
#include "parser/record/raw.h"
#include "rules/archive/hash_set.h"
#include "rules/checks/checks.h"
#include "rules/read/file_findings.h"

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
    sum->filtered_others += part->filtered_others;
    sum->repeats += part->repeats;
    sum->changed += part->changed;
    sum->other_form += part->other_form;
    sum->lost += part->lost;
    sum->cases += part->cases;
    sum->failed_cases += part->failed_cases;
    sum->unlisted += part->unlisted;
}

void run_recount(Job *job, const Verdict *before, const Verdict *after) {
    job->tally.games[before->status]--;
    job->tally.games[after->status]++;
    for (size_t i = 0; i < SEVERITY_COUNT; i++) {
        job->tally.findings[i] += (uint64_t)after->counts[i] - before->counts[i];
    }
}

/* One worker's way through one chunk. */
typedef struct {
    Run *run;
    Job *job;
    Judge *judge;
    SelectionScratch scratch;
} Worker;

static bool wants_record(void *context, const Game *game) {
    Worker *const worker = context;
    const bool taken =
        selection_takes_record(&worker->run->options->selection, game, &worker->scratch);
    worker->job->tally.unchosen += !taken;
    return taken;
}

/* A copy is a finding to `check`, by which games can be selected. To `convert` it is a copy only of
 * a game that was selected. */
static bool wants_verdict(const Worker *worker, Game *game) {
    const Options *const options = worker->run->options;
    Tally *const tally = &worker->job->tally;
    if (option_given(options, OPTION_DUPLICATES)) {
        run_meet_copy(worker->run, worker->job, game, worker->judge);
    }
    if (!selection_takes_verdict(&options->selection, game)) {
        tally->filtered += game->verdict->status != STATUS_SKIPPED;
        tally->filtered_others += game->verdict->status == STATUS_SKIPPED;
        return false;
    }
    return !option_given(options, OPTION_UNIQUE) ||
           run_meet_copy(worker->run, worker->job, game, worker->judge);
}

/* The strict reader cuts an article into many pieces, which have no tags in brackets. The first
 * with prose in it names `extract`. A later one is only counted if its prose is all that is wrong
 * with it. */
static bool repeats_advice_on_prose(Run *run, Job *job, const Game *game) {
    const Record *const record = game->record;
    if (!code_set_has(&game->verdict->raised, CODE_SYNTAX) || run->format->open_case ||
        record->in_parts || (record->tag_count && !(record->tags[0].flags & TAG_LABELLED)) ||
        prose_among_moves(record) == NO_TOKEN) {
        return false;
    }
    job_take_turn(job);
    const uint64_t file_start = job->games_in_run - job->games_in_file + 1;
    if (run->file_with_prose == file_start && game->verdict->findings.count == 1) {
        run->summary.unprinted++;
        return true;
    }
    run->file_with_prose = file_start;
    return false;
}

static void count_game(const Worker *worker, Game *game) {
    Run *const run = worker->run;
    Job *const job = worker->job;
    const Verdict *const verdict = game->verdict;
    if (run->known.path && verdict->findings.count) {
        job_take_turn(job);
        known_remove_findings(&run->known, game, &worker->judge->verdict);
    }
    job->tally.games[verdict->status]++;
    job->tally.suppressed += verdict->suppressed;
    for (size_t i = 0; i < SEVERITY_COUNT; i++) {
        job->tally.findings[i] += verdict->counts[i];
    }
    if (!run->handler.holds_findings && !repeats_advice_on_prose(run, job, game)) {
        run_print_findings(run, job, game);
    }
}

static void hand_over_game(Run *run, Job *job, Game *game) {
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
}

/* A baseline takes findings out of the verdict, and a writer must see them all. */
static void take_game(const Worker *worker, Game *game) {
    if (worker->run->known.path) {
        hand_over_game(worker->run, worker->job, game);
        count_game(worker, game);
    } else {
        count_game(worker, game);
        hand_over_game(worker->run, worker->job, game);
    }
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
    Report report = {.file = origin->path.data};
    if (origin->fallback_byte && job->games_in_file) {
        const Phrase message = file_guessed_encoding(origin->fallback_byte);
        report.code = CODE_GUESSED_ENCODING;
        report.message = slice_of(message.text);
        run_report(run, job, report);
    }
    if (origin->error.text[0]) {
        const Phrase message = file_unreadable(origin->error.text, job->games_in_file > 0);
        report.code = CODE_UNREADABLE_FILE;
        report.message = slice_of(message.text);
        run_report(run, job, report);
        job->tally.lost++;
    } else if (!job->games_in_file && !run->handler.holds_empty_files) {
        job_take_turn(job);
        buffer_add(&run->empty_files, (Slice){origin->path.data, origin->path.length + 1});
        job->failed |= run->empty_files.failed;
        if (job->games_in_run) {
            report_empty_files(run, job);
        }
    }
}

void run_relocate(const void *places, Report *report) {
    const FilePlace place = imported_place(places, report->location);
    report->imported = true;
    if (places && ((const Imported *)places)->has_own_raw_items && report->record &&
        raw_kind_at(slice_from(report->record->text, report->place.start)).length) {
        report->detail.length = 0; /* it speaks of a comment that the user does not see */
    }
    report->location = place.location;
    report->end_column = place.location.column + 1;
    if (place.sheet) {
        report->sheet = slice_of(place.sheet);
        snprintf(report->cell, sizeof report->cell, "%s", place.cell);
    }
}

/* Whether some of the chunk's text is in no game, and so would not be written again. */
static bool has_text_between_games(const Batch *batch) {
    size_t in_games = 0;
    for (size_t i = 0; i < batch->records.records.count; i++) {
        in_games += batch->records.records.items[i].text.length;
    }
    return in_games != batch->used;
}

static void take_games(Run *run, Job *job, Batch *batch, Judge *judge) {
    Worker worker = {.run = run, .job = job, .judge = judge};
    const bool takes_all = selection_takes_all(&run->options->selection);
    const bool chooses = !takes_all || option_given(run->options, OPTION_DUPLICATES) ||
                         option_given(run->options, OPTION_UNIQUE);
    const Judging judging = {
        .file = job->origin.path.data,
        .options = &run->options->reading.judge,
        .judge = judge,
        .wants = takes_all ? NULL : wants_record,
        .context = &worker,
        .relocator = {job->origin.imported ? run_relocate : NULL, job->origin.imported},
    };
    judge->replay.after_proof = progress_count_proof;
    judge->replay.context = &run->progress;
    Game game;
    ReadStatus status = batch_next(batch, &judging, &game);
    for (; status == READ_GAME && !job_has_failed(job);
         status = batch_next(batch, &judging, &game)) {
        if (!chooses || wants_verdict(&worker, &game)) {
            take_game(&worker, &game);
        }
        job_relieve(job);
    }
    job->failed |=
        status == READ_NO_MEMORY || worker.scratch.value.failed || worker.scratch.folded.failed;
    buffer_free(&worker.scratch.value);
    buffer_free(&worker.scratch.folded);
}

void run_render(void *context, Job *job, Batch *batch, Judge *judge) {
    Run *const run = context;
    const size_t count = batch->records.records.count;
    const bool has_first_games = count && job->games_in_run == count;
    job->judge = judge;
    if (has_first_games) {
        job_take_turn(job);
        report_empty_files(run, job);
    }
    take_games(run, job, batch, judge);
    if (run->handler.file_end && !rewrite_splices(run->options)) {
        job->tally.changed += job->origin.altered || has_text_between_games(batch);
    }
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
    /* Data keeps the control characters that it came with, except on a terminal. Text for people is
     * escaped as it is made, and has colours of its own. */
    if (run->sink.is_terminal && !destination_is_for_people(run->options)) {
        escape_terminal_lines(buffer_cleared(&job->err), data);
        data = buffer_slice(&job->err);
    }
    sink_write(&run->sink, data);
    for (size_t i = 0; i < job->vouched.count; i++) {
        hash_set_add(&run->vouched, job->vouched.items[i]); /* a failure only keeps an old file */
    }
    job->vouched.count = 0;
    add_tally(&run->total, &job->tally);
    add_tally(&run->file_total, &job->tally);
    job->tally = (Tally){0};
    job->out.length = 0;
    job->err.length = 0;
}

static void begin_file(Run *run, const Origin *origin) {
    if (run->replaces == REPLACES_NAMED_INPUT && origin->needs_mark && !run->summary.files) {
        sink_write(&run->sink, slice_of(UTF8_MARK));
    }
    run->summary.files++;
    run->file_total = (Tally){0};
    if (run->handler.file_begin) {
        run->handler.file_begin(run, origin);
    }
}

static void end_file(Run *run, const Origin *origin) {
    if (run->known.path && !origin->error.text[0]) {
        known_cover_file(&run->known, origin->path.data);
    }
    if (run->handler.file_end) {
        progress_hide(&run->progress);
        if (!run->handler.file_end(run, origin, &run->file_total)) {
            run_forget_games(run);
        }
    }
}

bool run_deliver(void *context, Job *job) {
    Run *const run = context;
    if (job->origin.first) {
        job->origin.first = false; /* a job may be delivered in parts */
        begin_file(run, &job->origin);
    }
    write_out(run, job);
    if (job->origin.last && job->finished) {
        end_file(run, &job->origin);
    }
    progress_update(&run->progress, job->origin.bytes_read,
                    tally_games(&run->total) + run->total.unchosen + run->total.filtered);
    /* Where each file has its own output, a failure to write one does not end the run. */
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
