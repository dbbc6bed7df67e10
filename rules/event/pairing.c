/* Reads the parts of a pairing as records and results tables write them: the result, the round,
 * and the words that stand for a bye. */
#include "rules/event/pairing.h"

#include "parser/record/word.h"
#include "parser/text/text.h"

static uint8_t score_of(Outcome outcome, Color side) {
    if (outcome == (side == WHITE ? OUTCOME_WHITE_WINS : OUTCOME_BLACK_WINS)) {
        return FULL_POINT;
    }
    const Outcome lone_half = side == WHITE ? OUTCOME_HALF_WHITE : OUTCOME_HALF_BLACK;
    return outcome == OUTCOME_DRAW || outcome == lone_half ? HALF_POINT : 0;
}

void pairing_set_result(Pairing *pairing, Outcome outcome, bool decided, bool forfeit) {
    pairing->scores[WHITE] = score_of(outcome, WHITE);
    pairing->scores[BLACK] = score_of(outcome, BLACK);
    if (forfeit) {
        pairing->kind = PAIRING_FORFEIT;
    } else {
        pairing->kind = decided ? PAIRING_PLAYED : PAIRING_UNFINISHED;
    }
}

/* Whether the text is one of the words, as in "BYE", "(bye)", "-spielfrei-" or "Bye,". */
static bool is_among(Slice text, const char *const *words, size_t count) {
    static const char ORNAMENTS[] = " ()[]<>-*.,:";
    text = text_trim(text);
    while (text.length && is_one_of(text.data[0], ORNAMENTS)) {
        text = slice_from(text, 1);
    }
    while (text.length && is_one_of(text.data[text.length - 1], ORNAMENTS)) {
        text.length--;
    }
    return slice_choice(text, words, count) >= 0;
}

/* Removes the word of "1-0 (forfeit)" or "0-1 ff", and returns whether there was one. */
static bool drop_forfeit_word(Slice *text) {
    static const char *const WORDS[] = {"forfeit",    "by forfeit", "default",
                                        "by default", "def",        "ff"};
    size_t start = text->length;
    while (start > 0 &&
           (is_letter(text->data[start - 1]) || is_one_of(text->data[start - 1], " ()."))) {
        start--;
    }
    const bool has_word = start > 0 && is_among(slice_from(*text, start), WORDS, COUNT_OF(WORDS));
    text->length = has_word ? start : text->length;
    return has_word;
}

bool pairing_read_result(Pairing *pairing, Slice text) {
    static const char *const FORFEIT_SIGNS[] = {"- - -", "+ - -", "- - +", "--",
                                                "+-",    "-+",    "---",   "+--",
                                                "--+",   "0f-0f", "1f-0f", "0f-1f"};
    static const Outcome OUTCOMES[] = {OUTCOME_OPEN, OUTCOME_WHITE_WINS, OUTCOME_BLACK_WINS};
    if (!text.length) {
        pairing_set_result(pairing, OUTCOME_OPEN, false, false);
        return true;
    }
    text = slice_is(text, "=") ? slice_of("1/2") : text;
    const bool says_forfeit = drop_forfeit_word(&text);
    const int choice = slice_choice(text, FORFEIT_SIGNS, COUNT_OF(FORFEIT_SIGNS));
    bool forfeit = true;
    const Outcome outcome =
        choice < 0 ? word_outcome(text, &forfeit) : OUTCOMES[(size_t)choice % COUNT_OF(OUTCOMES)];
    pairing_set_result(pairing, outcome, outcome != OUTCOME_OPEN, forfeit || says_forfeit);
    return outcome != OUTCOME_ABSENT && outcome != OUTCOME_RESIGNS;
}

void pairing_make_bye(Pairing *pairing, Color side) {
    *pairing = (Pairing){.players = {pairing->players[side], NOBODY},
                         .scores = {pairing->scores[side], 0},
                         .kind = PAIRING_BYE,
                         .round = pairing->round,
                         .granted = pairing->granted,
                         .extra = {pairing->extra[side], 0}};
}

