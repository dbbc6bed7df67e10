/* The man page, from the tables of commands and options. */
#include "cli/dist/manuals.h"
#include "rules/api/version.h"

#include <stdio.h>
#include <string.h>

static void put_roff(const char *text) {
    put(text, "-'", (const char *[]){"\\-", "\\(aq"});
}

static bool is_common(const OptionInfo *option) {
    return option->id >= OPTION_EN_PASSANT;
}

static void man_option(const OptionInfo *option) {
    puts(".TP");
    if (option->letter) {
        printf("\\fB\\-%c\\fR, ", option->letter);
    }
    fputs("\\fB\\-\\-", stdout);
    put_roff(option->name);
    fputs("\\fR", stdout);
    if (option->argument) {
        fputs(" \\fI", stdout);
        put_roff(option->argument);
        fputs("\\fR", stdout);
    }
    putchar('\n');
    put_roff(option->help);
    putchar('\n');
}

static void man_command(Command command) {
    const CommandInfo *const info = &COMMANDS[command];
    printf(".SS %s %s\n%s.\n", info->name, info->operands, info->summary);
    for (const OptionInfo *option = OPTIONS; option->name; option++) {
        if (option_serves(option, command) && !is_common(option)) {
            man_option(option);
        }
    }
    for (int topic = 0; topic < TOPIC_COUNT && command == COMMAND_EXPLAIN; topic++) {
        printf(".TP\n.B %s\n", TOPICS[topic].name);
        put_roff(TOPICS[topic].summary);
        putchar('\n');
    }
    fputs(".PP\n.nf\n.RS\n", stdout);
    for (const char *line = info->examples; *line; line = strchr(line, '\n') + 1) {
        char example[128];
        snprintf(example, sizeof example, "alicepgn %.*s\n", (int)strcspn(line, "\n"), line);
        put_roff(example);
    }
    fputs(".RE\n.fi\n", stdout);
}

void write_man(void) {
    puts(".TH ALICEPGN 1 " ALICEPGN_RELEASE_DATE " \"alicepgn " ALICEPGN_VERSION_TEXT "\"\n"
         ".SH NAME\n"
         "alicepgn \\- validate and convert Alice Chess game records\n"
         ".SH SYNOPSIS\n"
         ".B alicepgn\n"
         ".I COMMAND\n"
         "[\\fIOPTION\\fR...] [\\fIPATH\\fR...]\n"
         ".SH DESCRIPTION\n"
         "Reads PGN files and score sheets, replays them on both boards,\n"
         "and explains what is wrong.\n"
         "A path is a file, a folder or \\-; with none, standard input is read.\n"
         ".SH COMMANDS");
    for (int command = 0; command < COMMAND_COUNT; command++) {
        man_command((Command)command);
    }
    puts(".SH COMMON OPTIONS\n"
         "Those for reading, judging and choosing serve the commands that read games.");
    for (const OptionInfo *option = OPTIONS; option->name; option++) {
        if (option_heading(option)) {
            printf(".SS %s\n", option_heading(option));
        }
        if (is_common(option)) {
            man_option(option);
        }
    }
    puts(".SH ENVIRONMENT\n"
         ".TP\n.B NO_COLOR\nTurns colour off.\n"
         ".SH FILES\n"
         ".TP\n.I .alicepgn.yaml\nSought from the working folder upwards.\n"
         "Its keys are the long option names.\n"
         ".SH EXIT STATUS\n"
         ".TP\n0\nNo errors.\n"
         ".TP\n1\nAn error was found, or a warning under \\-\\-strict.\n"
         ".TP\n2\nWrong usage, or a file could not be read or written in full.");
}
