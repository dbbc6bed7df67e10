/* Writes the games with their board marks and findings: as PGN, or as a page with the viewer. */
#include "cli/commands/commands.h"
#include "cli/output/pages/page.h"

enum { CHUNK_SIZE = 32 << 10, MOST_PAGE_GAMES = 5000, MOST_PAGE_BYTES = 64 << 20 };

typedef struct {
    atomic_uint_fast64_t games;
    atomic_uint_fast64_t bytes;
} PageSize;

static void write_pgn(Run *run, Job *job, Game *game) {
    write_game(run, job, game, game->record, game->verdict);
}

static bool is_too_large(const PageSize *size) {
    return size->games > MOST_PAGE_GAMES || size->bytes > MOST_PAGE_BYTES;
}

static void write_page_game(Run *run, Job *job, Game *game) {
    PageSize *const size = run->handler.state;
    const size_t start = job->out.length;
    size->games++;
    if (is_too_large(size)) {
        run->stop = true;
        return;
    }
    page_write_game(&job->out, game, &job->work);
    size->bytes += job->out.length - start;
}

/* The page is held back until it is known to fit, so that none of it is written if it does not. */
static ExitCode write_page(Options *options) {
    PageSize size = {0, 0};
    Run run;
    if (!run_start(&run, options,
                   &(Handler){.state = &size, .chunk_size = CHUNK_SIZE, .game = write_page_game})) {
        return EXIT_TROUBLE;
    }
    sink_hold(&run.sink);
    page_begin_viewer(&run.own.out);
    run_read(&run, &options->inputs);
    if (is_too_large(&size)) {
        complain("a page holds at most 5,000 games and 64 MiB; choose fewer with --game N-M, "
                 "--only invalid or --exclude");
        run.trouble = true;
    } else {
        page_end_viewer(&run.own.out);
        run_conclude(&run);
        sink_release(&run.sink, slice_of(""));
    }
    return run_finish(&run);
}

ExitCode command_annotate(Options *options) {
    if (option_is(options, OPTION_TO, "html")) {
        return write_page(options);
    }
    options->export.annotate = true;
    options->export.positions = option_is(options, OPTION_POSITIONS, "all");
    return run_all(options,
                   &(Handler){.chunk_size = CHUNK_SIZE, .keeps_games = true, .game = write_pgn});
}
