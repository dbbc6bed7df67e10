/* `dump` writes each game as data: a YAML document, a line of JSON, or its positions alone. */
#include "cli/output/games/dump.h"
#include "cli/commands/commands.h"

enum { CHUNK_SIZE = 16 << 10 }; /* a dump is some forty times the size of its input */

static void hand_on_output(void *job) {
    job_relieve(job);
}

static void write_data(Run *run, Job *job, Game *game) {
    const Options *const options = run->options;
    const DumpStyle style = {
        .syntax = option_is(options, OPTION_FORMAT, "jsonl") ? tree_json : tree_yaml,
        .final_only = option_is(options, OPTION_POSITIONS, "final"),
        .boards = option_given(options, OPTION_BOARDS),
        .relieve = hand_on_output,
        .context = job,
    };
    const bool as_epd = option_is(options, OPTION_FORMAT, "epd");
    if (as_epd || option_is(options, OPTION_FORMAT, "fen")) {
        dump_positions(&job->out, game, as_epd, style.final_only);
    } else {
        dump_game(&job->out, game, &style, &job->work);
    }
}

ExitCode command_dump(Options *options) {
    return run_all(options, &(Handler){.chunk_size = CHUNK_SIZE, .game = write_data});
}
