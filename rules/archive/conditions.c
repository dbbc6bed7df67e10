/* Reads the conditions of a selection from the texts that a user gives. */
#include "rules/archive/selection.h"

#include "parser/record/date.h"
#include "parser/record/scanner.h"
#include "rules/archive/identity.h"
#include "rules/core/fen.h"
#include "rules/read/reader.h"

#include <stdlib.h>

static const Phrase FINE = {""};
static const Phrase NO_MEMORY = {"out of memory"};

/* "3", "3-5", "3-" or "-5". */
static bool read_range(Slice text, uint64_t least, NumberRange *range) {
    const bool has_dash = text_find_char(text, '-') < text.length;
    const Slice first = text_trim(text_next_item(&text, '-'));
    const Slice last = has_dash ? text_trim(text) : first;
    *range = (NumberRange){least, UINT64_MAX};
    if (first.length && !slice_is_number(first, &range->first)) {
        return false;
    }
    if (last.length && !slice_is_number(last, &range->last)) {
        return false;
    }
    return (first.length || last.length) && range->first >= least && range->last >= range->first;
}

Phrase selection_set_numbers(Selection *selection, Slice list) {
    selection->numbers.count = 0;
    do {
        NumberRange range;
        if (!read_range(text_next_item(&list, ','), 1, &range)) {
            return phrase("use numbers from 1 and ranges, such as 1,5,9-11");
        }
        if (!ARRAY_PUSH(selection->numbers, range)) {
            return NO_MEMORY;
        }
    } while (list.length);
    return FINE;
}

Phrase selection_set_plies(Selection *selection, Slice list) {
    NumberRange range;
    if (!read_range(list, 0, &range)) {
        return phrase("use a number or a range, such as 10-40, 100- or -20");
    }
    return ARRAY_PUSH(selection->plies, range) ? FINE : NO_MEMORY;
}

Phrase selection_add_name(Selection *selection, Sides sides, Slice name) {
    NameCondition condition = {.sides = sides};
    selection_words(&condition.words, name, selection->fold);
    if (condition.words.failed || !ARRAY_PUSH(selection->names, condition)) {
        buffer_free(&condition.words);
        return NO_MEMORY;
    }
    const bool has_word = text_trim(buffer_slice(&condition.words)).length > 0;
    return has_word ? FINE : phrase("give at least one word of a name");
}

/* Removes the operator that `text` starts with, and returns its orders; 0 if there is none. */
static unsigned take_operator(Slice *text) {
    static const struct {
        const char *sign;
        unsigned orders;
    } OPERATORS[] = {{"!=", ORDER_LESS | ORDER_GREATER},
                     {"<=", ORDER_LESS | ORDER_EQUAL},
                     {">=", ORDER_GREATER | ORDER_EQUAL},
                     {"==", ORDER_EQUAL},
                     {"=", ORDER_EQUAL},
                     {"<", ORDER_LESS},
                     {">", ORDER_GREATER},
                     {"~", ORDER_CONTAINS}};
    for (size_t i = 0; i < COUNT_OF(OPERATORS); i++) {
        if (slice_starts_with(*text, OPERATORS[i].sign)) {
            *text = slice_from(*text, strlen(OPERATORS[i].sign));
            return OPERATORS[i].orders;
        }
    }
    return 0;
}

static Slice without_quotes(Slice text) {
    const bool quoted =
        text.length >= 2 && text.data[0] == '"' && text.data[text.length - 1] == '"';
    return quoted ? (Slice){text.data + 1, text.length - 2} : text;
}

/* "10.03.2015" could be two days, and "2015.13" is none. Nothing, or "????.??.??", is no date. */
static bool is_sure_date(Slice text) {
    enum { YEAR_DIGITS = 4 };
    ExportDate day;
    uint32_t parts[3];
    uint64_t year = 0;
    if (!text.length || text.data[0] == '?' || date_read(text, &day)) {
        return true;
    }
    return slice_read_number(text, &year) == YEAR_DIGITS && identity_read_date(text, parts) &&
           parts[1] <= 12 && parts[2] <= 31;
}

