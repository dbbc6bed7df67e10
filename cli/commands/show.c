/* Draws one position of each game that is chosen, or the position of --fen, and rules on it. */
#include "cli/commands/commands.h"
#include "cli/output/escape.h"
#include "rules/claims/mate_reasons.h"
#include "rules/claims/ruling.h"

#include <inttypes.h>
#include <stdlib.h>

/* The number of plies that lead to the position asked for; UINT64_MAX for the last. */
static uint64_t wanted_plies(const Options *options, const Position *start) {
    if (!option_given(options, OPTION_MOVE)) {
        return option_given(options, OPTION_PLY) ? options->ply : UINT64_MAX;
    }
    const uint64_t asked = 2 * options->ply + options->move_side;
    const uint64_t first = 2 * (uint64_t)start->fullmove + start->turn;
    return asked >= first ? asked - first + 1 : UINT64_MAX - 1;
}

static void write_caption(Buffer *caption, const Game *game, const Line *line, const Step *last) {
    const Ending ending = ending_without_moves(&line->now);
    if (!game) {
        buffer_add_text(caption, "the position");
    } else if (last) {
        const MoveText san = san_text(last->move, last->facts, &NOTATION_SAN);
        report_game_title(caption, game->number, game->record);
        buffer_printf(caption, ": after %s", phrase_numbered(line->last, san.text).text);
    } else {
        report_game_title(caption, game->number, game->record);
        buffer_add_text(caption, ": the start");
    }
    if (ending != ENDING_NONE) {
        buffer_printf(caption, ", %s", ending_name(ending));
    } else {
        buffer_printf(caption, ", %s to move%s", player_name(line->now.turn),
                      pos_checkers(&line->now) ? ", in check" : "");
    }
}

static void write_mate_reason(void *out, const char *words, const Explanation *attempt) {
    (void)attempt;
    buffer_printf(out, "  %s\n", words);
}

static const char *words_or(const Phrase *words, const char *usual) {
    return words->text[0] ? words->text : usual;
}

static void write_ruling(Buffer *out, Past past) {
    const char *const player = player_name(past.now->turn);
    Ruling ruling;
    ruling_make(past, &ruling);
    buffer_printf(out, "%s\n", words_or(&ruling.state, phrase("%s is not in check.", player).text));
    if (!movegen_any(past.now)) {
        mate_reasons_list(past.now, write_mate_reason, out);
    }
    buffer_printf(out, "%s\n", words_or(&ruling.stood, "The position has not stood before."));
    buffer_printf(out, "Towards fifty moves: %" PRIu32 " of %d plies.\n", past.now->halfmoves,
                  FIFTY_MOVES_PLIES);
    buffer_printf(out, "%s\n", words_or(&ruling.draw, "No draw can be claimed."));
}

/* `game` is NULL for a bare position. */
static void draw(Run *run, Job *job, const Game *game, const Line *line, const Step *last,
                 const Position *history) {
    static const char *const LEGEND[SPOT_KINDS] = {NULL, "left", "arrived", "in check"};
    Buffer *const caption = buffer_cleared(&job->work);
    Diagram diagram;
    diagram_of_position(&diagram, &line->now, last ? &last->move : NULL);
    diagram.flipped = option_given(run->options, OPTION_FLIP);
    write_caption(caption, game, line, last);
    const Past past = {&line->now, history, line->next.plies};
    if (option_is(run->options, OPTION_FORMAT, "svg")) {
        Buffer ruling = {0};
        write_ruling(&ruling, past);
        diagram_write_svg(&job->out, &diagram, buffer_slice(caption), buffer_slice(&ruling));
        job->failed |= ruling.failed;
        buffer_free(&ruling);
        return;
    }
    escape_terminal(&job->out, buffer_slice(caption));
    buffer_add_text(&job->out, "\n\n");
    diagram_write_text(&job->out, &diagram, run->look, 0, LEGEND);
    buffer_add_char(&job->out, '\n');
    write_ruling(&job->out, past);
    buffer_printf(&job->out, "\n%s\n", fen_of(&line->now).text);
}

static void show_game(Run *run, Job *job, Game *game) {
    bool *const shown = run->handler.state;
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
    Line line = *walk.line;
    const Step *last = NULL;
    History history = {0};
    job->failed |= !history_follow(&history, &line);
    while (!job->failed && line.next.plies < wanted && walk_next_main_move(&walk)) {
        line = *walk.line;
        last = walk.step;
        job->failed |= !history_follow(&history, &line);
    }
    if (!job->failed && wanted != UINT64_MAX && line.next.plies != wanted) {
        complain("%s: game %" PRIu64 " has no such move: %" PRIu32 " plies replay", game->file,
                 game->number, line.next.plies);
        run->trouble = true;
    } else if (!job->failed) {
        buffer_add_text(&job->out, *shown ? "\n" : "");
        draw(run, job, game, &line, last, history.items);
        *shown = true;
    }
    free(history.items);
}

static ExitCode show_position(Options *options) {
    Line line = {0};
    Run run;
    if (options->inputs.paths.count || option_given(options, OPTION_PLY) ||
        option_given(options, OPTION_MOVE)) {
        return refuse_command("--fen draws one position, so it takes no file, --ply or --move");
    }
    if (!position_from_options(options, &line.now) || !run_start(&run, options, &(Handler){0})) {
        return EXIT_TROUBLE;
    }
    draw(&run, &run.own, NULL, &line, NULL, &line.now);
    return run_finish(&run);
}

ExitCode command_show(Options *options) {
    bool shown = false;
    if (option_given(options, OPTION_PLY) && option_given(options, OPTION_MOVE)) {
        return refuse_command("give only one of --ply and --move");
    }
    if (option_given(options, OPTION_FEN)) {
        return show_position(options);
    }
    if (selection_takes_all(&options->selection) &&
        selection_set_numbers(&options->selection, slice_of("1")).text[0]) {
        return refuse_command("out of memory");
    }
    return run_all(options, &(Handler){.state = &shown, .collect = show_game});
}
