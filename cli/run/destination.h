/* Where a run's output goes, and whether that is safe. */
#ifndef ALICEPGN_CLI_RUN_DESTINATION_H
#define ALICEPGN_CLI_RUN_DESTINATION_H

#include "cli/io/input.h"
#include "cli/options/options.h"

/* What the output file is to the run. */
typedef enum {
    REPLACES_NO_INPUT,
    REPLACES_NAMED_INPUT,
    REPLACES_FILE_IN_FOLDER, /* which a search would otherwise have taken */
} Replaces;

/* False, after a message, if the output would destroy an input or be read as one. `writes_games`
 * says whether it may take an input's place. */
bool destination_check(const Options *options, bool writes_games, Replaces *replaces);
/* Whether the run reads the file, or would if it were not an output. */
bool destination_is_input(const Options *options, const Stamp *file);
/* NULL is standard output. */
Stamp destination_stamp(const char *path);
/* Says so if the name of the output suggests another format than the one that is written. */
void destination_note_format(const Options *options);
/* The format that is written, such as "pgn" or "sarif". */
Slice destination_format(const Options *options);
/* Whether the output can be read as games again. */
bool destination_holds_games(const Options *options);
/* Whether it is games in the form that a later run will take it for, by its name. */
bool destination_fits_name(const Options *options);
/* Whether the output is text to be read, as opposed to data. */
bool destination_is_for_people(const Options *options);

/* earlier_report.c: whether the command wrote this before, in the format that it is writing now. It
 * may read all of the input. */
bool is_earlier_report(Input *input, const Options *options);

#endif
