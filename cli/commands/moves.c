/* Lists the legal moves after the moves given. */
#include "cli/commands/commands.h"
#include "cli/output/escape.h"

#include <stdlib.h>

static int compare_texts(const void *one, const void *other) {
    return strcmp(((const MoveText *)one)->text, ((const MoveText *)other)->text);
}

static void write_moves(Buffer *out, const Position *position) {
    MoveList list;
    MoveText names[MAX_MOVES];
    movegen_legal(position, &list);
    for (size_t i = 0; i < list.count; i++) {
        names[i] = san_of(position, list.moves[i]);
    }
    qsort(names, list.count, sizeof names[0], compare_texts);
    for (size_t i = 0; i < list.count; i++) {
        buffer_printf(out, "%s\n", names[i].text);
    }
}

static void print_findings(Game *game) {
    Buffer text = {0};
    const Printer printer = {.out = &text};
    for (size_t i = 0; i < game->verdict->findings.count; i++) {
        Report report = game_report(game, &game->verdict->findings.items[i]);
        report.game = 0; /* the place would be in text that the user never wrote */
        if (report.severity != SEVERITY_NOTE) {
            report_headline(&printer, &report);
        }
    }
    fputs(buffer_text(&text), stderr);
    buffer_free(&text);
}

static ExitCode list_moves_after(const Options *options, Slice text) {
    ReadSettings settings = {.judge = options->reading.judge, .format = FORMAT_PGN};
    Reader reader = {0};
    Game game;
    ExitCode code = EXIT_TROUBLE;
    code_set_add(&settings.judge.ignored, CODE_MISSING_RESULT);
    if (reader_first(&reader, &settings, NULL, text, &game) != READ_GAME) {
        complain("out of memory");
    } else if (game.record->text.length < text.length) {
        complain("no move can follow a result or a tag");
    } else {
        Buffer out = {0};
        print_findings(&game);
        if (game.verdict->replayed) {
            write_moves(&out, &game.verdict->final);
        }
        code = print_whole(options, &out);
        if (code == EXIT_CLEAN && game.verdict->status != STATUS_VALID) {
            code = EXIT_FINDINGS;
        }
    }
    reader_free(&reader);
    return code;
}

/* The operands are read as a game, so every spelling works and every slip is explained. The NAG
 * keeps the first of them from being taken for a title. */
ExitCode command_moves(Options *options) {
    Position start;
    if (!position_from_options(options, &start)) {
        return EXIT_TROUBLE;
    }
    Buffer text = {0};
    buffer_printf(&text, "[FEN \"%s\"] $0", fen_of(&start).text);
    for (size_t i = 0; i < options->inputs.paths.count; i++) {
        buffer_add_char(&text, ' ');
        escape_terminal(&text, slice_of(options->inputs.paths.items[i]));
    }
    if (text.failed) {
        return print_whole(NULL, &text);
    }
    const ExitCode code = list_moves_after(options, buffer_slice(&text));
    buffer_free(&text);
    return code;
}
