/* The findings are the output, so the run does all the work. */
#include "cli/commands/commands.h"

static bool can_update_baseline(const Options *options) {
    if (!option_given(options, OPTION_BASELINE)) {
        complain("--update-baseline needs --baseline FILE, or that key in the config file");
        return false;
    }
    if (!selection_takes_all(&options->selection) || options->reading.judge.syntax_only) {
        complain("--update-baseline checks whole files, so it cannot go with --syntax-only or with "
                 "options that take only some games");
        return false;
    }
    return true;
}

ExitCode command_check(Options *options) {
    const char *const name = options->values[OPTION_FORMAT];
    const ReportFormat *const format = name ? report_format_named(name) : &REPORT_TEXT;
    const bool hints = format == &REPORT_TEXT && !options->reading.judge.syntax_only;
    if (option_given(options, OPTION_UPDATE_BASELINE) && !can_update_baseline(options)) {
        return EXIT_TROUBLE;
    }
    options->reading.judge.findings_only = true;
    return run_all(options, &(Handler){.report = format, .hints_at_repairs = hints});
}
