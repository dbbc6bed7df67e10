#include "cli/commands/commands.h"
#include "cli/output/events/crosstable.h"
#include "cli/output/pages/page.h"

#include <stdlib.h>

typedef struct {
    Tournament tournament;
    ARRAY(KeptReports) findings; /* for each event */
} Gathering;

static void keep_report(Gathering *gathering, const Run *run, Report report) {
    Tournament *const tournament = &gathering->tournament;
    const bool shown_in_output = option_is(run->options, OPTION_FORMAT, "yaml") ||
                                 option_is(run->options, OPTION_FORMAT, "html");
    if (!shown_in_output) {
        return;
    }
    KeptReport kept = {
        .report = report,
        .file = tournament_keep_text(tournament, (Slice){report.file, strlen(report.file) + 1})};
    kept.message = tournament_keep_text(tournament, report.message);
    kept.move = report.move.data ? tournament_keep_text(tournament, report.move) : NOBODY;
    kept.report.scene = NULL;
    kept.report.record = NULL;
    tournament->failed |= !ARRAY_PUSH(gathering->findings.items[tournament->last_event], kept);
}

static void report_across_games(Run *run, Job *job, Game *game) {
    Gathering *const gathering = run->handler.state;
    const JudgeOptions *const options = &run->options->judge;
    for (size_t i = 0; i < gathering->tournament.finding_count; i++) {
        const CrossFinding *const finding = &gathering->tournament.findings[i];
        const Code code = finding->code;
        Report report =
            game_report(game, &(Finding){.code = (uint8_t)code,
                                         .severity = (uint8_t)options_severity(options, code),
                                         .place = {.token = AT_HEADER}});
        report.message = slice_of(finding->message.text);
        run_report(run, job, report);
        if (!(options->ignored & CODE_BIT(code))) {
            keep_report(gathering, run, report);
        }
    }
}

static void gather(Run *run, Job *job, Game *game) {
    Gathering *const gathering = run->handler.state;
    Tournament *const tournament = &gathering->tournament;
    if (game->verdict->status == STATUS_SKIPPED) {
        return;
    }
    job_take_turn(job);
    if (!tournament_add(tournament, game->record, game->verdict, game->file, game->number,
                        game_locate(game, 0).line) ||
        (gathering->findings.count < tournament->events.count &&
         !ARRAY_PUSH(gathering->findings, (KeptReports){0}))) {
        job->failed = tournament->failed = true;
        return;
    }
    report_across_games(run, job, game);
    for (size_t i = 0; i < game->verdict->findings.count; i++) {
        keep_report(gathering, run, game_report(game, &game->verdict->findings.items[i]));
    }
}

static void write_event(Run *run, const Gathering *gathering, size_t index) {
    const EventView view = {&gathering->tournament, &gathering->tournament.events.items[index],
                            &gathering->findings.items[index], &run->own.scratch[0]};
    Buffer *const out = &run->own.out;
    if (option_is(run->options, OPTION_FORMAT, "yaml")) {
        event_write_yaml(out, &view);
    } else if (option_is(run->options, OPTION_FORMAT, "csv")) {
        event_write_csv(out, &view, index == 0);
    } else if (option_is(run->options, OPTION_FORMAT, "html")) {
        event_write_html(out, &view);
    } else {
        buffer_add_text(out, index ? "\n" : "");
        event_write_text(out, &view);
    }
    run_flush(run);
}

ExitCode command_tournament(Options *options) {
    const bool html = option_is(options, OPTION_FORMAT, "html");
    Gathering gathering = {0};
    Run run;
    if (!run_start(&run, options, &(Handler){.state = &gathering, .game = gather})) {
        return EXIT_TROUBLE;
    }
    run_read(&run, &options->inputs);
    run_conclude(&run);
    run.own.failed |= !tournament_rank(&gathering.tournament);
    if (html) {
        page_begin_tournament(&run.own.out);
    }
    for (size_t i = 0; i < gathering.findings.count; i++) {
        if (!run.own.failed) {
            write_event(&run, &gathering, i);
        }
        free(gathering.findings.items[i].items);
    }
    if (html) {
        page_end_tournament(&run.own.out);
    }
    free(gathering.findings.items);
    tournament_free(&gathering.tournament);
    return run_finish(&run);
}
