/* `publish`: hands every sheet to rules/publish/, and writes the records that come back. The page
 * is then made by reading that text again, so it shows nothing that games.pgn does not hold. What
 * is still open is gathered by its kind, and ends the run. */
#include "cli/commands/commands.h"
#include "cli/output/escape.h"
#include "cli/output/pages/page.h"
#include "cli/run/event_setup.h"
#include "cli/run/site.h"
#include "rules/write/pgn.h"

#include <stdlib.h>

/* The viewer is made for 5,000 games, and each has two sheets. */
enum { MOST_SHEETS_OF_EVENT = 10000 };

static const char *const CONCERN_HEADINGS[CONCERN_COUNT] = {
    [CONCERN_FAULT] = "Other faults",
    [CONCERN_MOVES] = "Disputed moves",
    [CONCERN_RESULT] = "Disputed results",
    [CONCERN_NO_PAIRING] = "Sheets of no pairing",
    [CONCERN_NO_SHEET] = "Pairings with no sheet",
};

/* The map by which the places of a workbook's sheets are found, long after it was read. */
typedef struct {
    Imported *places;
} HeldWorkbook;

typedef struct {
    EventSetup setup;
    Site site;
    Run run;
    Publication publication;
    ARRAY(HeldWorkbook) workbooks;
    Buffer games;
    Buffer page;
    Buffer open[CONCERN_COUNT];
    size_t counts[CONCERN_COUNT];
} Publisher;

static void take_report(void *context, Concern concern, const Report *report) {
    Publisher *const publisher = context;
    Run *const run = &publisher->run;
    Printer printer = {&publisher->open[concern], &run->own.title, run->look, NULL};
    if (report->severity == SEVERITY_NOTE && option_given(run->options, OPTION_QUIET)) {
        return;
    }
    if (concern == CONCERN_NONE) {
        printer = (Printer){&run->own.err, &run->own.title, run->err_look, NULL};
    }
    report_headline(&printer, report);
    publisher->counts[concern]++;
    run->own.tally.findings[report->severity]++;
}

/* False if memory ran out. `places` may be NULL. */
static bool hold(Publisher *publisher, Imported *places) {
    if (places && !ARRAY_PUSH(publisher->workbooks, (HeldWorkbook){NULL})) {
        return false;
    }
    if (places) {
        imported_hold(&publisher->workbooks.items[publisher->workbooks.count - 1].places, places);
    }
    return true;
}

static void collect(Run *run, Job *job, Game *game) {
    Publisher *const publisher = run->handler.state;
    if (game->record->limit != LIMIT_NONE) {
        run_print_findings(run, job, game);
        job->tally.lost++;
        return;
    }
    if (publisher->publication.sheets.count > MOST_SHEETS_OF_EVENT) {
        run->stop = true;
        return;
    }
    /* Its findings count when they are reported, after any repair. */
    run_recount(job, game->verdict, &(Verdict){.status = STATUS_VALID});
    job->failed |=
        !hold(publisher, job->origin.imported) || !publication_add(&publisher->publication, game);
}

/* A file with no game may still give a result, which must be checked. */
static bool end_file(Run *run, const Origin *origin, const Tally *tally) {
    Publisher *const publisher = run->handler.state;
    Publication *const publication = &publisher->publication;
    if (tally_games(tally) || tally_left_out(tally) || tally->lost) {
        return true;
    }
    const size_t count = publication->sheets.count;
    TableFile file;
    if (table_file_read(&file, origin->path.data, run->options->inputs.encoding)) {
        run->own.failed |=
            !hold(publisher, file.imported) ||
            !publication_add_text(publication, origin->path.data, buffer_slice(&file.text),
                                  (Relocator){run_relocate, file.imported});
    }
    table_file_free(&file);
    Report report = {origin->path.data, .code = CODE_EMPTY_FILE,
                     .message = slice_of("the file holds no game")};
    if (count == publication->sheets.count &&
        options_grade(&run->options->reading.judge, report.code, false, false, &report.severity)) {
        take_report(publisher, CONCERN_FAULT, &report);
    }
    return true;
}

static void take_note(void *context, const ScoreSheet *sheet, Slice text) {
    Publisher *const publisher = context;
    const Game game = {.file = sheet->file.data, .number = sheet->number};
    run_note(&publisher->run, &publisher->run.own, &game, "%.*s", (int)text.length, text.data);
}

static void take_record(void *context, const Record *record, const Verdict *verdict) {
    Publisher *const publisher = context;
    const Options *const options = publisher->run.options;
    pgn_write_game(&publisher->games, record, verdict, &options->export, &options->reading.judge);
}

/* The records are the list's own by now, so only what is wrong with the list itself is news. */
static void take_report_on_list(void *context, const Report *report) {
    Publisher *const publisher = context;
    Report graded = *report;
    if (report->file == publisher->setup.list.file && report->code != CODE_MISSING_RECORD &&
        options_grade(publisher->setup.chosen.judge, report->code, false, false,
                      &graded.severity)) {
        take_report(publisher, CONCERN_FAULT, &graded);
    }
}

