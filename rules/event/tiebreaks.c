/* The tie-breaks, each a function of one player's rated rounds. What a bye or a forfeit is worth is
 * settled before, in rated_rounds.c, so none of them knows the system or the edition. */
#include "rules/event/tiebreaks.h"

const char *const TIEBREAK_RULES_NAMES[TIEBREAK_RULES_COUNT] = {"2026", "2024"};

static uint64_t value_of(const RatedRound *round) {
    return round->value;
}

static uint64_t product_of(const RatedRound *round) {
    return round->value * round->score / FULL_POINT;
}

typedef uint64_t Measure(const RatedRound *round);

static uint64_t sum(const RatedRounds *rounds, Measure *measure) {
    uint64_t total = 0;
    for (size_t i = 0; i < rounds->count; i++) {
        total += measure(&rounds->items[i]) * rounds->items[i].times;
    }
    return total;
}

/* The round that measures least, and of several the one with the least product; or NULL. */
static const RatedRound *least(const RatedRounds *rounds, Measure *measure, bool only_voluntary) {
    const RatedRound *best = NULL;
    for (size_t i = 0; i < rounds->count; i++) {
        const RatedRound *const round = &rounds->items[i];
        if (!round->has_value || (only_voluntary && !round->voluntarily_unplayed)) {
            continue;
        }
        if (!best || measure(round) < measure(best) ||
            (measure(round) == measure(best) && product_of(round) < product_of(best))) {
            best = round;
        }
    }
    return best;
}

uint64_t tiebreak_buchholz(const RatedRounds *rounds) {
    return sum(rounds, value_of);
}

uint64_t tiebreak_sonneborn_berger(const RatedRounds *rounds) {
    return sum(rounds, product_of);
}

static uint64_t buchholz_cut_1(const RatedRounds *rounds) {
    const RatedRound *const voluntary = least(rounds, value_of, true);
    const RatedRound *const cut = voluntary ? voluntary : least(rounds, value_of, false);
    return tiebreak_buchholz(rounds) - (cut ? cut->value : 0);
}

static uint64_t sonneborn_berger_cut_1(const RatedRounds *rounds) {
    const RatedRound *const weakest = least(rounds, value_of, false);
    const RatedRound *const voluntary = least(rounds, product_of, true);
    uint64_t cut = weakest ? product_of(weakest) : 0;
    if (voluntary && product_of(voluntary) > cut) {
        cut = product_of(voluntary);
    }
    return tiebreak_sonneborn_berger(rounds) - cut;
}

static uint64_t point_if_won(const RatedRound *round) {
    return round->score == FULL_POINT ? FULL_POINT : 0;
}

static uint64_t point_if_won_at_the_board(const RatedRound *round) {
    return round->played ? point_if_won(round) : 0;
}

static uint64_t point_if_won_with_black(const RatedRound *round) {
    return round->as_black ? point_if_won_at_the_board(round) : 0;
}

static uint64_t wins(const RatedRounds *rounds) {
    return sum(rounds, point_if_won);
}

static uint64_t games_won(const RatedRounds *rounds) {
    return sum(rounds, point_if_won_at_the_board);
}

static uint64_t games_won_with_black(const RatedRounds *rounds) {
    return sum(rounds, point_if_won_with_black);
}

const Tiebreak TIEBREAKS[] = {
    {"bh", "BH", "Buchholz", tiebreak_buchholz, true},
    {"bh-c1", "BH-C1", "Buchholz cut 1", buchholz_cut_1, true},
    {"sb", "SB", "Sonneborn-Berger", tiebreak_sonneborn_berger, false},
    {"sb-c1", "SB-C1", "Sonneborn-Berger cut 1", sonneborn_berger_cut_1, false},
    {"de", "DE", "direct encounter", NULL, false},
    {"win", "WIN", "wins, with byes and forfeits", wins, false},
    {"won", "WON", "wins over the board", games_won, false},
    {"bwg", "BWG", "wins over the board with Black", games_won_with_black, false},
    {NULL, NULL, NULL, NULL, false},
};

_Static_assert(COUNT_OF(TIEBREAKS) - 1 <= MOST_TIEBREAKS, "a list may name every tie-break");

static Phrase unknown_name(Slice name) {
    const size_t count = COUNT_OF(TIEBREAKS) - 1;
    Phrase wrong = phrase("'%s' is no tie-break; use ", phrase_quote(name).text);
    for (size_t i = 0; i < count; i++) {
        phrase_append(&wrong, "%s%s", phrase_joint(i, count, " or "), TIEBREAKS[i].name);
    }
    return wrong;
}

Phrase tiebreaks_read(TiebreakList *list, Slice names) {
    list->count = 0;
    do {
        const Slice name = text_trim(text_next_item(&names, ','));
        const Tiebreak *row = TIEBREAKS;
        while (row->name && !slice_is_nocase(name, row->name)) {
            row++;
        }
        if (!row->name) {
            return unknown_name(name);
        }
        for (size_t i = 0; i < list->count; i++) {
            if (list->items[i] == row) {
                return phrase("the tie-break '%s' is named twice", row->name);
            }
        }
        list->items[list->count++] = row;
    } while (names.length);
    return (Phrase){""};
}
