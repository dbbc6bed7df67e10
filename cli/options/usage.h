/* The commands, topics and options, as tables. They feed parsing, the config file, --help, the man
 * page and the shell completions. */
#ifndef ALICEPGN_CLI_OPTIONS_USAGE_H
#define ALICEPGN_CLI_OPTIONS_USAGE_H

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    COMMAND_CHECK,
    COMMAND_DUMP,
    COMMAND_ANNOTATE,
    COMMAND_CONVERT,
    COMMAND_SHOW,
    COMMAND_REPAIR,
    COMMAND_EXTRACT,
    COMMAND_TOURNAMENT,
    COMMAND_PUBLISH,
    COMMAND_SOLVE,
    COMMAND_MOVES,
    COMMAND_PERFT,
    COMMAND_EXPLAIN,
    COMMAND_COUNT,
} Command;

typedef struct {
    const char *name;
    const char *operands;
    const char *summary;
    const char *examples; /* lines, each without the program's name */
} CommandInfo;

extern const CommandInfo COMMANDS[COMMAND_COUNT];

/* What `explain` prints besides findings: the tables by which the program itself works. */
typedef enum {
    TOPIC_FORMS,
    TOPIC_SPELLINGS,
    TOPIC_LETTERS,
    TOPIC_CUTTING,
    TOPIC_LABELS,
    TOPIC_CLAIMS,
    TOPIC_RAW,
    TOPIC_SLIPS,
    TOPIC_ARTICLES,
    TOPIC_TIEBREAKS,
    TOPIC_COUNT,
} Topic;

typedef struct {
    const char *name; /* no finding or reason has it */
    const char *summary;
} TopicInfo;

extern const TopicInfo TOPICS[TOPIC_COUNT];

typedef enum {
    OPTION_FORMAT,
    OPTION_TO,
    OPTION_SYNTAX_ONLY,
    OPTION_MAX_FINDINGS,
    OPTION_POSITIONS,
    OPTION_BOARDS,
    OPTION_NOTATION,
    OPTION_TO_PIECES,
    OPTION_STRIP,
    OPTION_TAG,
    OPTION_FIX,
    OPTION_CHECK,
    OPTION_IN_PLACE,
    OPTION_PLY,
    OPTION_MOVE,
    OPTION_FLIP,
    OPTION_FEN,
    OPTION_DIVIDE,
    OPTION_TOP,
    OPTION_APPLY,
    OPTION_PICK,
    OPTION_MATE,
    OPTION_SYSTEM,
    OPTION_TIEBREAKS,
    OPTION_TIEBREAK_RULES,
    OPTION_RESULTS,
    OPTION_ALIAS,
    OPTION_BASELINE,
    OPTION_UPDATE_BASELINE,
    OPTION_DUPLICATES,
    OPTION_UNIQUE,
    OPTION_SPLIT,
    OPTION_EN_PASSANT, /* from here on, they are common to several commands */
    OPTION_VARIANT,
    OPTION_BOARD_MARKS,
    OPTION_PIECES,
    OPTION_FROM,
    OPTION_ENCODING,
    OPTION_STRICT,
    OPTION_PEDANTIC,
    OPTION_IGNORE,
    OPTION_SEVERITY,
    OPTION_NO_ALLOW,
    OPTION_GAME,
    OPTION_ONLY,
    OPTION_PLAYER,
    OPTION_WHITE,
    OPTION_BLACK,
    OPTION_WHERE,
    OPTION_ENDING,
    OPTION_PLIES,
    OPTION_FINDING,
    OPTION_OPENING,
    OPTION_POSITION,
    OPTION_PROOF_NODES,
    OPTION_INCLUDE,
    OPTION_EXCLUDE,
    OPTION_OUTPUT,
    OPTION_COLOR,
    OPTION_JOBS,
    OPTION_QUIET,
    OPTION_CONFIG,
    OPTION_NO_CONFIG,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
} OptionId;

/* An option whose choices differ among commands has a row for each. */
typedef struct {
    OptionId id;
    const char *name;
    char letter;
    unsigned commands;    /* a bit for each */
    const char *argument; /* NULL for none; "a|b" for choices, in the order of their enum */
    const char *help;
} OptionInfo;

/* Ends with a row that has no name. */
extern const OptionInfo OPTIONS[];

/* The heading that the help puts above an option, where a group starts; else NULL. `option`
 * is a row of OPTIONS. */
const char *option_heading(const OptionInfo *option);

static inline bool option_serves(const OptionInfo *option, Command command) {
    return option->commands >> command & 1U;
}

static inline bool option_has_choices(const OptionInfo *option) {
    return option->argument && (option->argument[0] >= 'a' || option->argument[0] <= '9');
}

#endif
