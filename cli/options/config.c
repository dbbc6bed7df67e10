/* The config file: a YAML map from long option names to values, lists of values, or for options
 * like `severity` a map. It is read by events, and nothing nests deeper than that. */
#include "cli/io/sink.h"
#include "cli/options/options.h"
#include "parser/text/text.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>
#include <yaml.h>

enum { LARGEST_CONFIG = 256 << 10 };
static const char CONFIG_NAME[] = ".alicepgn.yaml";
_Static_assert(PATH_SIZE + sizeof CONFIG_NAME < sizeof(Path), "the name must fit after any folder");

typedef struct {
    Options *options;
    Options unused; /* takes what this run has no use for, which must still be valid */
    bool on_command_line[OPTION_COUNT];
    bool in_file[OPTION_COUNT];
    const char *path;
    Slice text;
    yaml_parser_t parser;
    yaml_event_t event;
} Config;

static bool refuse(const Config *config, Phrase problem) {
    return complain("%s:%zu: %s", config->path, config->event.start_mark.line + 1, problem.text);
}

static bool next_event(Config *config) {
    yaml_event_delete(&config->event);
    if (yaml_parser_parse(&config->parser, &config->event)) {
        return true;
    }
    config->event.start_mark = config->parser.problem_mark;
    if (config->parser.error == YAML_READER_ERROR) { /* libyaml places a bad byte by offset alone */
        const Slice before = {config->text.data, config->parser.problem_offset};
        config->event.start_mark.line = text_advance((Location){0, 0}, before).line;
    }
    return refuse(config,
                  phrase("this is not valid YAML: %s",
                         config->parser.problem ? config->parser.problem : "out of memory"));
}

static Slice scalar(const Config *config) {
    return (Slice){(const char *)config->event.data.scalar.value, config->event.data.scalar.length};
}

/* A value such as "format: sarif" suits only some commands, and the others pass it over. */
static const OptionInfo *row_for(const Config *config, const OptionInfo *option,
                                 const char *value) {
    if (option_has_choices(option) && options_choice(option, value) < 0) {
        for (const OptionInfo *other = OPTIONS; other->name; other++) {
            if (other->id == option->id && options_choice(other, value) >= 0 &&
                !option_serves(other, config->options->command)) {
                return other;
            }
        }
    }
    return option;
}

/* As in "ignore:" with every item commented out. */
static bool is_empty_list(const Config *config, const OptionInfo *option) {
    const bool takes_list = option->id == OPTION_IGNORE || option->id == OPTION_SEVERITY ||
                            option->id == OPTION_EXCLUDE || option->id == OPTION_INCLUDE ||
                            option->id == OPTION_STRIP || option->id == OPTION_TAG ||
                            option->id == OPTION_WHERE || option->id == OPTION_ALIAS;
    if (!takes_list || config->event.type != YAML_SCALAR_EVENT) {
        return false;
    }
    const Slice value = scalar(config);
    const bool plain = config->event.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    return !value.length || (plain && (slice_is(value, "~") || slice_is(value, "null")));
}

/* The baseline is for the commands that gate an archive. It must not hide the faults of games that
 * are being converted, or stop that for being missing. */
static bool is_wanted(const Options *options, const OptionInfo *option) {
    if (option->id == OPTION_BASELINE && options->command == COMMAND_CONVERT) {
        return option_given(options, OPTION_CHECK);
    }
    return option_serves(option, options->command);
}

static bool apply(Config *config, const OptionInfo *option, Slice key) {
    static const char *const SWITCHES[] = {"false", "true", "no", "yes", "off", "on"};
    if (config->event.type != YAML_SCALAR_EVENT) {
        return refuse(config, phrase("'%s' takes a plain value or a list of them", option->name));
    }
    Buffer text = {0};
    if (option->id == OPTION_BASELINE && !slice_starts_with(scalar(config), "/")) {
        buffer_add(&text, path_folder(
                              slice_of(config->path))); /* so that it is found from any subfolder */
    }
    buffer_add(&text, key);
    buffer_add_text(&text, key.length ? "=" : "");
    buffer_add(&text, scalar(config));
    const char *const value = buffer_text(&text);
    if (text.failed || !ARRAY_PUSH(config->options->owned, text.data)) {
        buffer_free(&text);
        return refuse(config, phrase("out of memory"));
    }
    const int state =
        option->argument ? 1 : slice_choice(slice_of(value), SWITCHES, COUNT_OF(SWITCHES));
    option = row_for(config, option, value);
    const bool used = state % 2 == 1 && is_wanted(config->options, option) &&
                      !config->on_command_line[option->id];
    const Phrase problem =
        state < 0 ? phrase("use true or false")
                  : options_set(used ? config->options : &config->unused, option, value);
    return !problem.text[0] ||
           refuse(config, phrase("'%s' cannot be '%s': %s", option->name,
                                 phrase_quote(slice_of(value)).text, problem.text));
}

static bool read_pairs(Config *config, const OptionInfo *option) {
    while (next_event(config)) {
        if (config->event.type != YAML_SCALAR_EVENT) {
            return config->event.type == YAML_MAPPING_END_EVENT ||
                   apply(config, option, slice_of(""));
        }
        const Phrase key = phrase("%s", scalar(config).data);
        if (!next_event(config) || !apply(config, option, slice_of(key.text))) {
            break;
        }
    }
    return false;
}

