/* Prints a run's findings, within its quota. */
#include "cli/output/escape.h"
#include "cli/run/run.h"

#include <inttypes.h>

const ReportFormat *run_format(const Run *run) {
    return run->handler.report ? run->handler.report : &REPORT_TEXT;
}

static Printer printer_for(const Run *run, Job *job) {
    const bool is_output = run->handler.report;
    return (Printer){.out = is_output ? &job->out : &job->err,
                     .scratch = &job->scratch[0],
                     .look = is_output ? run->look : run->err_look};
}

static bool is_hushed(const Run *run, Severity severity) {
    return severity == SEVERITY_NOTE && option_given(run->options, OPTION_QUIET);
}

/* Which findings fit a quota depends on order, so jobs take turns until it is used up. */
static bool admit(Run *run, Job *job, Printer *printer) {
    if (run->quota == UINT64_MAX) {
        return true;
    }
    if (run->printed < run->quota) {
        job_take_turn(job);
    }
    if (run->printed >= run->quota) {
        run->unprinted++;
        return false;
    }
    printer->is_first = run->printed++ == 0;
    return true;
}

static bool fails(const Run *run, Severity severity) {
    return severity == SEVERITY_ERROR ||
           (severity == SEVERITY_WARNING && option_given(run->options, OPTION_STRICT));
}

static void open_case(Run *run, const Printer *printer, const Case *test) {
    run->cases++;
    run->failed_cases += test->failure != NULL;
    run_format(run)->open_case(printer, test);
}

void run_print_findings(Run *run, Job *job, Game *game) {
    const ReportFormat *const format = run_format(run);
    const Verdict *const verdict = game->verdict;
    Printer printer = printer_for(run, job);
    Report failure;
    Case test = {game->file,
                 game->number,
                 game->record,
                 NULL,
                 verdict->status == STATUS_SKIPPED,
                 verdict->findings.count > 0};
    for (size_t i = 0; format->open_case && i < verdict->findings.count && !test.failure; i++) {
        failure = game_report(game, &verdict->findings.items[i]);
        test.failure = fails(run, failure.severity) ? &failure : NULL;
    }
    if (format->open_case) {
        open_case(run, &printer, &test);
    }
    for (size_t i = 0; i < verdict->findings.count; i++) {
        const Finding *const finding = &verdict->findings.items[i];
        if (!is_hushed(run, (Severity)finding->severity) && admit(run, job, &printer)) {
            const Report report = game_report(game, finding);
            printer.remark =
                run->handler.remark ? run->handler.remark(run, job, game, finding) : NULL;
            format->finding(&printer, &report);
            job_relieve(job);
        }
    }
    if (format->close_case) {
        format->close_case(&printer, &test);
    }
}

void run_report(Run *run, Job *job, Report report) {
    const JudgeOptions *const options = &run->options->judge;
    const ReportFormat *const format = run_format(run);
    const bool stops = CODES[report.code].traits & CODE_ALWAYS_STOPS;
    if (!stops && options->ignored & CODE_BIT(report.code)) {
        job->tally.suppressed++;
        return;
    }
    report.severity = stops ? SEVERITY_ERROR : options_severity(options, report.code);
    job->tally.findings[report.severity]++;
    Printer printer = printer_for(run, job);
    const Case test = {.file = report.file,
                       .failure = fails(run, report.severity) ? &report : NULL,
                       .has_findings = true};
    if (format->open_case) {
        open_case(run, &printer, &test);
    }
    if (!is_hushed(run, report.severity) && admit(run, job, &printer)) {
        format->finding(&printer, &report);
    }
    if (format->close_case) {
        format->close_case(&printer, &test);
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
