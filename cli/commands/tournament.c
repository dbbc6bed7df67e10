/* `tournament`: reads the official results if there are any, hands each game to rules/event/, and
 * writes the events in the chosen format. */
#include "cli/commands/commands.h"
#include "cli/io/table_file.h"
#include "cli/output/events/crosstable.h"
#include "cli/output/events/event_formats.h"
#include "cli/output/pages/page.h"
#include "cli/output/unicode.h"

#include <inttypes.h>

typedef struct {
    Tournament tournament;
    Run run;
    Job *job; /* to which findings across games are printed */
    TableFile file;
    ResultList list;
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

static void print_remark(const Gathering *gathering, const ListRemark *remark, const char *kind) {
    const FilePlace place = imported_place(gathering->file.imported, remark->location);
    const Phrase where =
        place.sheet ? phrase("%s!%s", phrase_quote(slice_of(place.sheet)).text, place.cell)
                    : phrase("%" PRIu64 ":%" PRIu64, place.location.line, place.location.column);
    complain("%s:%s: %s: %s", gathering->list.file, where.text, kind, remark->message.text);
}

/* False after a message. */
static bool read_results(Gathering *gathering, const Options *options) {
    ResultList *const list = &gathering->list;
    *list = (ResultList){.file = options->values[OPTION_RESULTS],
                         .fold = unicode_fold,
                         .aliases = &options->aliases,
                         .is_match = gathering->tournament.options.system == SYSTEM_MATCH};
    if (!table_file_read(&gathering->file, list->file, options->inputs.encoding)) {
        return complain("%s: cannot read the results: %s", list->file, gathering->file.error.text);
    }
    list->relocator = (Relocator){run_relocate, gathering->file.imported};
    if (!result_list_read(list, buffer_slice(&gathering->file.text))) {
        if (list->failed) {
            return complain("out of memory");
        }
        print_remark(gathering, &list->error, "cannot read the results");
        return false;
    }
    gathering->tournament.options.list = list;
    return true;
}

/* The index of the option's value among `names`; 0 if it was not given. */
static int choice_of(const Options *options, OptionId id, const char *const *names, size_t count) {
    return options->values[id] ? slice_choice(slice_of(options->values[id]), names, count) : 0;
}

/* False after a message. */
static bool prepare(Gathering *gathering, const Options *options) {
    TournamentOptions *const chosen = &gathering->tournament.options;
    *chosen = (TournamentOptions){
        .judge = &options->reading.judge,
        .fold = unicode_fold,
        .aliases = &options->aliases,
        .system = (System)choice_of(options, OPTION_SYSTEM, SYSTEM_NAMES, SYSTEM_COUNT),
        .rules = (TiebreakRules)choice_of(options, OPTION_TIEBREAK_RULES, TIEBREAK_RULES_NAMES,
                                          TIEBREAK_RULES_COUNT),
        .rules_chosen = options->values[OPTION_TIEBREAK_RULES] != NULL,
        .keeps_findings =
            option_is(options, OPTION_FORMAT, "yaml") || option_is(options, OPTION_FORMAT, "html"),
        .report = print_finding,
        .context = gathering};
    if (options->values[OPTION_TIEBREAKS]) {
        const Phrase wrong =
            tiebreaks_read(&chosen->tiebreaks, slice_of(options->values[OPTION_TIEBREAKS]));
        if (wrong.text[0]) {
            return complain("--tiebreaks: %s", wrong.text);
        }
    }
    return !options->values[OPTION_RESULTS] || read_results(gathering, options);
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
    const ExitCode code =
        prepare(&gathering, options) ? run_tournament(&gathering, options) : EXIT_TROUBLE;
    tournament_free(&gathering.tournament);
    result_list_free(&gathering.list);
    table_file_free(&gathering.file);
    return code;
}
