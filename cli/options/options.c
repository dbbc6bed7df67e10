/* What each option's value means. */
#include "cli/options/options.h"

#include "parser/pgn/scanner.h"
#include "parser/text/decode.h"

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

static Slice next_item(Slice *list, char separator) {
    return text_trim(text_next_item(list, separator));
}

int options_choice(const OptionInfo *option, const char *value) {
    Slice choices = slice_of(option->argument);
    for (int index = 0; choices.length; index++) {
        if (slice_is(next_item(&choices, '|'), value)) {
            return index;
        }
    }
    return -1;
}

bool options_parse_number(Slice text, uint64_t *number) {
    enum { MOST_DIGITS = 18 };
    *number = 0;
    for (size_t i = 0; i < text.length; i++) {
        if (!is_digit(text.data[i]) || i == MOST_DIGITS) {
            return false;
        }
        *number = *number * 10 + (uint64_t)(text.data[i] - '0');
    }
    return text.length > 0;
}

static Phrase set_number(uint64_t *number, const char *value, unsigned least, unsigned most) {
    if (options_parse_number(slice_of(value), number) && *number >= least &&
        (!most || *number <= most)) {
        return FINE;
    }
    return most ? phrase("use a number from %u to %u", least, most) : phrase("use a whole number");
}

static Phrase set_games(Options *options, Slice range) {
    const bool has_dash = text_find_char(range, '-') < range.length;
    bool good = options_parse_number(next_item(&range, '-'), &options->first_game);
    options->last_game = has_dash ? UINT64_MAX : options->first_game;
    good &= !range.length || options_parse_number(range, &options->last_game);
    return good && options->first_game && options->last_game >= options->first_game
               ? FINE
               : phrase("use a number from 1, or a range such as 3-5");
}

static Phrase set_move(Options *options, Slice move) {
    const bool black = slice_ends_with_nocase(move, "b");
    move.length -= black || slice_ends_with_nocase(move, "w");
    options->move_side = black ? BLACK : WHITE;
    return options_parse_number(move, &options->ply) && options->ply
               ? FINE
               : phrase("use a move number and a side, such as 12w or 12b");
}

static Phrase set_letters(LetterSet *set, const char *value) {
    if (letters_parse(slice_of(value), set)) {
        return FINE;
    }
    Phrase problem = phrase("use six capitals in the order PNBRQK, or one of");
    for (size_t i = 0; i < LETTER_SET_COUNT; i++) {
        phrase_append(&problem, " %s", LETTER_SETS[i].name);
    }
    return problem;
}

/* Each item is a code, with "=level" if `graded`. */
static Phrase set_codes(JudgeOptions *judge, Slice list, bool graded) {
    do {
        Slice item = next_item(&list, ',');
        const Slice name = graded ? next_item(&item, '=') : item;
        const Code code = code_named(name);
        const int level =
            graded ? slice_choice(text_trim(item), SEVERITY_NAMES, SEVERITY_COUNT) : 0;
        if (code == CODE_COUNT) {
            return phrase("'%s' is no finding code%s", phrase_quote(name).text,
                          suggest_code(name).text);
        }
        if (level < 0) {
            return phrase("use CODE=error, CODE=warning or CODE=note");
        }
        if (!graded) {
            judge->ignored |= CODE_BIT(code);
            continue;
        }
        judge->regraded |= CODE_BIT(code);
        judge->severities[code] = (uint8_t)level;
        judge->pedantic |= CODE_BIT(code) & codes_with(CODE_IS_PEDANTIC);
    } while (list.length);
    return FINE;
}

static Phrase set_strip(ExportStyle *style, Slice list) {
    static const char *const PARTS[] = {"comments", "nags", "variations"};
    do {
        const int part = slice_choice(next_item(&list, ','), PARTS, COUNT_OF(PARTS));
        if (part < 0) {
            return phrase("use any of comments, nags and variations, with commas between");
        }
        style->strip |= 1U << part;
    } while (list.length);
    return FINE;
}

static bool is_one_line_of_utf8(Slice text) {
    uint32_t code = 0;
    for (int length = 0; text.length; text = slice_from(text, (size_t)length)) {
        length = utf8_decode(text, &code);
        if (length <= 0 || code == '\n' || code == '\r') {
            return false;
        }
    }
    return true;
}

