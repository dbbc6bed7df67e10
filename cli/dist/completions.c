/* Completions for bash, zsh and fish, from the tables of commands, options and finding codes. */
#include "cli/dist/manuals.h"
#include "rules/verdict/codes.h"

#include <stdio.h>
#include <string.h>

static void put_codes(const char *suffix) {
    for (int code = 0; code < CODE_COUNT; code++) {
        printf("%s%s ", CODES[code].name, suffix);
    }
}

static void put_topics(void) {
    put_codes("");
    for (int reason = REASON_NONE + 1; reason < REASON_COUNT; reason++) {
        printf("%s ", REASONS[reason].name);
    }
    for (int topic = 0; topic < TOPIC_COUNT; topic++) {
        printf("%s ", TOPICS[topic].name);
    }
}

/* The values of an option that takes a list of them, and so has no choices in its row. */
static const char *list_words(const OptionInfo *option) {
    switch (option->id) {
    case OPTION_STRIP: return "comments nags variations";
    case OPTION_ENDING: return "checkmate stalemate bare-kings fivefold seventy-five-moves none";
    default: return NULL;
    }
}

static bool takes_codes(const OptionInfo *option) {
    return option->id == OPTION_IGNORE || option->id == OPTION_SEVERITY ||
           option->id == OPTION_FINDING;
}

static bool has_words(const OptionInfo *option) {
    return option_has_choices(option) || takes_codes(option) || list_words(option);
}

static void put_words(const OptionInfo *option) {
    if (option->id == OPTION_SEVERITY) {
        put_codes("=error");
        put_codes("=warning");
        put_codes("=note");
    } else if (takes_codes(option)) {
        put_codes("");
    } else if (list_words(option)) {
        fputs(list_words(option), stdout);
    } else {
        put(option->argument, "|", (const char *[]){" "});
    }
}

static bool takes_file(const OptionInfo *option) {
    return option->argument && strcmp(option->argument, "FILE") == 0;
}

static void bash_command(Command command) {
    printf("    %s)\n        case $previous in\n", COMMANDS[command].name);
    for (const OptionInfo *option = OPTIONS; option->name; option++) {
        if (option_serves(option, command) && has_words(option)) {
            printf("        --%s) words='", option->name);
            put_words(option);
            puts("' ;;");
        }
    }
    fputs("        *) words='", stdout);
    if (command == COMMAND_EXPLAIN) {
        put_topics();
    }
    fputs("'\n            [[ $current == -* ]] && words='", stdout);
    for (const OptionInfo *option = OPTIONS; option->name; option++) {
        if (option_serves(option, command)) {
            printf("--%s ", option->name);
        }
    }
    puts("' ;;\n        esac ;;");
}

void write_bash(void) {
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
    if (has_words(option)) {
        fputs(":value:(", stdout);
        put_words(option);
        putchar(')');
    } else if (option->argument) {
        printf(":%s:%s", option->argument, takes_file(option) ? "_files" : " ");
    }
    puts("' \\");
}

void write_zsh(void) {
    puts("#compdef alicepgn\nif ((CURRENT == 2)); then\n    local -a commands=(");
    for (int command = 0; command < COMMAND_COUNT; command++) {
        printf("        \"%s:%s\"\n", COMMANDS[command].name, COMMANDS[command].summary);
    }
    puts("        '--help:Show the help' '--version:Show the version'\n"
         "    )\n    _describe command commands\n    return\nfi\nshift words\n((CURRENT--))\ncase "
         "$words[1] in");
    for (int command = 0; command < COMMAND_COUNT; command++) {
        printf("%s)\n    _arguments \\\n", COMMANDS[command].name);
        for (const OptionInfo *option = OPTIONS; option->name; option++) {
            if (option_serves(option, (Command)command)) {
                zsh_option(option);
            }
        }
        if (command == COMMAND_EXPLAIN) {
            fputs("        '*:code:(", stdout);
            put_topics();
            puts(")' ;;");
        } else {
            puts("        '*:file:_files' ;;");
        }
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
    if (option->argument) {
        fputs(takes_file(option) ? " -r" : " -x", stdout);
    }
    if (has_words(option)) {
        fputs(" -a '", stdout);
        put_words(option);
        putchar('\'');
    }
    putchar('\n');
}

void write_fish(void) {
    for (int command = 0; command < COMMAND_COUNT; command++) {
        printf("complete -c alicepgn -f -n __fish_use_subcommand -a %s -d \"%s\"\n",
               COMMANDS[command].name, COMMANDS[command].summary);
    }
    for (const OptionInfo *option = OPTIONS; option->name; option++) {
        fish_option(option);
    }
    puts("complete -c alicepgn -n __fish_use_subcommand -l help -d 'Show the help'\n"
         "complete -c alicepgn -n __fish_use_subcommand -l version -d 'Show the version'");
    fputs("complete -c alicepgn -f -n '__fish_seen_subcommand_from explain' -a '", stdout);
    put_topics();
    puts("'");
}
