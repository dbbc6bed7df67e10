/* Run at build time: writes the man page or a shell's completions from the tables in usage.c. */
#include "cli/options/usage.h"
#include "rules/api/version.h"

#include <stdio.h>
#include <string.h>

/* Prints text, with each character of `special` replaced by the string at its index. */
static void put(const char *text, const char *special, const char *const *replacements) {
    for (; *text; text++) {
        const char *const found = strchr(special, *text);
        if (found) {
            fputs(replacements[found - special], stdout);
        } else {
            putchar(*text);
        }
    }
}

static void put_roff(const char *text) {
    put(text, "-'", (const char *[]){"\\-", "\\(aq"});
}

static void put_choices(const OptionInfo *option) {
    put(option->argument, "|", (const char *[]){" "});
}

static bool takes_file(const OptionInfo *option) {
    return option->argument && strcmp(option->argument, "FILE") == 0;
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
    printf("\\fR \\fI%s\\fR\n", option->argument ? option->argument : "");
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
    fputs(".PP\n.nf\n.RS\n", stdout);
    for (const char *line = info->examples; *line; line = strchr(line, '\n') + 1) {
        char example[128];
        snprintf(example, sizeof example, "alicepgn %.*s\n", (int)strcspn(line, "\n"), line);
        put_roff(example);
    }
    fputs(".RE\n.fi\n", stdout);
}

static void write_man(void) {
    puts(".TH ALICEPGN 1 \"\" \"alicepgn " ALICEPGN_VERSION_TEXT
         "\"\n.SH NAME\nalicepgn \\- validate and convert Alice Chess game records\n"
         ".SH SYNOPSIS\n.B alicepgn\n.I COMMAND\n[\\fIOPTION\\fR...] [\\fIPATH\\fR...]\n.SH "
         "DESCRIPTION\n"
         "Reads PGN files and score sheets, replays them on both boards, and explains what is "
         "wrong.\n"
         "A path is a file, a folder or \\-; with none, standard input is read.\n.SH COMMANDS");
    for (int command = 0; command < COMMAND_COUNT; command++) {
        man_command((Command)command);
    }
    puts(".SH COMMON OPTIONS\nThe options for reading, judging and choosing serve the commands "
         "that read games.");
    for (const OptionInfo *option = OPTIONS; option->name; option++) {
        if (is_common(option)) {
            man_option(option);
        }
    }
    puts(".SH EXIT STATUS\n.TP\n0\nNo errors.\n.TP\n1\nAn error was found, or a warning under "
         "\\-\\-strict.\n.TP\n2\n"
         "Wrong usage, or a file could not be read or written in full.\n.SH ENVIRONMENT\n.TP\n.B "
         "NO_COLOR\nTurns colour off.\n"
         ".SH FILES\n.TP\n.I .alicepgn.yaml\nSought from the working folder upwards. Its keys are "
         "the long option names.");
}

static void bash_command(Command command) {
    printf("    %s)\n        case $previous in\n", COMMANDS[command].name);
    for (const OptionInfo *option = OPTIONS; option->name; option++) {
        if (option_serves(option, command) && option_has_choices(option)) {
            printf("        --%s) words='", option->name);
            put_choices(option);
            puts("' ;;");
        }
    }
    fputs("        *) [[ $current == -* ]] && words='", stdout);
    for (const OptionInfo *option = OPTIONS; option->name; option++) {
        if (option_serves(option, command)) {
            printf("--%s ", option->name);
        }
    }
    puts("' ;;\n        esac ;;");
}

static void write_bash(void) {
    fputs("_alicepgn() {\n    local current=${COMP_WORDS[COMP_CWORD]} "
          "previous=${COMP_WORDS[COMP_CWORD-1]} words=\n"
          "    [[ $current == = ]] && current=\n    [[ $previous == = ]] && "
          "previous=${COMP_WORDS[COMP_CWORD-2]}\n"
          "    ((COMP_CWORD == 1)) && words='",
          stdout);
    for (int command = 0; command < COMMAND_COUNT; command++) {
        printf("%s ", COMMANDS[command].name);
    }
    puts("--help --version'\n    ((COMP_CWORD == 1)) || case ${COMP_WORDS[1]} in");
    for (int command = 0; command < COMMAND_COUNT; command++) {
        bash_command((Command)command);
    }
    puts("    esac\n    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- "
         "\"$current\")\n}\ncomplete -o default -F _alicepgn alicepgn");
}

static void zsh_option(const OptionInfo *option) {
    printf("        '*--%s%s[", option->name, option->argument ? "=" : "");
    put(option->help, "'[]", (const char *[]){"'\\''", "\\[", "\\]"});
    putchar(']');
    if (option_has_choices(option)) {
        fputs(":value:(", stdout);
        put_choices(option);
        putchar(')');
    } else if (option->argument) {
        printf(":%s:%s", option->argument, takes_file(option) ? "_files" : " ");
    }
    puts("' \\");
}

static void write_zsh(void) {
    puts("#compdef alicepgn\nif ((CURRENT == 2)); then\n    local -a commands=(");
    for (int command = 0; command < COMMAND_COUNT; command++) {
        printf("        \"%s:%s\"\n", COMMANDS[command].name, COMMANDS[command].summary);
    }
    puts("    )\n    _describe command commands\n    return\nfi\nshift words\n((CURRENT--))\ncase "
         "$words[1] in");
    for (int command = 0; command < COMMAND_COUNT; command++) {
        printf("%s)\n    _arguments \\\n", COMMANDS[command].name);
        for (const OptionInfo *option = OPTIONS; option->name; option++) {
            if (option_serves(option, (Command)command)) {
                zsh_option(option);
            }
        }
        puts("        '*:file:_files' ;;");
    }
    puts("esac");
}

static void fish_option(const OptionInfo *option) {
    fputs("complete -c alicepgn -n '__fish_seen_subcommand_from", stdout);
    for (int command = 0; command < COMMAND_COUNT; command++) {
        if (option_serves(option, (Command)command)) {
            printf(" %s", COMMANDS[command].name);
        }
    }
    printf("' -l %s -d \"%s\"", option->name, option->help);
    if (option->letter) {
        printf(" -s %c", option->letter);
    }
    fputs(!option->argument ? "" : takes_file(option) ? " -r" : " -x", stdout);
    if (option_has_choices(option)) {
        fputs(" -a '", stdout);
        put_choices(option);
        putchar('\'');
    }
    putchar('\n');
}

static void write_fish(void) {
    for (int command = 0; command < COMMAND_COUNT; command++) {
        printf("complete -c alicepgn -f -n __fish_use_subcommand -a %s -d \"%s\"\n",
               COMMANDS[command].name, COMMANDS[command].summary);
    }
    for (const OptionInfo *option = OPTIONS; option->name; option++) {
        fish_option(option);
    }
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        void (*write)(void);
    } KINDS[] = {{"1", write_man}, {"bash", write_bash}, {"zsh", write_zsh}, {"fish", write_fish}};
    for (size_t i = 0; i < sizeof KINDS / sizeof KINDS[0] && argc == 2; i++) {
        if (strcmp(argv[1], KINDS[i].name) == 0) {
            KINDS[i].write();
            return fflush(stdout) != 0;
        }
    }
    fputs("usage: manuals 1|bash|zsh|fish\n", stderr);
    return 2;
}
