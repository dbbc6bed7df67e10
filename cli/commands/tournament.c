/* `tournament`: reads the official results if there are any, hands each game to rules/event/, and
 * writes the events in the chosen format. */
#include "cli/commands/commands.h"
#include "cli/output/events/crosstable.h"
#include "cli/output/events/event_formats.h"
#include "cli/output/pages/page.h"
#include "cli/run/event_setup.h"

typedef struct {
    Tournament tournament;
    Run run;
    Job *job; /* to which findings across games are printed */
    EventSetup setup;
} Gathering;

static void print_finding(void *context, const Report *report) {
    Gathering *const gathering = context;
    run_report(&gathering->run, gathering->job, *report);
    if (gathering->job == &gathering->run.own) {
        run_flush(&gathering->run);
    }
}

static void collect(Run *run, Job *job, Game *game) {
    Gathering *const gathering = run->handler.state;
    gathering->job = job;
    job->failed |= !tournament_add(&gathering->tournament, game);
}

static void write_trf(Run *run, const Tournament *tournament) {
    Phrase wrong = phrase("it holds one event, and the games name %zu", tournament->events.count);
    if (tournament->events.count == 1) {
        wrong = event_write_trf(&run->own.out, tournament, &tournament->events.items[0]);
    }
    if (wrong.text[0]) {
        complain("cannot write a TRF: %s", wrong.text);
        run->trouble = true;
    }
}

/* What the legend would say, for the formats that have none. */
static void print_notes(const Tournament *tournament) {
    for (size_t i = 0; i < tournament->events.count; i++) {
        const Event *const event = &tournament->events.items[i];
        const char *const note = event_tiebreak_note(event);
        const Phrase title = phrase_quote(event_title(event));
        if (note) {
            complain("%s: note: %s", title.text, note);
        }
        if (tournament->options.list && !event->follows_list) {
            complain("%s: note: not checked against the results, which are another event's",
                     title.text);
        }
    }
}

static void write_events(Run *run, const Tournament *tournament) {
    void (*write_event)(Buffer *, const Tournament *, const Event *) = event_write_text;
    const bool is_page = option_is(run->options, OPTION_FORMAT, "html");
    if (is_page) {
        write_event = event_write_html;
        page_begin_standings(&run->own.out, tournament);
    } else if (option_is(run->options, OPTION_FORMAT, "yaml")) {
        write_event = event_write_yaml;
    } else if (option_is(run->options, OPTION_FORMAT, "csv")) {
        write_event = event_write_csv;
    }
    for (size_t i = 0; i < tournament->events.count; i++) {
        write_event(&run->own.out, tournament, &tournament->events.items[i]);
        if (run->own.out.failed) {
            buffer_cleared(&run->own.out); /* a table with holes in it is worse than none */
            return;
        }
        run_flush(run);
    }
    if (is_page) {
        page_end_standings(&run->own.out);
    }
}

static ExitCode run_tournament(Gathering *gathering, Options *options) {
    Run *const run = &gathering->run;
    Tournament *const tournament = &gathering->tournament;
    tournament->options = gathering->setup.chosen;
    tournament->options.keeps_findings =
        option_is(options, OPTION_FORMAT, "yaml") || option_is(options, OPTION_FORMAT, "html");
    tournament->options.report = print_finding;
    tournament->options.context = gathering;
    if (!run_start(run, options, &(Handler){.state = gathering, .collect = collect})) {
        return EXIT_TROUBLE;
    }
    run_read(run, &options->inputs);
    gathering->job = &run->own;
    run->own.failed |= !tournament_finish(tournament);
    run_conclude(run);
    if (tournament->failed) {
        return run_finish(run);
    }
    const bool has_legend =
        !option_given(options, OPTION_FORMAT) || option_is(options, OPTION_FORMAT, "text");
    if (!has_legend && !option_given(options, OPTION_QUIET)) {
        print_notes(tournament);
    }
    if (option_is(options, OPTION_FORMAT, "trf")) {
        write_trf(run, tournament);
    } else {
        write_events(run, tournament);
    }
    return run_finish(run);
}

ExitCode command_tournament(Options *options) {
    Gathering gathering = {0};
    const ExitCode code = event_setup_read(&gathering.setup, options)
                              ? run_tournament(&gathering, options)
                              : EXIT_TROUBLE;
    tournament_free(&gathering.tournament);
    event_setup_free(&gathering.setup);
    return code;
}
