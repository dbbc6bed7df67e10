#include "cli/commands/commands.h"
#include "cli/output/games/repairs.h"

/* The search for a slip costs far more than a replay, so only a run's first broken games get it. */
enum { MOST_HINTS = 100 };

static const char *hint_at_repair(Run *run, Job *job, const Game *game, const Finding *finding) {
    atomic_uint *const searches = run->handler.state;
    if (*searches >= MOST_HINTS || !repair_is_about(game->record, game->verdict, finding)) {
        return NULL;
    }
    job_take_turn(job);
    if ((*searches)++ >= MOST_HINTS) {
        return NULL;
    }
    repairs_write_hint(buffer_cleared(&job->scratch[1]), game);
    return buffer_text(&job->scratch[1]);
}

ExitCode command_check(Options *options) {
    const char *const name = options->values[OPTION_FORMAT];
    const ReportFormat *const format = name ? report_format_named(name) : &REPORT_TEXT;
    const bool hints = format == &REPORT_TEXT && !options->judge.syntax_only;
    atomic_uint searches = 0;
    return run_all(
        options,
        &(Handler){.state = &searches, .report = format, .remark = hints ? hint_at_repair : NULL});
}
