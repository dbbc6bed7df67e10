/* What each option's value means. */
#include "cli/options/options.h"

#include "cli/io/sink.h"
#include "cli/output/unicode.h"
#include "rules/write/export_options.h"

#include <stdlib.h>

enum { MOST_JOBS = 256, MOST_CANDIDATES = 1000 };

static const Phrase FINE = {""};

const OptionInfo *options_find(Slice name, Command command) {
    const OptionInfo *found = NULL;
    for (const OptionInfo *option = OPTIONS; option->name; option++) {
        if (slice_is(name, option->name) && (!found || option_serves(option, command))) {
            found = option;
        }
    }
    return found;
}

Question options_suggest(Slice typed, Command command, const char *prefix) {
    Suggestion suggestion = {.typed = typed};
    for (const OptionInfo *option = OPTIONS; option->name; option++) {
        if (command == COMMAND_COUNT || option_serves(option, command)) {
            suggest_consider(&suggestion, option->name);
        }
    }
    return suggest_question(&suggestion, prefix);
}

int options_choice(const OptionInfo *option, const char *value) {
    Slice choices = slice_of(option->argument);
    for (int index = 0; choices.length; index++) {
        if (slice_is(text_trim(text_next_item(&choices, '|')), value)) {
            return index;
        }
    }
    return -1;
}

static Phrase set_number(uint64_t *number, const char *value, unsigned least, unsigned most) {
    if (slice_is_number(slice_of(value), number) && *number >= least &&
        (!most || *number <= most)) {
        return FINE;
    }
    return most ? phrase("use a number from %u to %u", least, most) : phrase("use a whole number");
}

static Phrase set_move(Options *options, Slice move) {
    const bool black = slice_ends_with_nocase(move, "b");
    move.length -= black || slice_ends_with_nocase(move, "w");
    options->move_side = black ? BLACK : WHITE;
    return slice_is_number(move, &options->ply) && options->ply
               ? FINE
               : phrase("use a move number and a side, such as 12w or 12b");
}

static Phrase check_tag_name(Slice name) {
    bool good = name.length > 0;
    for (size_t i = 0; i < name.length; i++) {
        good &= tag_is_name_character(name.data[i]);
    }
    return good ? FINE : phrase("use the name of a tag, such as Event");
}

static Phrase set_value(Options *options, OptionId id, const char *value) {
    Selection *const selection = &options->selection;
    const Slice text = slice_of(value);
    selection->fold = unicode_fold;
    switch (id) {
    case OPTION_MAX_FINDINGS: return set_number(&options->max_findings, value, 0, 0);
    case OPTION_JOBS: return set_number(&options->jobs, value, 1, MOST_JOBS);
    case OPTION_TOP: return set_number(&options->top, value, 1, MOST_CANDIDATES);
    case OPTION_PICK: return set_number(&options->pick, value, 1, MOST_CANDIDATES);
    case OPTION_MATE: return set_number(&options->mate, value, 1, MOST_MATE_MOVES);
    case OPTION_PLY: return set_number(&options->ply, value, 0, 0);
    case OPTION_MOVE: return set_move(options, text);
    case OPTION_GAME: return selection_set_numbers(selection, text);
    case OPTION_PLAYER: return selection_add_name(selection, SIDE_EITHER, text);
    case OPTION_WHITE: return selection_add_name(selection, SIDE_WHITE, text);
    case OPTION_BLACK: return selection_add_name(selection, SIDE_BLACK, text);
    case OPTION_WHERE: return selection_add_tag(selection, text);
    case OPTION_ENDING: return selection_add_endings(selection, text);
    case OPTION_PLIES: return selection_set_plies(selection, text);
    case OPTION_FINDING: return selection_add_findings(selection, text);
    case OPTION_POSITION: return selection_add_position(selection, text);
    case OPTION_ALIAS: return aliases_add(&options->aliases, text, unicode_fold);
    case OPTION_SPLIT: return check_tag_name(text);
    case OPTION_INCLUDE:
        return ARRAY_PUSH(options->inputs.includes, value) ? FINE : phrase("out of memory");
    case OPTION_EXCLUDE:
        return ARRAY_PUSH(options->inputs.excludes, value) ? FINE : phrase("out of memory");
    default: return value[0] ? FINE : phrase("it must not be empty");
    }
}

static void set_choice(Options *options, OptionId id, int choice) {
    switch (id) {
    case OPTION_FIX: options->export.fix = options->reading.judge.fixing = true; break;
    case OPTION_ONLY: options->selection.statuses = 1U << choice; break;
    case OPTION_COLOR: options->color = (ColorWhen)choice; break;
    default: break;
    }
}

Phrase options_set(Options *options, const OptionInfo *option, const char *value) {
    const int choice = option_has_choices(option) ? options_choice(option, value) : 0;
    options->given[option->id] = true;
    options->values[option->id] = value;
    if (choice < 0) {
        return phrase("use %s", option->argument);
    }
    if (option->id == OPTION_FROM) { /* the program reads more forms than the library */
        options->inputs.form = &FORMS[form_of_option(value)];
        return FINE;
    }
    if (settings_know(option->name)) {
        return settings_set(&options->reading, option->name, option->argument ? value : NULL);
    }
    if (export_options_know(option->name)) {
        return export_options_set(&options->export, option->name, value);
    }
    if (option->argument && !option_has_choices(option)) {
        return set_value(options, option->id, value);
    }
    set_choice(options, option->id, choice);
    return FINE;
}

/* The moves are read last, since other options say how. */
static bool read_opening(Options *options) {
    const char *const moves = options->values[OPTION_OPENING];
    if (!moves) {
        return true;
    }
    const Phrase problem =
        selection_set_opening(&options->selection, slice_of(moves), &options->reading.judge);
    return !problem.text[0] || complain("--opening cannot be '%s': %s",
                                        phrase_quote(slice_of(moves)).text, problem.text);
}

bool options_settle(Options *options) {
    options->inputs.judge = &options->reading.judge;
    options->inputs.encoding = options->reading.encoding[0] ? options->reading.encoding : NULL;
    for (Code code = 0; code < CODE_COUNT; code++) {
        if (settings_is_futile(&options->reading, code)) {
            complain("warning: %s cannot be silenced or demoted, since what follows it is not "
                     "checked; --baseline accepts known faults",
                     CODES[code].name);
        }
        /* To ask for games with a pedantic finding is to ask for the finding. */
        for (size_t i = 0; i < options->selection.findings.count; i++) {
            if (code_set_has(&options->selection.findings.items[i], code)) {
                options_want(&options->reading.judge, code);
            }
        }
    }
    return read_opening(options);
}

void options_free(Options *options) {
    for (size_t i = 0; i < options->owned.count; i++) {
        free(options->owned.items[i]);
    }
    free(options->owned.items);
    free(options->inputs.paths.items);
    free(options->inputs.excludes.items);
    free(options->inputs.includes.items);
    selection_free(&options->selection);
    aliases_free(&options->aliases);
    free(options->export.tags.items);
}
