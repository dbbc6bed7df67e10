/* Writes the games again: to one output, over their own files, or to a file for each value of a
 * tag. */
#include "cli/commands/commands.h"
#include "cli/run/split.h"
#include "rules/write/export.h"

static void convert_game(Run *run, Job *job, Game *game) {
    const size_t start = job->out.length;
    write_game(run, job, game, game->record, game->verdict);
    rewrite_game(run, job, game, start);
}

static const char *say_corrected(Run *run, Job *job, const Game *game, const Finding *finding) {
    const ExportStyle *const style = &run->options->export;
    const bool is_mark = finding->code == CODE_FALSE_CHECK || finding->code == CODE_FALSE_CAPTURE;
    const bool corrected = (style->fix && finding_is_fixable(finding)) ||
                           (is_mark && !finding->in_prose && export_is_sound(game->verdict, style));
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
    split_spare(run->handler.state, &origin->stamp);
}

static ExitCode split_games(Options *options, Handler handler) {
    if (sink_is_standard_output(options->values[OPTION_OUTPUT])) {
        return refuse_command("--split needs -o FOLDER");
    }
    Split split;
    Run run;
    handler.state = &split;
    handler.owns_output = true;
    handler.collect = file_game;
    handler.file_begin = spare_input;
    if (!split_open(&split, options->values[OPTION_OUTPUT],
                    option_is(options, OPTION_TO, "csv") ? "csv" : "pgn") ||
        !run_start(&run, options, &handler)) {
        split_close(&split, NULL);
        return EXIT_TROUBLE;
    }
    run_read(&run, &options->inputs);
    run_conclude(&run);
    run_flush(&run);
    if (index_count(&split.values) == 1 && !index_text(&split.values, 0).length &&
        !option_given(options, OPTION_QUIET)) {
        complain("note: no game has a value for the tag %s, so all go to one file",
                 options->values[OPTION_SPLIT]);
    }
    const Replacement replacement = {.options = options, .vouched = &run.vouched};
    const bool is_whole = !run.trouble && !run.total.lost;
    run.trouble |= !split_close(&split, is_whole ? &replacement : NULL);
    return run_finish(&run);
}

ExitCode write_games(Options *options, Handler handler) {
    handler.keeps_games = true;
    handler.remark = say_corrected;
    return option_given(options, OPTION_SPLIT) ? split_games(options, handler)
                                               : run_all(options, &handler);
}

ExitCode command_convert(Options *options) {
    Handler handler = {.game = convert_game};
    const int destinations = option_given(options, OPTION_CHECK) +
                             option_given(options, OPTION_IN_PLACE) +
                             option_given(options, OPTION_OUTPUT);
    if (destinations > 1) {
        return refuse_command("give only one of --check, --in-place and -o");
    }
    if (option_given(options, OPTION_SPLIT)) {
        return write_games(options, handler);
    }
    if (option_given(options, OPTION_CHECK)) {
        handler.file_end = rewrite_report_change;
    } else if (option_given(options, OPTION_IN_PLACE)) {
        if (!rewrite_check_paths(options)) {
            return EXIT_TROUBLE;
        }
        handler.file_begin = rewrite_begin;
        handler.file_end = rewrite_end;
    }
    return write_games(options, handler);
}
