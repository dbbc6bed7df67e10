#include "cli/commands/commands.h"
#include "cli/output/escape.h"

#include <inttypes.h>

/* The number of plies that lead to the position asked for; UINT64_MAX for the last. */
static uint64_t wanted_plies(const Options *options, const Position *start) {
    if (!option_given(options, OPTION_MOVE)) {
        return option_given(options, OPTION_PLY) ? options->ply : UINT64_MAX;
    }
    const uint64_t asked = 2 * options->ply + options->move_side;
    const uint64_t first = 2 * (uint64_t)start->fullmove + start->turn;
    return asked >= first ? asked - first + 1 : UINT64_MAX - 1;
}

static void write_caption(Buffer *caption, const Game *game, const WalkLine *line,
                          const Step *last) {
    const Ending ending = ending_without_moves(&line->now);
    report_game_title(caption, game->number, game->record);
    if (last) {
        buffer_printf(
            caption, ": after %s",
            phrase_numbered(line->last, san_text(last->move, last->facts, &NOTATION_SAN).text)
                .text);
    } else {
        buffer_add_text(caption, ": the start");
    }
    if (ending != ENDING_NONE) {
        buffer_printf(caption, ", %s", ending_name(ending));
    } else {
        buffer_printf(caption, ", %s to move", player_name(line->now.turn));
    }
}

static void draw(Run *run, Job *job, const Game *game, const WalkLine *line, const Step *last) {
    static const char *const LEGEND[SPOT_KINDS] = {NULL, "left", "arrived", "in check"};
    Buffer *const caption = buffer_cleared(&job->scratch[0]);
    Diagram diagram;
    diagram_of_position(&diagram, &line->now, last ? &last->move : NULL);
    diagram.flipped = option_given(run->options, OPTION_FLIP);
    write_caption(caption, game, line, last);
    if (option_is(run->options, OPTION_FORMAT, "svg")) {
        diagram_write_svg(&job->out, &diagram, buffer_slice(caption));
        return;
    }
    escape_terminal(&job->out, buffer_slice(caption));
    buffer_add_text(&job->out, "\n\n");
    diagram_write_text(&job->out, &diagram, run->look, 0, LEGEND);
    buffer_printf(&job->out, "\n%s\n", fen_of(&line->now).text);
}

static void show_game(Run *run, Job *job, Game *game) {
    bool *const shown = run->handler.state;
    job_take_turn(job);
    if (*shown && option_is(run->options, OPTION_FORMAT, "svg")) {
        run_note(run, job, game, "not drawn, as an SVG holds one position");
        return;
    }
    if (!game->verdict->has_start) {
        return;
    }
    const uint64_t wanted = wanted_plies(run->options, &game->verdict->start);
    Walk walk;
    walk_start(&walk, game->record, game->verdict, WALK_POSITIONS);
    WalkLine line = *walk.line;
    const Step *last = NULL;
    while (line.next.plies < wanted && walk_next_main_move(&walk)) {
        line = *walk.line;
        last = walk.step;
    }
    if (wanted != UINT64_MAX && line.next.plies != wanted) {
        complain("%s: game %" PRIu64 " has no such move: %" PRIu32 " plies replay", game->file,
                 game->number, line.next.plies);
        run->trouble = true;
        return;
    }
    buffer_add_text(&job->out, *shown ? "\n" : "");
    draw(run, job, game, &line, last);
    *shown = true;
}

ExitCode command_show(Options *options) {
    bool shown = false;
    if (option_given(options, OPTION_PLY) && option_given(options, OPTION_MOVE)) {
        complain("give only one of --ply and --move");
        return EXIT_TROUBLE;
    }
    if (!option_given(options, OPTION_GAME) && !option_given(options, OPTION_ONLY)) {
        options->first_game = options->last_game = 1;
    }
    return run_all(options, &(Handler){.state = &shown, .game = show_game});
}
