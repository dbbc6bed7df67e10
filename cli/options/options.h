/* What the command line and the config file ask for. */
#ifndef ALICEPGN_CLI_OPTIONS_OPTIONS_H
#define ALICEPGN_CLI_OPTIONS_OPTIONS_H

#include "cli/io/paths.h"
#include "cli/options/usage.h"
#include "cli/output/games/export.h"
#include "rules/judge/phrase.h"

typedef enum { EXIT_CLEAN, EXIT_FINDINGS, EXIT_TROUBLE } ExitCode;
typedef enum { COLOR_AUTO, COLOR_ALWAYS, COLOR_NEVER } ColorWhen;

typedef struct {
    Command command;
    uint64_t given;                         /* a bit for each OptionId that is set */
    const char *values[OPTION_VERSION + 1]; /* the last one given for each */
    Inputs inputs;                          /* `paths` holds the operands of any command */
    JudgeOptions judge;
    ExportStyle export;
    ColorWhen color;
    Status only;
    uint64_t first_game;
    uint64_t last_game;
    uint64_t max_findings;
    uint64_t jobs;
    uint64_t top;
    uint64_t ply; /* or the number of --move */
    Color move_side;
    ARRAY(char *) owned; /* text read from the config file */
} Options;

static inline bool option_given(const Options *options, OptionId id) {
    return options->given >> id & 1U;
}

static inline bool option_is(const Options *options, OptionId id, const char *choice) {
    return options->values[id] && strcmp(options->values[id], choice) == 0;
}

/* options.c. `value` must outlive the options. Returns what is wrong, or an empty phrase. */
Phrase options_set(Options *options, const OptionInfo *option, const char *value);
/* The row for this command, else a row for another, else NULL. */
const OptionInfo *options_find(Slice name, Command command);
int options_choice(const OptionInfo *option, const char *value);
bool options_parse_number(Slice text, uint64_t *number);
void options_free(Options *options);

/* arguments.c and config.c: false after a message. */
bool arguments_read(Options *options, int count, char *const *arguments);
/* Sets what the command line left unset. */
bool config_read(Options *options);
bool config_apply(Options *options, const char *path, Slice text);

/* suggest.c: finds the nearest of several names. */
typedef struct {
    Slice typed;
    const char *best;
    size_t distance;
} Suggestion;

void suggest_consider(Suggestion *suggestion, const char *name);
/* "; did you mean '...'?", or nothing if no name is near. */
Phrase suggest_phrase(const Suggestion *suggestion, const char *prefix);
Phrase suggest_option(Slice typed, Command command, const char *prefix);
Phrase suggest_code(Slice typed);

/* help.c: for the whole program with COMMAND_COUNT. */
void help_write(Buffer *out, Command command);

#endif
