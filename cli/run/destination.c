#include "cli/run/destination.h"

#include "cli/io/sink.h"
#include "parser/text/text.h"

#include <unistd.h>

Stamp destination_stamp(const char *path) {
    Stamp file;
    if (!sink_is_standard_output(path)) {
        return stamp_of(path);
    }
    return fstat(STDOUT_FILENO, &file) == 0 ? file : (Stamp){0};
}

/* A member of an archive, such as "week.zip/r1.pgn", counts as the archive. */
static bool is_file_at(const char *path, const Stamp *file) {
    Stamp found = {0};
    if (path && strcmp(path, "-") == 0) {
        fstat(STDIN_FILENO, &found);
    } else if (path) {
        found = stamp_of_holder(path);
    }
    return stamp_is_same_file(&found, file);
}

static bool is_named_input(const Options *options, const Stamp *file) {
    for (size_t i = 0; i < options->inputs.paths.count; i++) {
        if (is_file_at(options->inputs.paths.items[i], file)) {
            return true;
        }
    }
    return false;
}

/* Whether a folder search would take the file, if it were not the output. */
static bool is_found_input(const Options *options, const Stamp *file) {
    PathWalk walk = {.inputs = &options->inputs};
    const char *path = paths_next(&walk);
    while (path && !is_file_at(path, file)) {
        path = paths_next(&walk);
    }
    const bool found = path != NULL;
    paths_free(&walk);
    return found;
}

static bool is_side_input(const Options *options, const Stamp *file) {
    return is_file_at(options->values[OPTION_RESULTS], file) ||
           is_file_at(options->values[OPTION_BASELINE], file) ||
           is_file_at(options->values[OPTION_CONFIG], file);
}

bool destination_is_input(const Options *options, const Stamp *file) {
    return is_side_input(options, file) || is_named_input(options, file) ||
           is_found_input(options, file);
}

bool destination_check(const Options *options, bool writes_games, Replaces *replaces) {
    const char *const path = options->values[OPTION_OUTPUT];
    const Stamp file = destination_stamp(path);
    *replaces = REPLACES_NO_INPUT;
    if (!S_ISREG(file.st_mode)) {
        return true;
    }
    const bool aside = is_side_input(options, &file);
    const bool has_paths = options->command < COMMAND_MOVES;
    const bool named = has_paths && is_named_input(options, &file);
    /* An empty file in a folder is one that the shell has just made for this output. */
    if (!aside && !named && !(has_paths && file.st_size && is_found_input(options, &file))) {
        return true;
    }
    if (sink_is_standard_output(path)) {
        return complain(
            "standard output goes to a file that is also an input; write to another file, or "
            "change this one with the --in-place of convert or repair");
    }
    const Form form = form_of_name(path);
    const bool is_article = options->command == COMMAND_EXTRACT;
    if (!writes_games || aside || is_article || FORMS[form].importer || form == FORM_ARCHIVE) {
        return complain("%s is not written: it is an input, and this output would destroy it",
                        path);
    }
    *replaces = named ? REPLACES_NAMED_INPUT : REPLACES_FILE_IN_FOLDER;
    return true;
}

/* The option by which the command chooses its format, or NULL. */
static const OptionInfo *format_option(const Options *options) {
    for (const OptionInfo *option = OPTIONS; option->name; option++) {
        if ((option->id == OPTION_FORMAT || option->id == OPTION_TO) &&
            option_serves(option, options->command)) {
            return option;
        }
    }
    return NULL;
}

Slice destination_format(const Options *options) {
    const OptionInfo *const option = format_option(options);
    if (option_given(options, OPTION_APPLY)) {
        return slice_of("pgn");
    }
    if (!option) {
        return slice_of("text");
    }
    Slice choices =
        slice_of(options->values[option->id] ? options->values[option->id] : option->argument);
    return text_next_item(&choices, '|');
}

bool destination_holds_games(const Options *options) {
    return options->command == COMMAND_CONVERT || options->command == COMMAND_DUMP ||
           slice_is(destination_format(options), "pgn");
}

bool destination_fits_name(const Options *options) {
    const char *const path = options->values[OPTION_OUTPUT];
    const Format named = path ? FORMS[form_of_name(path)].format : FORMAT_DETECT;
    return named == FORMAT_DETECT ||
           named == (option_is(options, OPTION_TO, "csv") ? FORMAT_TABLE : FORMAT_PGN);
}

bool destination_is_for_people(const Options *options) {
    const Slice format = destination_format(options);
    return slice_is(format, "text") || slice_is(format, "short");
}

/* The formats that the name suggests, with bars between; NULL if it suggests none. */
static const char *suggested_formats(const char *path) {
    static const char *const EXTENSIONS[][2] = {
        {".pgn", "pgn"},     {".csv", "csv"},     {".yaml", "yaml"},
        {".yml", "yaml"},    {".jsonl", "jsonl"}, {".json", "jsonl|sarif|codequality"},
        {".sarif", "sarif"}, {".xml", "junit"},   {".html", "html"},
        {".htm", "html"},    {".svg", "svg"},     {".fen", "fen"},
        {".epd", "epd"},     {".trf", "trf"},     {".xlsx", "xlsx"},
        {".ods", "ods"},     {".zip", "zip"},     {".pdf", "pdf"},
        {".png", "png"},     {".tsv", "tsv"}};
    for (size_t i = 0; i < COUNT_OF(EXTENSIONS); i++) {
        if (slice_ends_with_nocase(packing_strip_name(path), EXTENSIONS[i][0])) {
            return EXTENSIONS[i][1];
        }
    }
    return NULL;
}

void destination_note_format(const Options *options) {
    const char *const path = options->values[OPTION_OUTPUT];
    const OptionInfo *const option = format_option(options);
    const char *const suggested = path && option ? suggested_formats(path) : NULL;
    if (!suggested || option_given(options, OPTION_QUIET)) {
        return;
    }
    const Slice written = destination_format(options);
    Phrase advice = {""};
    for (Slice formats = slice_of(suggested); formats.length;) {
        const Slice format = text_next_item(&formats, '|');
        const Phrase name = phrase_quote(format);
        if (slice_equal(format, written)) {
            return;
        }
        if (!advice.text[0] && options_choice(option, name.text) >= 0) {
            advice = phrase("--%s %s writes what its name suggests", option->name, name.text);
        }
    }
    if (!advice.text[0]) {
        advice = phrase("--%s offers %s", option->name, option->argument);
    }
    complain("note: %s is written as %s; %s", path, phrase_quote(written).text, advice.text);
}