/* A record without moves need not say that it is a forfeit. Where nobody wins, the signs cannot
 * tell: "0-0" stands for both kinds, and a TRF has no forfeit of half a point. */
bool pairing_contradicts(const Pairing *recorded, bool has_moves, const Pairing *listed,
                         bool is_reversed) {
    const bool is_won = listed->scores[WHITE] == FULL_POINT || listed->scores[BLACK] == FULL_POINT;
    if (recorded->scores[WHITE] != listed->scores[is_reversed ? BLACK : WHITE] ||
        recorded->scores[BLACK] != listed->scores[is_reversed ? WHITE : BLACK]) {
        return true;
    }
    if (recorded->kind == PAIRING_PLAYED && listed->kind == PAIRING_FORFEIT) {
        return is_won && has_moves;
    }
    if (recorded->kind == PAIRING_FORFEIT && listed->kind == PAIRING_PLAYED) {
        return is_won;
    }
    return recorded->kind != listed->kind;
}

const char *pairing_result_text(const Pairing *pairing) {
    /* By White's half points, then Black's. No result gives away more than one point. */
    static const char *const OF_GAMES[3][3] = {
        {"0-0", "0-1/2", "0-1"}, {"1/2-0", "1/2-1/2"}, {"1-0"}};
    static const char *const OF_FORFEITS[3][3] = {
        {"-/-", "0-1/2", "-/+"}, {"1/2-0", "1/2-1/2"}, {"+/-"}};
    const size_t white = pairing->scores[WHITE] / HALF_POINT;
    const size_t black = pairing->scores[BLACK] / HALF_POINT;
    if (pairing->kind == PAIRING_UNFINISHED) {
        return "*";
    }
    return pairing->kind == PAIRING_FORFEIT ? OF_FORFEITS[white][black] : OF_GAMES[white][black];
}

uint32_t round_number(Slice round) {
    uint64_t number = 0;
    round = text_trim(round);
    const size_t digits = slice_read_number(round, &number);
    const bool is_whole = digits > 0 && (digits == round.length || round.data[digits] == '.');
    return is_whole && number < NO_ROUND ? (uint32_t)number : NO_ROUND;
}

bool bye_implies_score(Slice word, uint8_t *score) {
    static const char *const ABSENCES[] = {
        "withdrawn",       "withdrew",       "wd",          "w/d",
        "absent",          "excused",        "retired",     "not paired",
        "unpaired",        "no show",        "no opponent", "nobody",
        "zero-point bye",  "zero point bye", "abwesend",    "zurückgezogen",
        "nicht ausgelost", "retiré",         "non apparié", "retirado",
        "ausente",         "no emparejado",  "ritirato",    "assente",
        "afwezig",         "teruggetrokken"};
    static const char *const HALVES[] = {"half-point bye", "half point bye", "half bye", "½ bye"};
    static const char *const WHOLES[] = {"full-point bye", "full point bye"};
    if (is_among(word, WHOLES, COUNT_OF(WHOLES))) {
        *score = FULL_POINT;
    } else if (is_among(word, HALVES, COUNT_OF(HALVES))) {
        *score = HALF_POINT;
    } else if (is_among(word, ABSENCES, COUNT_OF(ABSENCES))) {
        *score = 0;
    } else {
        return false;
    }
    return true;
}

bool name_is_bye(Slice name) {
    static const char *const WORDS[] = {"bye",      "freilos",  "spielfrei", "exempt", "exempte",
                                        "descansa", "riposo",   "vrij",      "pauza",  "wolny los",
                                        "libre",    "descanso", "isento",    "folga",  "oneven"};
    uint8_t unused = 0;
    return is_among(name, WORDS, COUNT_OF(WORDS)) || bye_implies_score(name, &unused);
}
