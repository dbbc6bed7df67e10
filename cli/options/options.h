/* What the command line and the config file ask for. */
#ifndef ALICEPGN_CLI_OPTIONS_OPTIONS_H
#define ALICEPGN_CLI_OPTIONS_OPTIONS_H

#include "cli/io/paths.h"
#include "cli/options/usage.h"
#include "parser/text/suggest.h"
#include "rules/archive/aliases.h"
#include "rules/archive/selection.h"
#include "rules/read/settings.h"
#include "rules/write/export.h"

enum { MOST_MATE_MOVES = 32 };

typedef enum { EXIT_CLEAN, EXIT_FINDINGS, EXIT_TROUBLE } ExitCode;
typedef enum { COLOR_AUTO, COLOR_ALWAYS, COLOR_NEVER } ColorWhen;

typedef struct {
    Command command;
    bool given[OPTION_COUNT];
    const char *values[OPTION_COUNT]; /* the last one given for each */
    Inputs inputs;                    /* `paths` holds the operands of any command */
    ReadSettings reading;
    ExportStyle export;
    ColorWhen color;
    Selection selection;
    Aliases aliases;
    uint64_t max_findings;
    uint64_t jobs;
    uint64_t top;
    uint64_t pick;
    uint64_t mate;
    uint64_t ply; /* or the number of --move */
    Color move_side;
    Path found_config;
    ARRAY(char *) owned; /* text read from the config file */
} Options;

static inline bool option_given(const Options *options, OptionId id) {
    return options->given[id];
}

static inline bool option_is(const Options *options, OptionId id, const char *choice) {
    return options->values[id] && strcmp(options->values[id], choice) == 0;
}

/* options.c. `value` must outlive the options. Returns what is wrong, or an empty phrase. */
Phrase options_set(Options *options, const OptionInfo *option, const char *value);
/* The row for this command, else a row for another, else NULL. */
const OptionInfo *options_find(Slice name, Command command);
int options_choice(const OptionInfo *option, const char *value);
Question options_suggest(Slice typed, Command command, const char *prefix);
/* Draws the consequences, once the command line and the config file are read. False after a
 * message. */
bool options_settle(Options *options);
void options_free(Options *options);

/* arguments.c and config.c: false after a message. */
bool arguments_read(Options *options, int count, char *const *arguments);
/* Sets what the command line left unset. */
bool config_read(Options *options);
bool config_apply(Options *options, const char *path, Slice text);

/* help.c: for the whole program with COMMAND_COUNT. */
void help_write(Buffer *out, Command command);
/* The topics of `explain`, below a heading. */
void help_write_topics(Buffer *out);

#endif
