/* The findings are the output, so the run does all the work. */
#include "cli/commands/commands.h"

static const ReportFormat *chosen_format(const Options *options) {
    static const ReportFormat *const FORMATS[] = {&REPORT_SHORT,  &REPORT_JSONL,
                                                  &REPORT_GITHUB, &REPORT_SARIF,
                                                  &REPORT_JUNIT,  &REPORT_CODEQUALITY};
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++) {
        if (option_is(options, OPTION_FORMAT, FORMATS[i]->name)) {
            return FORMATS[i];
        }
    }
    return &REPORT_TEXT;
}

ExitCode command_check(Options *options) {
    const ReportFormat *const format = chosen_format(options);
    const bool hints = format == &REPORT_TEXT && !options->reading.judge.syntax_only;
    const bool updates = option_given(options, OPTION_UPDATE_BASELINE);
    if (updates && !option_given(options, OPTION_BASELINE)) {
        return refuse_command(
            "--update-baseline needs --baseline FILE, or that key in the config file");
    }
    if (updates &&
        (!selection_takes_all(&options->selection) || options->reading.judge.syntax_only)) {
        return refuse_command("--update-baseline checks whole files, so it cannot go with "
                              "--syntax-only or with options that take only some games");
    }
    options->reading.judge.findings_only = true;
    return run_all(options, &(Handler){.report = format, .hints_at_repairs = hints});
}
