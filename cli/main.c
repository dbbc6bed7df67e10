/* Finds the command, reads its options, and runs it. */
#include "cli/commands/commands.h"
#include "cli/io/temporary.h"
#include "rules/api/version.h"

static ExitCode (*const RUNNERS[COMMAND_COUNT])(Options *options) = {
    [COMMAND_CHECK] = command_check,       [COMMAND_DUMP] = command_dump,
    [COMMAND_ANNOTATE] = command_annotate, [COMMAND_CONVERT] = command_convert,
    [COMMAND_SHOW] = command_show,         [COMMAND_REPAIR] = command_repair,
    [COMMAND_EXTRACT] = command_extract,   [COMMAND_TOURNAMENT] = command_tournament,
    [COMMAND_PUBLISH] = command_publish,   [COMMAND_SOLVE] = command_solve,
    [COMMAND_MOVES] = command_moves,       [COMMAND_PERFT] = command_perft,
    [COMMAND_EXPLAIN] = command_explain,
};

static ExitCode print_help(Command command) {
    Buffer text = {0};
    help_write(&text, command);
    return print_whole(NULL, &text);
}

static ExitCode print_version(void) {
    Buffer text = {0};
    buffer_add_text(&text, "alicepgn " ALICEPGN_VERSION_TEXT "\n");
    return print_whole(NULL, &text);
}

static Command find_command(const char *name) {
    Suggestion suggestion = {.typed = slice_of(name)};
    for (Command command = COMMAND_CHECK; command < COMMAND_COUNT; command++) {
        if (strcmp(COMMANDS[command].name, name) == 0) {
            return command;
        }
        suggest_consider(&suggestion, COMMANDS[command].name);
    }
    suggest_consider(&suggestion, "--help");
    suggest_consider(&suggestion, "--version");
    complain("unknown command '%s'%s", phrase_quote(suggestion.typed).text,
             suggestion.best ? suggest_question(&suggestion, "").text
                             : "; a command comes first, as in 'alicepgn check FILE'");
    return COMMAND_COUNT;
}

static ExitCode run_command(Options *options, int count, char *const *arguments) {
    if (options->command == COMMAND_COUNT || !arguments_read(options, count, arguments)) {
        return EXIT_TROUBLE;
    }
    if (option_given(options, OPTION_HELP)) {
        return print_help(options->command);
    }
    if (option_given(options, OPTION_VERSION)) {
        return print_version();
    }
    if (!config_read(options) || !options_settle(options)) {
        return EXIT_TROUBLE;
    }
    return RUNNERS[options->command](options);
}

int main(int argc, char **argv) {
    temporary_catch_signals();
    if (argc < 2) {
        return (int)refuse_command(
            "a command is needed, as in 'alicepgn check FILE'; see 'alicepgn --help'");
    }
    const Slice first = slice_of(argv[1]);
    if (slice_is(first, "-h") || slice_is(first, "--help") || slice_is(first, "help")) {
        const Command command = argc > 2 ? find_command(argv[2]) : COMMAND_COUNT;
        return (int)(argc > 2 && command == COMMAND_COUNT ? EXIT_TROUBLE : print_help(command));
    }
    if (slice_is(first, "-V") || slice_is(first, "--version")) {
        return (int)print_version();
    }
    Options options = {.command = find_command(argv[1])};
    const ExitCode code = run_command(&options, argc - 2, argv + 2);
    options_free(&options);
    return (int)code;
}
