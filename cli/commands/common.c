/* What several commands share. */
#include "cli/commands/commands.h"
#include "cli/output/games/pgn.h"

ExitCode print_whole(const Options *options, Buffer *text) {
    const char *const path = options ? options->values[OPTION_OUTPUT] : NULL;
    Replaces replaces = REPLACES_NO_INPUT;
    if (path && !destination_check(options, false, &replaces)) {
        buffer_free(text);
        return EXIT_TROUBLE;
    }
    const Replacement replacement = {.options = options};
    return replace_with_text(&replacement, path, text) == REPLACE_DONE ? EXIT_CLEAN : EXIT_TROUBLE;
}

void write_game_as_pgn(const Run *run, Job *job, const Record *record, const Verdict *verdict) {
    pgn_write_game(&job->out, record, verdict, &run->options->export, &run->options->reading.judge);
}

bool position_from_options(const Options *options, Position *position) {
    const char *const text = options->values[OPTION_FEN];
    FenReading fen;
    if (!text) {
        pos_start(position, START_ALL_ON_A, options->reading.judge.en_passant);
        return true;
    }
    if (!fen_read(text, strlen(text), options->reading.judge.en_passant, &fen)) {
        /* Published perft tables hold such positions, in which the king can be taken. */
        const bool countable = options->command == COMMAND_PERFT && fen.only_waiting_side_in_check;
        complain(countable ? "warning: the position is impossible: %s" : "--fen cannot be used: %s",
                 fen.error);
        if (!countable) {
            return false;
        }
    }
    if (fen.stale_castling) {
        complain("warning: a castling right is dropped, as its king and rook are not at home on "
                 "one board [stale-castling]");
    }
    *position = fen.position;
    return true;
}