/* Reads the written games twice: for the standings, which stand first, and then for the viewer. */
static bool make_page(Publisher *publisher) {
    const ReadSettings settings = {.judge = *publisher->setup.chosen.judge, .format = FORMAT_PGN};
    const Slice text = buffer_slice(&publisher->games);
    Tournament tournament = {.options = publisher->setup.chosen};
    tournament.options.report = take_report_on_list;
    tournament.options.context = publisher;
    Reader reader = {0};
    Game game;
    ReadStatus status = reader_first(&reader, &settings, "games.pgn", text, &game);
    while (status == READ_GAME && tournament_add(&tournament, &game)) {
        status = reader_next(&reader, &game);
    }
    if (status == READ_END && tournament_finish(&tournament)) {
        const Event *const event = &tournament.events.items[0];
        page_begin_event(&publisher->page, &tournament, event);
        for (status = reader_first(&reader, &settings, "games.pgn", text, &game);
             status == READ_GAME; status = reader_next(&reader, &game)) {
            page_write_event_game(&publisher->page, event, &game, &publisher->run.own.work);
        }
        page_end_viewer(&publisher->page);
    }
    const bool is_whole = status == READ_END && !tournament.failed && !publisher->page.failed;
    reader_free(&reader);
    tournament_free(&tournament);
    return is_whole;
}

static void write_summary(Publisher *publisher) {
    const Publication *const publication = &publisher->publication;
    Buffer *const out = &publisher->run.own.out;
    buffer_add_text(out, "wrote ");
    escape_terminal(out, slice_of(publisher->site.games.text));
    buffer_add_text(out, " and ");
    escape_terminal(out, slice_of(publisher->site.page.text));
    buffer_printf(out, ": %zu game%s from %zu sheet%s, %zu repaired\n", publication->games,
                  publication->games == 1 ? "" : "s", publication->placed,
                  publication->placed == 1 ? "" : "s", publication->repaired);
}

static void write_open_items(Publisher *publisher) {
    Buffer *const out = &publisher->run.own.out;
    const bool has_headings = !option_given(publisher->run.options, OPTION_QUIET);
    size_t count = 0;
    for (Concern concern = CONCERN_FAULT; concern < CONCERN_COUNT; concern++) {
        if (publisher->counts[concern] && has_headings) {
            buffer_printf(out, "\n%s (%zu):\n", CONCERN_HEADINGS[concern],
                          publisher->counts[concern]);
        }
        buffer_add(out, buffer_slice(&publisher->open[concern]));
        out->failed |= publisher->open[concern].failed;
        count += publisher->counts[concern];
    }
    if (!count && has_headings) {
        buffer_add_text(out, "nothing is open\n");
    }
}

/* Half of the sheets would make a record that looks whole, so then nothing is written. */
static void publish_sheets(Publisher *publisher) {
    Run *const run = &publisher->run;
    const bool are_too_many = publisher->publication.sheets.count > MOST_SHEETS_OF_EVENT;
    if (are_too_many || run->total.lost || run->trouble) {
        complain("nothing is written: %s", are_too_many ? "an event may have 10,000 sheets"
                                                        : "some of the sheets could not be read");
        run->trouble = true;
        return;
    }
    run->own.failed |= !publication_finish(&publisher->publication) || publisher->games.failed ||
                       !make_page(publisher);
    run_flush(run);
    run->trouble = run->trouble || !site_write(&publisher->site, &publisher->publication,
                                               &publisher->games, &publisher->page);
    if (run->trouble) {
        return;
    }
    if (!option_given(run->options, OPTION_QUIET)) {
        write_summary(publisher);
    }
    write_open_items(publisher);
}

static ExitCode run_publisher(Publisher *publisher, Options *options) {
    Run *const run = &publisher->run;
    const Handler handler = {.state = publisher,
                             .report = &REPORT_SHORT,
                             .holds_findings = true,
                             .owns_output = true,
                             .holds_empty_files = true,
                             .collect = collect,
                             .file_end = end_file};
    publisher->publication = (Publication){&publisher->setup.chosen, take_report, take_note,
                                           take_record, .context = publisher};
    if (!run_start(run, options, &handler)) {
        return EXIT_TROUBLE;
    }
    options->inputs.output = stamp_of(publisher->site.games.text);
    options->inputs.results = stamp_of(options->values[OPTION_RESULTS]);
    run_read(run, &options->inputs);
    run_note_omissions(run);
    publish_sheets(publisher);
    publication_free(&publisher->publication);
    return run_finish(run);
}

/* NULL if all is there. */
static const char *what_is_lacking(const Options *options) {
    if (!options->values[OPTION_RESULTS]) {
        return "publish needs the official results: --results FILE";
    }
    if (sink_is_standard_output(options->values[OPTION_OUTPUT])) {
        return "publish needs a folder for games.pgn and index.html: -o FOLDER";
    }
    return options->inputs.paths.count ? NULL : "publish needs the sheets, as files or folders";
}

ExitCode command_publish(Options *options) {
    const char *const lacking = what_is_lacking(options);
    if (lacking) {
        return refuse_command(lacking);
    }
    JudgeOptions *const judge = &options->reading.judge;
    if (!code_set_has(&judge->regraded, CODE_SHEETS_DISAGREE)) {
        code_set_add(&judge->regraded, CODE_SHEETS_DISAGREE);
        judge->severities[CODE_SHEETS_DISAGREE] = SEVERITY_ERROR;
    }
    options->jobs = 1; /* imported_hold takes no lock */
    options->inputs.takes_sheets = true;
    Publisher *const publisher = calloc(1, sizeof *publisher);
    if (!publisher) {
        return refuse_command("out of memory");
    }
    const ExitCode code =
        event_setup_read(&publisher->setup, options) && site_open(&publisher->site, options)
            ? run_publisher(publisher, options)
            : EXIT_TROUBLE;
    for (size_t i = 0; i < publisher->workbooks.count; i++) {
        imported_hold(&publisher->workbooks.items[i].places, NULL);
    }
    for (Concern concern = CONCERN_NONE; concern < CONCERN_COUNT; concern++) {
        buffer_free(&publisher->open[concern]);
    }
    free(publisher->workbooks.items);
    buffer_free(&publisher->games);
    buffer_free(&publisher->page);
    event_setup_free(&publisher->setup);
    free(publisher);
    return code;
}
