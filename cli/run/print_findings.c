/* Prints a run's findings: into the job's own buffers, or under a quota into the run's. */
#include "cli/output/escape.h"
#include "cli/output/path_text.h"
#include "cli/output/unicode.h"
#include "cli/run/run.h"
#include "rules/archive/hash_set.h"
#include "rules/repair/repair.h"

#include <inttypes.h>

/* The search for a slip costs far more than a replay, so only a run's first broken games get it. */
enum { MOST_HINTS = 100 };

/* Under a quota, the job must have the turn before it prints. */
static Printer printer_for(Run *run, Job *job) {
    if (!run->handler.report) {
        return (Printer){.out = &job->err, .scratch = &job->title, .look = run->err_look};
    }
    if (run->quota.applies) {
        job_take_turn(job);
    }
    return (Printer){.out = run->quota.applies ? &run->quota.text : &job->out,
                     .scratch = &job->title,
                     .look = run->look};
}

static bool is_printed(Run *run, Job *job, Severity severity) {
    if (severity == SEVERITY_NOTE && option_given(run->options, OPTION_QUIET)) {
        return false;
    }
    if (!run->quota.applies) {
        return true;
    }
    run->quota.met++;
    if (quota_has_room(&run->quota, severity)) {
        job_take_turn(job);
    }
    return quota_has_room(&run->quota, severity);
}

static void print(Run *run, Job *job, const Report *report, const char *remark) {
    Printer printer = printer_for(run, job);
    const size_t start = printer.out->length;
    printer.remark = remark;
    run->format->finding(&printer, report);
    if (run->quota.applies) {
        quota_hold(&run->quota, start, report->severity);
    }
    if (run->format->add_line_hash) {
        const Slice path = hosted_path(printer.scratch, report);
        printer.out->failed |=
            !line_hashes_ask(&run->quota.lines, path, hosted_location(report).line);
    }
}

/* Copies of a game have the same findings, and each must have a fingerprint of its own. */
static uint64_t fingerprint(Run *run, Job *job, uint64_t identity, const Report *report) {
    const uint64_t code = slice_hash(slice_of(CODES[report->code].name));
    const uint64_t hash = identity_mix(identity_mix(identity, code), report->ply);
    job_take_turn(job);
    const size_t number = hash_set_add(&run->fingerprints, hash);
    if (number == INDEX_NONE || (number == run->copies.count && !ARRAY_PUSH(run->copies, 0))) {
        job->failed = true;
        return 0;
    }
    return identity_mix(hash, run->copies.items[number]++);
}

static const char *remark_on(Run *run, Job *job, const Game *game, const Finding *finding) {
    if (run->handler.remark) {
        return run->handler.remark(run, job, game, finding);
    }
    if (!run->handler.hints_at_repairs || run->repair_hints >= MOST_HINTS ||
        !repair_is_about(game->record, game->verdict, finding)) {
        return NULL;
    }
    job_take_turn(job);
    if (run->repair_hints++ >= MOST_HINTS) {
        return NULL;
    }
    repair_hint(buffer_cleared(&job->work), game->record, game->verdict);
    return buffer_text(&job->work);
}

static bool fails(const Run *run, Severity severity) {
    return severity == SEVERITY_ERROR ||
           (severity == SEVERITY_WARNING && option_given(run->options, OPTION_STRICT));
}

static void open_case(Run *run, Job *job, const Case *test) {
    const Printer printer = printer_for(run, job);
    job->tally.cases++;
    job->tally.failed_cases += test->failure != NULL;
    run->format->open_case(&printer, test);
}

static void close_case(Run *run, Job *job, const Case *test) {
    const Printer printer = printer_for(run, job);
    run->format->close_case(&printer, test);
}

/* A code host shows only the findings in the files that a change touches, and the new file may be
 * the one that is read first. So the first copy gets a mark too, which is not counted. */
static void mark_first_copy(Run *run, Job *job, const Report *copy) {
    SeenGame *const first = run->repeated;
    if (first->is_marked || !is_printed(run, job, copy->severity)) {
        return;
    }
    first->is_marked = true;
    Buffer *const text = buffer_cleared(&job->work);
    buffer_printf(text, "this game is %srepeated by game %" PRIu64 " at ",
                  run->surely_repeated ? "" : "probably ", copy->game);
    escape_terminal(text, slice_of(copy->file));
    buffer_printf(text, ":%" PRIu64, copy->location.line);
    const size_t length = text->length;
    buffer_add(text, index_text(&run->duplicates.files, first->file));
    const char *const both = buffer_text(text);
    const Report mark = {.file = both + length,
                         .game = first->number,
                         .location = {first->line, 1},
                         .end_column = 2,
                         .severity = copy->severity,
                         .code = copy->code,
                         .message = {both, length},
                         .fingerprint = identity_mix(copy->fingerprint, 1)};
    if (!text->failed) {
        print(run, job, &mark, NULL);
    }
}