Phrase selection_add_tag(Selection *selection, Slice condition) {
    Slice name = {text_trim(condition).data, 0};
    Slice rest = text_trim(condition);
    while (rest.length && tag_is_name_character(rest.data[0]) && rest.data[0] != '=') {
        rest = slice_from(rest, 1);
        name.length++;
    }
    rest = text_trim(rest);
    TagCondition tag = {.name = name, .id = tag_id(name), .orders = take_operator(&rest)};
    if (!name.length || !tag.orders || (rest.length && is_one_of(rest.data[0], "<>="))) {
        return phrase("use a tag, one of = != < <= > >= ~, and a value, as in 'Date<2015'");
    }
    tag.value = without_quotes(text_trim(rest));
    if (slice_ends_with_nocase(name, "date") && tag.orders != ORDER_CONTAINS &&
        !is_sure_date(tag.value)) {
        return phrase("write the date year first, as in 2015, 2015.03 or 2015.03.10");
    }
    name_fold(&tag.folded, tag.value, selection->fold);
    if (tag.folded.failed || !ARRAY_PUSH(selection->tags, tag)) {
        buffer_free(&tag.folded);
        return NO_MEMORY;
    }
    return FINE;
}

Phrase selection_add_endings(Selection *selection, Slice list) {
    const char *names[ENDING_SEVENTY_FIVE_MOVES + 1] = {[ENDING_NONE] = "none"};
    for (size_t ending = ENDING_NONE + 1; ending < COUNT_OF(names); ending++) {
        names[ending] = ending_name((Ending)ending);
    }
    do {
        const Slice name = text_trim(text_next_item(&list, ','));
        const int ending = slice_choice(name, names, COUNT_OF(names));
        if (ending < 0) {
            return phrase("use %s", phrase_choices(names, COUNT_OF(names)).text);
        }
        selection->endings |= 1U << ending;
    } while (list.length);
    return FINE;
}

Phrase selection_add_findings(Selection *selection, Slice list) {
    CodeSet codes = {0};
    const Phrase problem = settings_read_codes(&codes, list);
    return ARRAY_PUSH(selection->findings, codes) ? problem : NO_MEMORY;
}

Phrase selection_add_position(Selection *selection, Slice fen) {
    FenReading reading;
    if (!fen_parse(fen.data, fen.length, EP_NONE, FEN_S_UNSTATED, &reading)) {
        return phrase("%s", reading.error);
    }
    const WantedPosition wanted = {reading.position, reading.field_count > FEN_TURN};
    return ARRAY_PUSH(selection->positions, wanted) ? FINE : NO_MEMORY;
}

static Phrase keep_opening(Selection *selection, const Game *game) {
    const Verdict *const verdict = game->verdict;
    for (size_t i = 0; i < verdict->findings.count; i++) {
        if (verdict->findings.items[i].stops) {
            return phrase("%s", verdict_text(verdict, verdict->findings.items[i].message).data);
        }
    }
    for (size_t i = 0; i < verdict->steps.count; i++) {
        const Step *const step = &verdict->steps.items[i];
        if (game->record->tokens[i].kind == TOKEN_OPEN) {
            return phrase("give one line, without variations");
        }
        if (step->state == STEP_PLAYED && !ARRAY_PUSH(selection->opening, step->move)) {
            return NO_MEMORY;
        }
    }
    return FINE;
}

Phrase selection_set_opening(Selection *selection, Slice moves, const JudgeOptions *options) {
    const ReadSettings settings = {.judge = {.en_passant = options->en_passant,
                                             .departure_marks = options->departure_marks,
                                             .letters = options->letters},
                                   .format = FORMAT_PGN};
    Reader reader = {0};
    Game game;
    const ReadStatus status = reader_first(&reader, &settings, NULL, moves, &game);
    Phrase problem = status == READ_NO_MEMORY ? NO_MEMORY : FINE;
    if (status == READ_GAME) {
        problem = keep_opening(selection, &game);
    }
    if (!problem.text[0] && !selection->opening.count) {
        problem = phrase("give the first moves of a game, as in '1. e4 d5'");
    }
    reader_free(&reader);
    return problem;
}

void selection_free(Selection *selection) {
    for (size_t i = 0; i < selection->names.count; i++) {
        buffer_free(&selection->names.items[i].words);
    }
    for (size_t i = 0; i < selection->tags.count; i++) {
        buffer_free(&selection->tags.items[i].folded);
    }
    free(selection->numbers.items);
    free(selection->names.items);
    free(selection->tags.items);
    free(selection->findings.items);
    free(selection->plies.items);
    free(selection->opening.items);
    free(selection->positions.items);
}