static Phrase set_tag(ExportStyle *style, Slice text) {
    Slice name = {text.data, 0};
    while (tag_is_name_character(text.data[name.length]) && text.data[name.length] != '=') {
        name.length++;
    }
    if (!name.length || text.data[name.length] != '=' || !is_one_line_of_utf8(text)) {
        return phrase(
            "use NAME=VALUE, in UTF-8 and on one line, with letters and digits in the name");
    }
    const TagId id = tag_id(name);
    const TagLine line = {id == TAG_OTHER ? name : TAG_NAMES[id], slice_from(text, name.length + 1),
                          NULL};
    if (id == TAG_VARIANT && slice_is(line.value, "Alice")) {
        return FINE; /* every game that lacks a variant gets this one anyway */
    }
    if (id >= TAG_RESULT && id <= TAG_PIECE_LETTERS) {
        return phrase("the %s tag decides how a game reads, so it is written to match the moves",
                      line.name.data);
    }
    return ARRAY_PUSH(style->tags, line) ? FINE : phrase("out of memory");
}

static Phrase set_value(Options *options, OptionId id, const char *value) {
    switch (id) {
    case OPTION_MAX_FINDINGS: return set_number(&options->max_findings, value, 0, 0);
    case OPTION_JOBS: return set_number(&options->jobs, value, 1, MOST_JOBS);
    case OPTION_TOP: return set_number(&options->top, value, 1, MOST_CANDIDATES);
    case OPTION_PLY: return set_number(&options->ply, value, 0, 0);
    case OPTION_MOVE: return set_move(options, slice_of(value));
    case OPTION_GAME: return set_games(options, slice_of(value));
    case OPTION_PIECES: return set_letters(&options->judge.letters, value);
    case OPTION_TO_PIECES: return set_letters(&options->export.letters, value);
    case OPTION_IGNORE: return set_codes(&options->judge, slice_of(value), false);
    case OPTION_SEVERITY: return set_codes(&options->judge, slice_of(value), true);
    case OPTION_STRIP: return set_strip(&options->export, slice_of(value));
    case OPTION_TAG: return set_tag(&options->export, slice_of(value));
    case OPTION_EXCLUDE:
        return ARRAY_PUSH(options->inputs.excludes, value) ? FINE : phrase("out of memory");
    case OPTION_ENCODING:
        options->inputs.encoding = value;
        return decoder_knows(value)
                   ? FINE
                   : phrase("this system knows no such encoding; 'iconv -l' lists those it does");
    default: return value[0] ? FINE : phrase("it must not be empty");
    }
}

static void set_choice(Options *options, OptionId id, int choice) {
    JudgeOptions *const judge = &options->judge;
    switch (id) {
    case OPTION_EN_PASSANT: judge->en_passant = (EnPassantRule)choice; break;
    case OPTION_VARIANT: judge->force_alice = true; break;
    case OPTION_BOARD_MARKS: judge->departure_marks = choice; break;
    case OPTION_SYNTAX_ONLY: judge->syntax_only = true; break;
    case OPTION_NO_ALLOW: judge->no_allow = true; break;
    case OPTION_PEDANTIC: judge->pedantic = codes_with(CODE_IS_PEDANTIC); break;
    case OPTION_FROM: options->inputs.format = choice ? FORMAT_TABLE : FORMAT_PGN; break;
    case OPTION_NOTATION: options->export.notation = (NotationStyle)choice; break;
    case OPTION_FIX: options->export.fix = true; break;
    case OPTION_ONLY: options->only = (Status)choice; break;
    case OPTION_COLOR: options->color = (ColorWhen)choice; break;
    default: break;
    }
}

Phrase options_set(Options *options, const OptionInfo *option, const char *value) {
    const int choice = option_has_choices(option) ? options_choice(option, value) : 0;
    options->given |= (uint64_t)1 << option->id;
    options->values[option->id] = value;
    if (choice < 0) {
        return phrase("use %s", option->argument);
    }
    if (option->argument && !option_has_choices(option)) {
        return set_value(options, option->id, value);
    }
    set_choice(options, option->id, choice);
    return FINE;
}

void options_free(Options *options) {
    for (size_t i = 0; i < options->owned.count; i++) {
        free(options->owned.items[i]);
    }
    free(options->owned.items);
    free(options->inputs.paths.items);
    free(options->inputs.excludes.items);
    free(options->export.tags.items);
}
