#include "rules/read/settings.h"

#include "parser/text/decode.h"
#include "parser/text/suggest.h"
#include "parser/text/text.h"

static const Phrase FINE = {""};

static Phrase set_en_passant(ReadSettings *settings, Slice value) {
    const int rule = slice_choice(value, EP_RULE_NAMES, EP_RULE_COUNT);
    if (rule < 0) {
        return phrase("use none, arrival, departure or either");
    }
    settings->judge.en_passant = (EnPassantRule)rule;
    return FINE;
}

static Phrase set_board_marks(ReadSettings *settings, Slice value) {
    const int marks = slice_choice(value, BOARD_MARK_NAMES, COUNT_OF(BOARD_MARK_NAMES));
    if (marks < 0) {
        return phrase("use arrival or departure");
    }
    settings->judge.departure_marks = marks;
    return FINE;
}

static Phrase set_variant(ReadSettings *settings, Slice value) {
    if (!slice_is(value, "alice")) {
        return phrase("use alice");
    }
    settings->judge.force_alice = true;
    return FINE;
}

static Phrase set_form(ReadSettings *settings, Slice value) {
    static const char *const NAMES[] = {"pgn", "csv", "epd"};
    static const Format FORMATS[] = {FORMAT_PGN, FORMAT_TABLE, FORMAT_EPD};
    const int form = slice_choice(value, NAMES, COUNT_OF(NAMES));
    if (form < 0) {
        return phrase("use pgn, csv or epd");
    }
    settings->format = FORMATS[form];
    return FINE;
}

static Phrase set_encoding(ReadSettings *settings, Slice value) {
    if (value.length >= ENCODING_NAME_SIZE || !decoder_knows(value.data)) {
        return phrase("this system knows no such encoding; 'iconv -l' lists those it does");
    }
    memcpy(settings->encoding, value.data, value.length + 1);
    return FINE;
}

Phrase settings_read_letters(LetterSet *set, Slice value) {
    if (letters_parse(value, set)) {
        return FINE;
    }
    Phrase problem = phrase("use six capitals in the order PNBRQK, or one of");
    for (size_t i = 0; i < LETTER_SET_COUNT; i++) {
        phrase_append(&problem, " %s", LETTER_SETS[i].name);
    }
    return problem;
}

static Phrase set_pieces(ReadSettings *settings, Slice value) {
    return settings_read_letters(&settings->judge.letters, value);
}

static Phrase set_proof_nodes(ReadSettings *settings, Slice value) {
    uint64_t nodes = 0;
    if (!slice_is_number(value, &nodes) || nodes == 0) {
        return phrase("use a whole number from 1");
    }
    settings->judge.proof_nodes = nodes;
    return FINE;
}

Phrase settings_read_code(Code *code, Slice name) {
    *code = code_named(name);
    if (*code != CODE_COUNT) {
        return FINE;
    }
    Suggestion suggestion = {.typed = name};
    for (int known = 0; known < CODE_COUNT; known++) {
        suggest_consider(&suggestion, CODES[known].name);
    }
    return phrase("'%s' is no finding code%s", phrase_quote(name).text,
                  suggest_question(&suggestion, "").text);
}

/* "false-check, move-number" */
Phrase settings_read_codes(CodeSet *codes, Slice list) {
    do {
        Code code = CODE_COUNT;
        const Phrase problem = settings_read_code(&code, text_trim(text_next_item(&list, ',')));
        if (problem.text[0]) {
            return problem;
        }
        code_set_add(codes, code);
    } while (list.length);
    return FINE;
}

static Phrase set_ignored(ReadSettings *settings, Slice list) {
    return settings_read_codes(&settings->judge.ignored, list);
}

/* "false-check=error, missing-tag=warning". Grading a pedantic code also turns it on. */
static Phrase set_severities(ReadSettings *settings, Slice list) {
    JudgeOptions *const judge = &settings->judge;
    do {
        Slice item = text_next_item(&list, ',');
        Code code = CODE_COUNT;
        const Phrase problem = settings_read_code(&code, text_trim(text_next_item(&item, '=')));
        const int level = slice_choice(text_trim(item), SEVERITY_NAMES, SEVERITY_COUNT);
        if (problem.text[0]) {
            return problem;
        }
        if (level < 0) {
            return phrase("use CODE=error, CODE=warning or CODE=note");
        }
        code_set_add(&judge->regraded, code);
        judge->severities[code] = (uint8_t)level;
        options_want(judge, code);
    } while (list.length);
    return FINE;
}

static void turn_on_pedantic(JudgeOptions *judge) {
    for (Code code = 0; code < CODE_COUNT; code++) {
        options_want(judge, code);
    }
}

static void turn_on_syntax_only(JudgeOptions *judge) {
    judge->syntax_only = true;
}

static void turn_on_no_allow(JudgeOptions *judge) {
    judge->no_allow = true;
}

/* A setting either takes a value or is a switch. */
typedef struct {
    const char *name;
    Phrase (*set)(ReadSettings *settings, Slice value);
    void (*turn_on)(JudgeOptions *judge);
} Setting;

static const Setting SETTINGS[] = {
    {"en-passant", set_en_passant, NULL},
    {"board-marks", set_board_marks, NULL},
    {"variant", set_variant, NULL},
    {"from", set_form, NULL},
    {"encoding", set_encoding, NULL},
    {"pieces", set_pieces, NULL},
    {"proof-nodes", set_proof_nodes, NULL},
    {"ignore", set_ignored, NULL},
    {"severity", set_severities, NULL},
    {"pedantic", NULL, turn_on_pedantic},
    {"syntax-only", NULL, turn_on_syntax_only},
    {"no-allow", NULL, turn_on_no_allow},
};

static const Setting *find_setting(const char *name) {
    for (size_t i = 0; i < COUNT_OF(SETTINGS); i++) {
        if (strcmp(SETTINGS[i].name, name) == 0) {
            return &SETTINGS[i];
        }
    }
    return NULL;
}

bool settings_know(const char *name) {
    return find_setting(name) != NULL;
}

Phrase settings_set(ReadSettings *settings, const char *name, const char *value) {
    const Setting *const setting = find_setting(name);
    if (!setting) {
        return phrase("there is no such option");
    }
    if (setting->set) {
        return value ? setting->set(settings, slice_of(value)) : phrase("it needs a value");
    }
    if (value) {
        return phrase("it takes no value");
    }
    setting->turn_on(&settings->judge);
    return FINE;
}

bool settings_is_futile(const ReadSettings *settings, Code code) {
    const JudgeOptions *const judge = &settings->judge;
    return code_has_trait(code, CODE_ALWAYS_STOPS) &&
           (code_set_has(&judge->ignored, code) || options_severity(judge, code) != SEVERITY_ERROR);
}
