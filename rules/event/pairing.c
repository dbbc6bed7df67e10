/* Reads the parts of a pairing as records and results tables write them: the result, the round,
 * and the words that stand for a bye. */
#include "rules/event/pairing.h"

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

void pairing_make_bye(Pairing *pairing, Color side) {
    *pairing = (Pairing){.players = {pairing->players[side], NOBODY},
                         .scores = {pairing->scores[side], 0},
                         .kind = PAIRING_BYE,
                         .round = pairing->round,
                         .granted = pairing->granted,
                         .extra = {pairing->extra[side], 0}};
}

const char *pairing_result_text(const Pairing *pairing) {
    /* By White's half points, then Black's. No result gives away more than one point. */
    static const char *const RESULTS[3][3] = {
        {"0-0", "0-1/2", "0-1"}, {"1/2-0", "1/2-1/2"}, {"1-0"}};
    static const char *const FORFEITS[3][3] = {
        {"-/-", "0-1/2", "-/+"}, {"1/2-0", "1/2-1/2"}, {"+/-"}};
    const size_t white = pairing->scores[WHITE] / HALF_POINT;
    const size_t black = pairing->scores[BLACK] / HALF_POINT;
    if (pairing->kind == PAIRING_UNFINISHED) {
        return "*";
    }
    return pairing->kind == PAIRING_FORFEIT ? FORFEITS[white][black] : RESULTS[white][black];
}

uint32_t round_number(Slice round) {
    uint64_t number = 0;
    round = text_trim(round);
    const size_t digits = slice_read_number(round, &number);
    const bool is_whole = digits > 0 && (digits == round.length || round.data[digits] == '.');
    return is_whole && number < NO_ROUND ? (uint32_t)number : NO_ROUND;
}

/* "BYE", "(bye)", "-spielfrei-", "Bye," */
bool name_is_bye(Slice name) {
    static const char *const WORDS[] = {
        "bye",      "half-point bye", "half point bye", "full-point bye", "not paired",
        "freilos",  "spielfrei",      "exempt",         "exempte",        "descansa",
        "riposo",   "vrij",           "pauza",          "wolny los",      "libre",
        "descanso", "isento",         "folga",          "oneven"};
    static const char ORNAMENTS[] = " ()[]<>-*.,";
    name = text_trim(name);
    while (name.length && is_one_of(name.data[0], ORNAMENTS)) {
        name = slice_from(name, 1);
    }
    while (name.length && is_one_of(name.data[name.length - 1], ORNAMENTS)) {
        name.length--;
    }
    return slice_choice(name, WORDS, COUNT_OF(WORDS)) >= 0;
}