/* Returns whether a finding that fails the game was printed. */
static bool print_each(Run *run, Job *job, Game *game) {
    bool printed_failure = false;
    const Verdict *const verdict = game->verdict;
    const bool has_fingerprints = run->format->has_fingerprints && verdict->findings.count;
    const uint64_t identity =
        has_fingerprints ? identity_of_game(game->record, verdict, unicode_fold, &job->work) : 0;
    for (size_t i = 0; i < verdict->findings.count; i++) {
        const Finding *const finding = &verdict->findings.items[i];
        if (!is_printed(run, job, (Severity)finding->severity)) {
            continue;
        }
        Report report = game_report(game, finding);
        if (has_fingerprints) {
            report.fingerprint = fingerprint(run, job, identity, &report);
        }
        print(run, job, &report, remark_on(run, job, game, finding));
        if (report.code == CODE_DUPLICATE_GAME && run->format->is_for_code_host) {
            mark_first_copy(run, job, &report);
        }
        printed_failure |= fails(run, report.severity);
        job_relieve(job);
    }
    return printed_failure;
}

/* A report with a case for each of a million sound games would be too large for any platform. */
static bool goes_unlisted(const Run *run, const Job *job, const Game *game) {
    const Verdict *const verdict = game->verdict;
    const uint64_t most = run->format->most_passes;
    const uint64_t number_in_run = job->games_in_run - job->games_in_file + game->number;
    return most && number_in_run > most && verdict->status != STATUS_SKIPPED &&
           !verdict->counts[SEVERITY_ERROR] && !verdict->counts[SEVERITY_WARNING];
}

void run_print_findings(Run *run, Job *job, Game *game) {
    const Verdict *const verdict = game->verdict;
    if (!run->format->open_case) {
        print_each(run, job, game);
        return;
    }
    if (goes_unlisted(run, job, game)) {
        job->tally.unlisted++;
        return;
    }
    Report failure;
    Case test = {.file = game->file,
                 .game = game->number,
                 .record = game->record,
                 .skipped = verdict->status == STATUS_SKIPPED,
                 .has_findings = verdict->findings.count > 0};
    for (size_t i = 0; i < verdict->findings.count && !test.failure; i++) {
        failure = game_report(game, &verdict->findings.items[i]);
        test.failure = fails(run, failure.severity) ? &failure : NULL;
    }
    open_case(run, job, &test);
    test.shows_failure = print_each(run, job, game);
    close_case(run, job, &test);
}

void run_report(Run *run, Job *job, Report report) {
    const ReportFormat *const format = run->format;
    if (!options_grade(&run->options->reading.judge, report.code, false, false, &report.severity)) {
        job->tally.suppressed++;
        return;
    }
    if (run->known.path) {
        job_take_turn(job);
        if (known_has_report(&run->known, &report)) {
            return;
        }
    }
    job->tally.findings[report.severity]++;
    Case test = {.file = report.file,
                 .failure = fails(run, report.severity) ? &report : NULL,
                 .has_findings = true};
    if (format->open_case) {
        open_case(run, job, &test);
    }
    if (is_printed(run, job, report.severity)) {
        if (format->has_fingerprints) {
            path_for_host(buffer_cleared(&job->title), report.file ? report.file : "");
            report.fingerprint =
                fingerprint(run, job, slice_hash(buffer_slice(&job->title)), &report);
        }
        print(run, job, &report, NULL);
        test.shows_failure = true;
    }
    if (format->open_case) {
        close_case(run, job, &test);
    }
}

void run_note(const Run *run, Job *job, const Game *game, const char *format, ...) {
    if (option_given(run->options, OPTION_QUIET)) {
        return;
    }
    escape_terminal(&job->err, slice_of(game->file));
    buffer_printf(&job->err, ": game %" PRIu64 ": ", game->number);
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&job->err, format, arguments);
    va_end(arguments);
    buffer_add_char(&job->err, '\n');
}
