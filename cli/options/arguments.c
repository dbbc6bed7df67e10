/* The command line, in GNU's habits. Long options are never abbreviated, so that adding one cannot
 * break a script. */
#include "cli/io/sink.h"
#include "cli/options/options.h"
#include "parser/text/text.h"

typedef struct {
    Options *options;
    char *const *next;
    char *const *end;
} Arguments;

/* `value` is what was joined to the option, if anything. */
static bool take_option(Arguments *arguments, const OptionInfo *option, const char *value) {
    const char *const command = COMMANDS[arguments->options->command].name;
    const bool more = arguments->next < arguments->end;
    if (!option_serves(option, arguments->options->command)) {
        return complain("%s has no option --%s; see 'alicepgn %s --help'", command, option->name,
                        command);
    }
    if (option->id == OPTION_COLOR && !value &&
        (!more || options_choice(option, *arguments->next) < 0)) {
        value = "always";
    }
    if (option->argument && !value && more) {
        value = *arguments->next++;
    }
    if (!option->argument != !value) {
        return complain(value ? "--%s takes no value%s" : "--%s needs a value: %s", option->name,
                        value ? "" : option->argument);
    }
    const Phrase problem = options_set(arguments->options, option, value ? value : "");
    return !problem.text[0] ||
           complain("--%s cannot be '%s': %s", option->name,
                    phrase_quote(slice_of(value ? value : "")).text, problem.text);
}

static bool take_long(Arguments *arguments, const char *text) {
    const Command command = arguments->options->command;
    const Slice name = {text, strcspn(text, "=")};
    const OptionInfo *const option = options_find(name, command);
    if (!option) {
        return complain("unknown option '--%s'%s", phrase_quote(name).text,
                        options_suggest(name, command, "--").text);
    }
    return take_option(arguments, option, text[name.length] ? text + name.length + 1 : NULL);
}

static bool take_letters(Arguments *arguments, const char *text) {
    for (const char *letter = text; *letter; letter++) {
        const OptionInfo *option = OPTIONS;
        while (option->name && option->letter != *letter) {
            option++;
        }
        if (!option->name) {
            return complain(
                "unknown option '-%s'%s", phrase_quote(slice_of(text)).text,
                options_suggest(slice_of(text), arguments->options->command, "--").text);
        }
        option = options_find(slice_of(option->name), arguments->options->command);
        if (option->argument) {
            return take_option(arguments, option, letter[1] ? letter + 1 : NULL);
        }
        if (!take_option(arguments, option, NULL)) {
            return false;
        }
    }
    return true;
}

bool arguments_read(Options *options, int count, char *const *arguments) {
    Arguments rest = {options, arguments, arguments + count};
    bool only_operands = false;
    bool good = true;
    while (good && rest.next < rest.end) {
        const char *const text = *rest.next++;
        if (only_operands || text[0] != '-' || !text[1]) {
            good = ARRAY_PUSH(options->inputs.paths, text) || complain("out of memory");
        } else if (strcmp(text, "--") == 0) {
            only_operands = true;
        } else {
            good = text[1] == '-' ? take_long(&rest, text + 2) : take_letters(&rest, text + 1);
        }
    }
    return good;
}
