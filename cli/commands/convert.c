/* Writes the games again: to one output, over their own files, or to a file for each value of a
 * tag. */
#include "cli/commands/commands.h"
#include "cli/io/split.h"
#include "cli/output/games/pgn.h"
#include "cli/run/rewrite.h"

static bool writes_tables(const Options *options) {
    return option_is(options, OPTION_TO, "csv");
}

/* The games cover every byte of a file, so comparing each with its rewrite tells whether the file
 * would change. */
static void write_game(Run *run, Job *job, Game *game) {
    const Options *const options = run->options;
    const size_t start = job->out.length;
    if (!writes_tables(options)) {
        write_game_as_pgn(run, job, game->record, game->verdict);
    } else if (csv_write_game(&job->out, game->record, game->verdict, &options->export,
                              &options->reading.judge)) {
        run_note(run, job, game,
                 "its variations are left out, as a score sheet has only the main line");
    }
    if (run->handler.file_end) {
        job->tally.changed +=
            !slice_equal(slice_from(buffer_slice(&job->out), start), game->record->text);
        job->tally.other_form += game->record->from_table != writes_tables(options);
    }
    if (option_given(options, OPTION_CHECK)) {
        job->out.length = start;
    }
}

static const char *say_corrected(Run *run, Job *job, const Game *game, const Finding *finding) {
    const bool is_mark = finding->code == CODE_FALSE_CHECK || finding->code == CODE_FALSE_CAPTURE;
    const bool corrected = (run->options->export.fix && finding_is_fixable(finding)) ||
                           (is_mark && !finding->in_prose && game->verdict->status == STATUS_VALID);
    (void)job;
    return corrected ? "corrected in the output" : NULL;
}

/* Takes the game that was just written out of the job's output, and into its own file. */
static void file_game(Run *run, Job *job, Game *game) {
    const Slice name = slice_of(run->options->values[OPTION_SPLIT]);
    const Slice value = text_trim(selection_tag_value(game->record, name, &job->work));
    split_add(run->handler.state, name_is_known(value) ? value : slice_of(""),
              buffer_slice(&job->out));
    job->out.length = 0;
}

static void spare_input(Run *run, const Origin *origin) {
    split_spare(run->handler.state, origin->path.data);
}

static ExitCode split_games(Options *options, Handler handler) {
    Split split;
    ExitCode code = EXIT_TROUBLE;
    handler.state = &split;
    handler.owns_output = true;
    handler.collect = file_game;
    handler.file_begin = spare_input;
    if (split_open(&split, options->values[OPTION_OUTPUT],
                   writes_tables(options) ? "csv" : "pgn")) {
        code = run_all(options, &handler);
    }
    return split_close(&split, code != EXIT_TROUBLE) ? code : EXIT_TROUBLE;
}

/* NULL if the options go together. */
static const char *conflict_in(const Options *options) {
    const int destinations = option_given(options, OPTION_CHECK) +
                             option_given(options, OPTION_IN_PLACE) +
                             option_given(options, OPTION_OUTPUT);
    if (destinations > 1) {
        return "give only one of --check, --in-place and -o";
    }
    if (option_given(options, OPTION_SPLIT) &&
        sink_is_standard_output(options->values[OPTION_OUTPUT])) {
        return "--split needs -o FOLDER";
    }
    if (!option_given(options, OPTION_IN_PLACE)) {
        return NULL;
    }
    if (!selection_takes_all(&options->selection) || option_given(options, OPTION_UNIQUE)) {
        return "--in-place with --game, --only, --unique or another choice of games would lose the "
               "other games; use -o";
    }
    return options->inputs.paths.count ? NULL : "--in-place needs files, not standard input";
}

ExitCode command_convert(Options *options) {
    Handler handler = {.keeps_games = true, .game = write_game, .remark = say_corrected};
    const char *const conflict = conflict_in(options);
    if (conflict) {
        complain("%s", conflict);
        return EXIT_TROUBLE;
    }
    if (option_given(options, OPTION_SPLIT)) {
        return split_games(options, handler);
    }
    if (option_given(options, OPTION_CHECK)) {
        handler.file_end = rewrite_report_change;
    } else if (option_given(options, OPTION_IN_PLACE)) {
        if (!rewrite_check_paths(&options->inputs.paths)) {
            return EXIT_TROUBLE;
        }
        handler.file_begin = rewrite_begin;
        handler.file_end = rewrite_end;
    }
    return run_all(options, &handler);
}
