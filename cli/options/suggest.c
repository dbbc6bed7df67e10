/* The nearest match to a mistyped name. */
#include "cli/options/options.h"

#include "parser/text/text.h"

void suggest_consider(Suggestion *suggestion, const char *name) {
    const Slice typed = suggestion->typed;
    const bool abbreviates = typed.length >= 2 && typed.length <= strlen(name) &&
                             memcmp(name, typed.data, typed.length) == 0;
    const size_t distance = abbreviates ? 1 : text_distance(typed, slice_of(name));
    if (distance <= 1 + typed.length / 3 &&
        (!suggestion->best || distance < suggestion->distance)) {
        suggestion->best = name;
        suggestion->distance = distance;
    }
}

Phrase suggest_phrase(const Suggestion *suggestion, const char *prefix) {
    return suggestion->best ? phrase("; did you mean '%s%s'?", prefix, suggestion->best)
                            : (Phrase){""};
}

Phrase suggest_option(Slice typed, Command command, const char *prefix) {
    Suggestion suggestion = {.typed = typed};
    for (const OptionInfo *option = OPTIONS; option->name; option++) {
        if (command == COMMAND_COUNT || option_serves(option, command)) {
            suggest_consider(&suggestion, option->name);
        }
    }
    return suggest_phrase(&suggestion, prefix);
}

Phrase suggest_code(Slice typed) {
    Suggestion suggestion = {.typed = typed};
    for (int code = 0; code < CODE_COUNT; code++) {
        suggest_consider(&suggestion, CODES[code].name);
    }
    return suggest_phrase(&suggestion, "");
}
