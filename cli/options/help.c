/* Writes --help from the tables of commands and options. */
#include "cli/options/options.h"

enum { HELP_COLUMN = 28 };

static void write_overview(Buffer *out) {
    buffer_add_text(out, "Usage: alicepgn COMMAND [OPTION...] [PATH...]\n\nValidate and convert "
                         "Alice Chess game records.\n\nCommands:\n");
    for (int command = 0; command < COMMAND_COUNT; command++) {
        buffer_printf(out, "  %-12s%s\n", COMMANDS[command].name, COMMANDS[command].summary);
    }
    buffer_add_text(
        out, "\nA path is a file, a folder or '-'; with none, standard input is read.\n"
             "Exit codes: 0 no errors, 1 errors found, 2 wrong usage or an unusable file.\n\n"
             "Examples:\n  alicepgn check games.pgn\n  alicepgn convert sheet.csv -o game.pgn\n"
             "  alicepgn check --help\n  alicepgn --version\n");
}

static void write_option(Buffer *out, const OptionInfo *option) {
    const size_t start = out->length;
    if (option->letter) {
        buffer_printf(out, "  -%c, ", option->letter);
    } else {
        buffer_add_text(out, "      ");
    }
    buffer_printf(out, "--%s %s", option->name, option->argument ? option->argument : "");
    size_t column = out->length - start;
    if (column >= HELP_COLUMN) {
        buffer_add_char(out, '\n');
        column = 0;
    }
    buffer_add_repeated(out, ' ', HELP_COLUMN - column);
    buffer_printf(out, "%s\n", option->help);
}

void help_write_topics(Buffer *out) {
    buffer_add_text(out, "\nTopics:\n");
    for (int topic = 0; topic < TOPIC_COUNT; topic++) {
        buffer_printf(out, "  %-12s%s\n", TOPICS[topic].name, TOPICS[topic].summary);
    }
}

void help_write(Buffer *out, Command command) {
    if (command == COMMAND_COUNT) {
        write_overview(out);
        return;
    }
    const CommandInfo *const info = &COMMANDS[command];
    buffer_printf(out,
                  "Usage: alicepgn %s [OPTION...] %s\n\n%s.\nOf an option's choices, the "
                  "first is the default, where there is one.\n",
                  info->name, info->operands, info->summary);
    if (command == COMMAND_EXPLAIN) {
        help_write_topics(out);
    }
    const char *heading = "Options";
    for (const OptionInfo *option = OPTIONS; option->name; option++) {
        if (option_heading(option)) {
            heading = option_heading(option);
        }
        if (!option_serves(option, command)) {
            continue;
        }
        if (heading) {
            buffer_printf(out, "\n%s:\n", heading);
            heading = NULL;
        }
        write_option(out, option);
    }
    buffer_add_text(out, "\nExamples:\n");
    for (const char *line = info->examples; *line; line = strchr(line, '\n') + 1) {
        buffer_printf(out, "  alicepgn %.*s\n", (int)strcspn(line, "\n"), line);
    }
}
