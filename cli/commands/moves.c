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

/* The operands are read as a game, so every spelling works and every slip is explained. */
ExitCode command_moves(Options *options) {
    Position start;
    if (!position_from_options(options, &start)) {
        return EXIT_TROUBLE;
    }
    Snippet snippet = {0};
    Buffer *const text = &snippet.batch.text;
    buffer_printf(text, "[FEN \"%s\"] $0", fen_of(&start).text);
    for (size_t i = 0; i < options->inputs.paths.count; i++) {
        buffer_add_char(text, ' ');
        escape_terminal(text, slice_of(options->inputs.paths.items[i]));
    }
    options->judge.ignored |= CODE_BIT(CODE_MISSING_RESULT);
    ExitCode code = EXIT_TROUBLE;
    if (!snippet_judge(&snippet, NULL, &options->judge)) {
        complain("out of memory");
    } else if (snippet.batch.records.records.count > 1) {
        complain("no move can follow a result or a tag");
    } else {
        Buffer out = {0};
        print_findings(&snippet.game);
        if (snippet.judge.verdict.replayed) {
            write_moves(&out, &snippet.judge.verdict.final);
        }
        code = print_whole(options->values[OPTION_OUTPUT], &out);
        code = code == EXIT_CLEAN && snippet.judge.verdict.status != STATUS_VALID ? EXIT_FINDINGS
                                                                                  : code;
    }
    snippet_free(&snippet);
    return code;
}
