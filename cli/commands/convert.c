#include "cli/commands/commands.h"
#include "cli/output/games/pgn.h"

static bool writes_tables(const Options *options) {
    return option_is(options, OPTION_TO, "csv");
}

/* Games tile their file, so it stays the same just if each game does. */
static void write_game(Run *run, Job *job, Game *game) {
    const Options *const options = run->options;
    const size_t start = job->out.length;
    Export export;
    export_start(&export, game->record, game->verdict, &options->export, job->scratch);
    if (!writes_tables(options)) {
        pgn_write(&job->out, &export, &options->judge);
    } else if (csv_write(&job->out, &export, &options->judge)) {
        run_note(run, job, game,
                 "its variations are left out, as a score sheet has only the main line");
    }
    export_free(&export);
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
    const CodeSet marks = CODE_BIT(CODE_FALSE_CHECK) | CODE_BIT(CODE_FALSE_CAPTURE);
    const CodeSet corrected = (run->options->export.fix ? FIXABLE_CODES : 0) |
                              (game->verdict->status == STATUS_VALID ? marks : 0);
    (void)job;
    return corrected & CODE_BIT(finding->code) ? "corrected in the output" : NULL;
}

/* A file without games is left alone: its comments have no game to be written with. */
static bool would_change(const Tally *tally) {
    return tally->changed && (tally->games[STATUS_VALID] || tally->games[STATUS_INVALID] ||
                              tally->games[STATUS_SKIPPED]);
}

static void report_change(Run *run, const Origin *origin, const Tally *tally) {
    if (would_change(tally)) {
        complain("%s would change", origin->path.data);
        run->failing = true;
    }
}

static bool can_rewrite(const Origin *origin) {
    return !origin->packed && strcmp(origin->path.data, "-") != 0;
}

static void begin_rewrite(Run *run, const Origin *origin) {
    Buffer *const path = buffer_cleared(&run->own.scratch[2]); /* the sink keeps its name */
    sink_close(&run->sink, false);
    buffer_add(path, buffer_slice(&origin->path));
    sink_open(&run->sink, can_rewrite(origin) && !origin->error[0] && !path->failed
                              ? buffer_text(path)
                              : "/dev/null");
}

static void end_rewrite(Run *run, const Origin *origin, const Tally *tally) {
    const bool refused = !can_rewrite(origin) || tally->other_form;
    if (refused) {
        complain("%s is not rewritten: --in-place takes plain files that stay %s; use -o",
                 origin->path.data, writes_tables(run->options) ? "tables" : "PGN");
    }
    run->trouble |=
        !sink_close(&run->sink, !refused && !tally->lost && would_change(tally)) || refused;
    sink_open(&run->sink, NULL);
}

static bool are_compatible(const Options *options) {
    const int destinations = option_given(options, OPTION_CHECK) +
                             option_given(options, OPTION_IN_PLACE) +
                             option_given(options, OPTION_OUTPUT);
    const bool chooses = option_given(options, OPTION_GAME) || option_given(options, OPTION_ONLY);
    if (destinations > 1) {
        complain("give only one of --check, --in-place and -o");
        return false;
    }
    if (option_given(options, OPTION_IN_PLACE) && (chooses || !options->inputs.paths.count)) {
        complain(chooses ? "--in-place with --game or --only would lose the other games; use -o"
                         : "--in-place needs files, not standard input");
        return false;
    }
    return true;
}

ExitCode command_convert(Options *options) {
    Handler handler = {.keeps_games = true, .game = write_game, .remark = say_corrected};
    if (!are_compatible(options)) {
        return EXIT_TROUBLE;
    }
    /* What --fix corrects is no longer an error of the output. */
    for (int code = 0; code < CODE_COUNT && options->export.fix; code++) {
        if (FIXABLE_CODES & CODE_BIT(code)) {
            options->judge.regraded |= CODE_BIT(code);
            options->judge.severities[code] = SEVERITY_WARNING;
        }
    }
    if (option_given(options, OPTION_CHECK)) {
        handler.file_end = report_change;
    } else if (option_given(options, OPTION_IN_PLACE)) {
        handler.file_begin = begin_rewrite;
        handler.file_end = end_rewrite;
    }
    return run_all(options, &handler);
}