static bool read_value(Config *config, const OptionInfo *option) {
    if (!next_event(config)) {
        return false;
    }
    if (config->event.type == YAML_MAPPING_START_EVENT &&
        (option->id == OPTION_SEVERITY || option->id == OPTION_TAG || option->id == OPTION_ALIAS)) {
        return read_pairs(config, option);
    }
    if (config->event.type != YAML_SEQUENCE_START_EVENT) {
        return is_empty_list(config, option) || apply(config, option, slice_of(""));
    }
    while (next_event(config)) {
        if (config->event.type == YAML_SEQUENCE_END_EVENT || !apply(config, option, slice_of(""))) {
            return config->event.type == YAML_SEQUENCE_END_EVENT;
        }
    }
    return false;
}

static bool read_entry(Config *config) {
    if (config->event.type != YAML_SCALAR_EVENT) {
        return refuse(config, phrase("a key must be the long name of an option"));
    }
    const Slice name = scalar(config);
    const OptionInfo *const option = options_find(name, config->options->command);
    if (!option) {
        return refuse(config, phrase("unknown key '%s'%s", phrase_quote(name).text,
                                     options_suggest(name, COMMAND_COUNT, "").text));
    }
    /* A file that is found, not named, must not be able to make us overwrite anything. */
    if (option->id == OPTION_OUTPUT || option->id == OPTION_IN_PLACE ||
        option->id == OPTION_UPDATE_BASELINE || option->id == OPTION_SPLIT ||
        option->id >= OPTION_CONFIG) {
        return refuse(config, phrase("'%s' can be given only on the command line", option->name));
    }
    if (config->in_file[option->id]) {
        return refuse(config, phrase("'%s' is given twice; keep one, with a list if it takes "
                                     "several values",
                                     option->name));
    }
    config->in_file[option->id] = true;
    return read_value(config, option);
}

static bool read_events(Config *config) {
    bool in_map = false;
    while (next_event(config)) {
        const yaml_event_type_t type = config->event.type;
        if (type == YAML_STREAM_END_EVENT) {
            return true;
        }
        if (in_map && type != YAML_MAPPING_END_EVENT) {
            if (!read_entry(config)) {
                return false;
            }
        } else if (type == YAML_SEQUENCE_START_EVENT || type == YAML_ALIAS_EVENT ||
                   (type == YAML_SCALAR_EVENT && scalar(config).length)) {
            return refuse(config,
                          phrase("the file must be a map of option names, such as 'strict: true'"));
        } else {
            in_map = type == YAML_MAPPING_START_EVENT;
        }
    }
    return false;
}

bool config_apply(Options *options, const char *path, Slice text) {
    Config config = {.options = options, .path = path, .text = text};
    const JudgeOptions asked = options->reading.judge;
    if (!yaml_parser_initialize(&config.parser)) {
        return refuse(&config, phrase("out of memory"));
    }
    memcpy(config.on_command_line, options->given, sizeof options->given);
    config.on_command_line[OPTION_SEVERITY] = false; /* severities are merged code by code */
    config.on_command_line[OPTION_ALIAS] = false;    /* and aliases add up */
    yaml_parser_set_input_string(&config.parser, (const unsigned char *)text.data, text.length);
    const bool good = read_events(&config);
    for (int code = 0; code < CODE_COUNT; code++) {
        if (code_set_has(&asked.regraded, (Code)code)) {
            options->reading.judge.severities[code] = asked.severities[code];
            if (!code_set_has(&asked.ignored, (Code)code)) {
                code_set_remove(&options->reading.judge.ignored, (Code)code);
            }
        }
    }
    yaml_event_delete(&config.event);
    yaml_parser_delete(&config.parser);
    options_free(&config.unused);
    return good;
}

static bool read_file(Options *options, const char *path) {
    FILE *const file = fopen(path, "rb");
    char *const text = file ? malloc(LARGEST_CONFIG) : NULL;
    const size_t length = text ? fread(text, 1, LARGEST_CONFIG, file) : 0;
    const bool whole = text && !ferror(file) && length < LARGEST_CONFIG;
    if (!whole) {
        complain("cannot read %s: %s", path,
                 length == LARGEST_CONFIG ? "a config file must be smaller than 256 KiB"
                                          : strerror(errno));
    }
    const bool good = whole && config_apply(options, path, (Slice){text, length});
    free(text);
    if (file) {
        fclose(file);
    }
    return good;
}

bool config_read(Options *options) {
    char *const path = options->found_config.text;
    if (option_given(options, OPTION_NO_CONFIG)) {
        return true;
    }
    if (option_given(options, OPTION_CONFIG)) {
        return read_file(options, options->values[OPTION_CONFIG]);
    }
    for (char *end = getcwd(path, PATH_SIZE) ? strchr(path, '\0') : NULL; end;
         end = strrchr(path, '/')) {
        *end = '/';
        memcpy(end + 1, CONFIG_NAME, sizeof CONFIG_NAME);
        if (access(path, F_OK) == 0) {
            options->values[OPTION_CONFIG] = path; /* so that no output replaces the file */
            return read_file(options, path);
        }
        *end = '\0';
    }
    return true;
}
