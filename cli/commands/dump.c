#include "cli/output/games/dump.h"
#include "cli/commands/commands.h"

enum { CHUNK_SIZE = 16 << 10 }; /* a dump is some forty times the size of its input */

static void write_document(Run *run, Job *job, Game *game) {
    dump_game(&job->out, game, run->handler.state, &job->scratch[0]);
}

static void write_fens(Run *run, Job *job, Game *game) {
    const DumpStyle *const style = run->handler.state;
    dump_fens(&job->out, game, style->final_only);
}

ExitCode command_dump(Options *options) {
    DumpStyle style = {
        .format = option_is(options, OPTION_FORMAT, "jsonl") ? TREE_JSON : TREE_YAML,
        .final_only = option_is(options, OPTION_POSITIONS, "final"),
        .boards = option_given(options, OPTION_BOARDS),
    };
    const bool fens = option_is(options, OPTION_FORMAT, "fen");
    return run_all(options, &(Handler){.state = &style,
                                       .chunk_size = CHUNK_SIZE,
                                       .game = fens ? write_fens : write_document});
}
