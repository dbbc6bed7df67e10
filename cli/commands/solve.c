/* Finds the keys of the position of --fen, or of each game's final position. */
#include "cli/commands/commands.h"
#include "cli/output/solutions.h"

#include <stdlib.h>

enum {
    CHUNK_SIZE = 256, /* a few positions, so that even a small file keeps every thread busy */
    /* Who asks for a search will wait longer for it than who only checks a file. */
    DEFAULT_SOLVE_NODES = 5 * DEFAULT_PROOF_NODES,
};

static uint64_t node_bound(const Options *options) {
    const uint64_t given = options->reading.judge.proof_nodes;
    return given ? given : DEFAULT_SOLVE_NODES;
}

static void write_as_pgn(const Run *run, Job *job, Prover *prover, const Solved *solved) {
    SolutionTree *const tree = malloc(sizeof *tree);
    if (!tree) {
        job->failed = true;
        return;
    }
    solution_grow_tree(prover, solved->position, &solved->keys, node_bound(run->options), tree);
    solved_write_pgn(&job->out, solved, tree);
    free(tree);
}

static void solve(const Run *run, Job *job, Prover *prover, Solved *solved) {
    const Options *const options = run->options;
    if (!prover) {
        job->failed = true;
        return;
    }
    solved->moves = (unsigned)options->mate;
    prover_start(prover, node_bound(options));
    solution_find_keys(prover, solved->position, solved->moves, MAX_MOVES, &solved->keys);
    if (option_is(options, OPTION_FORMAT, "pgn")) {
        write_as_pgn(run, job, prover, solved);
    } else if (option_is(options, OPTION_FORMAT, "jsonl")) {
        solved_write_json(&job->out, solved);
    } else {
        solved_write_text(&job->out, solved);
    }
}

static void solve_game(Run *run, Job *job, Game *game) {
    if (!game->verdict->replayed) {
        if (game->verdict->status != STATUS_SKIPPED) {
            run_note(run, job, game, "not solved, as its final position is not known");
        }
        return;
    }
    Solved solved = {.file = game->file, .game = game->number, .position = &game->verdict->final};
    solve(run, job, replay_space_prover(&job->judge->replay), &solved);
    progress_count_proof(&run->progress);
}

static ExitCode solve_position(Options *options) {
    Position position;
    Run run;
    if (options->inputs.paths.count) {
        return refuse_command("give --fen or files, not both");
    }
    if (!position_from_options(options, &position) || !run_start(&run, options, &(Handler){0})) {
        return EXIT_TROUBLE;
    }
    Prover *const prover = prover_new();
    solve(&run, &run.own, prover, &(Solved){.game = 1, .position = &position});
    prover_free(prover);
    return run_finish(&run);
}

ExitCode command_solve(Options *options) {
    if (!option_given(options, OPTION_MATE)) {
        return refuse_command("say how many moves the mate may take, as in --mate 2");
    }
    if (option_given(options, OPTION_FEN)) {
        return solve_position(options);
    }
    return run_all(options, &(Handler){.chunk_size = CHUNK_SIZE, .game = solve_game});
}
