/* What several commands share. */
#include "cli/commands/commands.h"
#include "cli/output/games/csv.h"
#include "rules/write/pgn.h"

ExitCode refuse_command(const char *message) {
    complain("%s", message);
    return EXIT_TROUBLE;
}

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

void write_game(const Run *run, Job *job, const Game *game, const Record *record,
                const Verdict *verdict) {
    const Options *const options = run->options;
    const size_t start = job->out.length;
    bool lacks_variations = false;
    if (option_is(options, OPTION_TO, "csv")) {
        lacks_variations =
            csv_write_game(&job->out, record, verdict, &options->export, &options->reading.judge);
    } else {
        pgn_write_game(&job->out, record, verdict, &options->export, &options->reading.judge);
    }
    if (export_is_too_long(slice_from(buffer_slice(&job->out), start))) {
        run_note(run, job, game, "not written, as it would grow past the limit of %d MiB",
                 MAX_GAME_BYTES >> 20);
        job->out.length = start;
        job->tally.lost++;
    } else if (lacks_variations) {
        run_note(run, job, game,
                 "its variations are left out, as a score sheet has only the main line");
    } else {
        run_vouch(run, job, game);
    }
}

bool position_from_options(const Options *options, Position *position) {
    const char *const text = options->values[OPTION_FEN];
    FenReading fen;
    if (!text) {
        pos_start(position, START_ALL_ON_A, options->reading.judge.en_passant);
        return true;
    }
    if (!fen_read(text, strlen(text), options->reading.judge.en_passant,
                  fen_letter_s_in(&options->reading.judge.letters), &fen)) {
        /* Published perft tables hold such positions, in which the king can be taken. */
        const bool countable = options->command == COMMAND_PERFT && fen.only_waiting_side_in_check;
        complain(countable ? "warning: the position is impossible: %s" : "--fen cannot be used: %s",
                 fen.error);
        if (!countable) {
            return false;
        }
    }
    if (fen.s_may_be_knight) {
        complain("warning: S is read as vchess.club's pawn on board B, but could be a problemist's "
                 "knight; write |P or N [doubtful-letters]");
    }
    if (fen.stale_castling) {
        complain("warning: a castling right is dropped, as its king and rook are not at home on "
                 "one board [stale-castling]");
    }
    *position = fen.position;
    return true;
}
