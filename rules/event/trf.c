/* What the reader and the writer of a TRF must agree on: the letters for results, the words for
 * systems, and how a line is told by its code. */
#include "rules/event/trf.h"

#define WIN FULL_POINT, PAIRING_PLAYED, RESULT_WHITE_WIN
#define DRAW HALF_POINT, PAIRING_PLAYED, RESULT_WHITE_DRAW
#define LOSS 0, PAIRING_PLAYED, RESULT_WHITE_LOSS

static const TrfLetter LETTERS[] = {
    {'1', WIN},
    {'=', DRAW},
    {'0', LOSS},
    {'W', WIN},
    {'D', DRAW},
    {'L', LOSS},
    {'+', FULL_POINT, PAIRING_FORFEIT, RESULT_FORFEIT_WIN},
    {'-', 0, PAIRING_FORFEIT, RESULT_FORFEIT_LOSS},
    {'U', FULL_POINT, PAIRING_BYE, RESULT_PAIRING_BYE},
    {'F', FULL_POINT, PAIRING_BYE, RESULT_FULL_BYE},
    {'H', HALF_POINT, PAIRING_BYE, RESULT_HALF_BYE},
    {'Z', 0, PAIRING_UNFINISHED, RESULT_ZERO_BYE},
    {' ', 0, PAIRING_UNFINISHED, RESULT_ZERO_BYE},
};

const TrfLetter *trf_letter(char letter) {
    for (size_t i = 0; i < COUNT_OF(LETTERS); i++) {
        if (LETTERS[i].letter == letter) {
            return &LETTERS[i];
        }
    }
    return NULL;
}

ResultKind trf_result_kind(char letter, Color side, bool has_opponent) {
    const TrfLetter *const row = trf_letter(letter);
    if (row->kind == PAIRING_UNFINISHED && has_opponent) {
        return RESULT_PENDING;
    }
    return row->kind == PAIRING_PLAYED ? (ResultKind)(row->result + (side == BLACK)) : row->result;
}

Slice trf_code(Slice line) {
    return (Slice){line.data, line.length < TRF_CODE_WIDTH ? line.length : TRF_CODE_WIDTH};
}

Slice trf_value(Slice line) {
    return text_trim(slice_from(line, trf_code(line).length));
}

static bool has_prefix(Slice text, const char *word) {
    return text.length >= strlen(word) && slice_is_nocase((Slice){text.data, strlen(word)}, word);
}

/* The length of a name that holds a system's word but is a program's or a tie-break's, if the text
 * starts with one. A space in it stands for a space, a hyphen or nothing. */
static size_t other_name_length(Slice text) {
    static const char *const NAMES[] = {
        "swiss manager", "swiss sys",  "swiss master", "swiss perfect",    "swiss helper",
        "swiss-chess",   "swisschess", "winswiss",     "sonneborn berger", "match points"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        const char *name = NAMES[i];
        size_t at = 0;
        for (; *name && at < text.length; name++) {
            if (*name == ' ') {
                at += is_one_of(text.data[at], " -_");
            } else if (to_lower(text.data[at++]) != *name) {
                break;
            }
        }
        if (!*name && (at == text.length || !is_letter(text.data[at]))) {
            return at;
        }
    }
    return 0;
}

System trf_system_named(Slice type) {
    static const struct {
        const char *word;
        System system;
    } WORDS[] = {
        {"swiss", SYSTEM_SWISS},     {"robin", SYSTEM_ROUND_ROBIN}, {"berger", SYSTEM_ROUND_ROBIN},
        {"dutch", SYSTEM_SWISS},     {"dubov", SYSTEM_SWISS},       {"burstein", SYSTEM_SWISS},
        {"schweizer", SYSTEM_SWISS}, {"suisse", SYSTEM_SWISS},      {"suizo", SYSTEM_SWISS},
        {"svizzero", SYSTEM_SWISS},  {"match", SYSTEM_MATCH}};
    System named = SYSTEM_UNSTATED;
    while (type.length) {
        const size_t skipped = other_name_length(type);
        for (size_t i = 0; i < COUNT_OF(WORDS) && !skipped; i++) {
            if (WORDS[i].system != named && has_prefix(type, WORDS[i].word)) {
                named = named == SYSTEM_UNSTATED ? WORDS[i].system : SEVERAL_SYSTEMS;
            }
        }
        type = slice_from(type, skipped ? skipped : 1);
    }
    return named;
}
