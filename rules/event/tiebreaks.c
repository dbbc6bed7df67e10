/* The tie-breaks, each a function of one player's rated rounds. Most are the sum of one measure of
 * each round, after some rounds are cut. What a bye or a forfeit is worth is settled before, in
 * rated_rounds.c, so none of them knows the system or the edition. */
#include "rules/event/tiebreaks.h"

const char *const TIEBREAK_RULES_NAMES[TIEBREAK_RULES_COUNT] = {"2026", "2024"};

static int64_t value_of(const RatedRound *round) {
    return round->value;
}

static int64_t product_of(const RatedRound *round) {
    return round->value * round->score / FULL_POINT;
}

static int64_t koya_score(const RatedRound *round) {
    return round->against_upper_half ? round->score : 0;
}

static int64_t if_won(const RatedRound *round) {
    return round->worth_a_win ? FULL_POINT : 0;
}

static int64_t if_won_at_the_board(const RatedRound *round) {
    return round->played ? if_won(round) : 0;
}

static int64_t if_won_with_black(const RatedRound *round) {
    return round->as_black ? if_won_at_the_board(round) : 0;
}

static int64_t if_played_with_black(const RatedRound *round) {
    return round->played && round->as_black ? FULL_POINT : 0;
}

static int64_t if_elected(const RatedRound *round) {
    return round->elected ? FULL_POINT : 0;
}

static int64_t sum(const RatedRounds *rounds, RoundMeasure *measure) {
    int64_t total = 0;
    for (size_t i = 0; i < rounds->count; i++) {
        total += measure(&rounds->items[i]) * rounds->items[i].times;
    }
    return total;
}

int64_t tiebreak_buchholz(const RatedRounds *rounds) {
    return sum(rounds, value_of);
}

int64_t tiebreak_sonneborn_berger(const RatedRounds *rounds) {
    return sum(rounds, product_of);
}

static int64_t value_negated(const RatedRound *round) {
    return -round->value;
}

/* The round that measures least, and of several the one with the least product; or NULL. */
static RatedRound *least(RatedRounds *rounds, RoundMeasure *measure, bool only_voluntary) {
    RatedRound *best = NULL;
    for (size_t i = 0; i < rounds->count; i++) {
        RatedRound *const round = &rounds->items[i];
        if (!round->has_value || !round->times ||
            (only_voluntary && !round->voluntarily_unplayed)) {
            continue;
        }
        if (!best || measure(round) < measure(best) ||
            (measure(round) == measure(best) && product_of(round) < product_of(best))) {
            best = round;
        }
    }
    return best;
}

/* Article 16.5: the least voluntarily unplayed round goes first, unless the round with the lowest
 * value adds more. */
static RatedRound *next_to_cut(RatedRounds *rounds, RoundMeasure *measure) {
    RatedRound *const weakest = least(rounds, value_of, false);
    RatedRound *const voluntary = least(rounds, measure, true);
    return voluntary && measure(voluntary) >= measure(weakest) ? voluntary : weakest;
}

static int64_t sum_after_cuts(RatedRounds *rounds, const Tiebreak *tiebreak) {
    for (int cut = 0; cut < tiebreak->cuts_low + tiebreak->cuts_high; cut++) {
        RatedRound *const round = cut < tiebreak->cuts_low ? next_to_cut(rounds, tiebreak->measure)
                                                           : least(rounds, value_negated, false);
        if (round) {
            round->times--;
        }
    }
    return sum(rounds, tiebreak->measure);
}

static int64_t progressive_scores(RatedRounds *rounds, const Tiebreak *tiebreak) {
    int64_t total = 0;
    (void)tiebreak;
    for (size_t i = 0; i < rounds->count; i++) {
        total += rounds->items[i].score * rounds->items[i].rounds_held;
    }
    return total;
}

/* It is rounded to a whole number, and a half goes up. One game at most is cut. */
static int64_t average_rating(RatedRounds *rounds, const Tiebreak *tiebreak) {
    int64_t total = 0;
    int64_t games = 0;
    int64_t lowest = INT64_MAX;
    for (size_t i = 0; i < rounds->count; i++) {
        const RatedRound *const round = &rounds->items[i];
        if (round->played) {
            total += round->rating;
            games++;
            lowest = round->rating < lowest ? round->rating : lowest;
        }
    }
    if (games && tiebreak->cuts_low) {
        total -= lowest;
        games--;
    }
    return games ? (2 * total + games) / (2 * games) * FULL_POINT : 0;
}

#define SUM_OF(what) .value = sum_after_cuts, .measure = (what)
#define BUCHHOLZ SUM_OF(value_of), .only_for_swiss = true
#define AVERAGE_RATING .value = average_rating, .needs_ratings = true

const Tiebreak TIEBREAKS[] = {
    {"bh", "BH", "BH", "Buchholz", BUCHHOLZ,
     .definition = "The sum of the rounds' values. FIDE does not allow it in a round robin."},
    {"bh-c1", "BH/C1", "BH-C1", "Buchholz cut 1", BUCHHOLZ, .cuts_low = 1,
     .definition = "bh without the lowest value. A voluntarily unplayed round is cut first."},
    {"bh-c2", "BH/C2", "BH-C2", "Buchholz cut 2", BUCHHOLZ, .cuts_low = 2,
     .definition = "bh-c1, cut twice."},
    {"bh-m1", "BH/M1", "BH-M1", "Buchholz median 1", BUCHHOLZ, .cuts_low = 1, .cuts_high = 1,
     .definition = "bh-c1 without the highest value."},
    {"bh-m2", "BH/M2", "BH-M2", "Buchholz median 2", BUCHHOLZ, .cuts_low = 2, .cuts_high = 2,
     .definition = "bh-c2 without the two highest values."},
    {"sb", "SB", "SB", "Sonneborn-Berger", SUM_OF(product_of),
     .definition = "The sum of each round's value times the score in it."},
    {"sb-c1", "SB/C1", "SB-C1", "Sonneborn-Berger cut 1", SUM_OF(product_of), .cuts_low = 1,
     .definition = "sb without the product of the round with the lowest value; or without the "
                   "lowest product of a voluntarily unplayed round, if that is more."},
    {"sb-c2", "SB/C2", "SB-C2", "Sonneborn-Berger cut 2", SUM_OF(product_of), .cuts_low = 2,
     .definition = "sb-c1, cut twice."},
    {"de", "DE", "DE", "direct encounter", .value = NULL,
     .definition = "The scores of those who are level against each other, or 0 where these "
                   "separate nobody. If not all of them met, it places only a player whom the "
                   "missing games could not displace."},
    {"de-2", "DE", "DE-2", "direct encounter, once more", .value = NULL,
     .definition = "What de becomes when it is named again."},
    {"win", "WIN", "WIN", "wins, with byes and forfeits", SUM_OF(if_won)},
    {"won", "WON", "WON", "wins over the board", SUM_OF(if_won_at_the_board)},
    {"bwg", "BWG", "BWG", "wins over the board with Black", SUM_OF(if_won_with_black)},
    {"bpg", "BPG", "BPG", "games played with Black", SUM_OF(if_played_with_black)},
    {"rep", "REP", "REP", "rounds that one elected to play", SUM_OF(if_elected),
     .definition = "The rounds that were not voluntarily unplayed."},
    {"ps", "PS", "PS", "progressive scores", .value = progressive_scores,
     .definition = "The sum of the scores after each round."},
    {"ks", "KS", "KS", "the Koya system", SUM_OF(koya_score),
     .definition = "The points against those who have at least half of the possible points."},
    {"aro", "ARO", "ARO", "the opponents' average rating", AVERAGE_RATING,
     .definition = "Everybody needs a rating, from the TRF or from WhiteElo and BlackElo."},
    {"aro-c1", "ARO/C1", "ARO-C1", "the opponents' average rating cut 1", AVERAGE_RATING,
     .cuts_low = 1, .definition = "aro without the lowest rating."},
    {.name = NULL},
};

_Static_assert(COUNT_OF(TIEBREAKS) - 1 <= MOST_TIEBREAKS, "a list may name every tie-break");

static int64_t plain_sonneborn_berger(const Player *player) {
    return player->sonneborn_berger;
}

static int64_t plain_buchholz(const Player *player) {
    return player->buchholz;
}

const TiebreakList *event_criteria(const Event *event) {
    static const Tiebreak SONNEBORN_BERGER = {
        .heading = "SB", .meaning = "Sonneborn-Berger", .plain_value = plain_sonneborn_berger};
    static const Tiebreak PLAIN_BUCHHOLZ = {.heading = "Buchholz", .plain_value = plain_buchholz};
    static const TiebreakList PLAIN = {{&SONNEBORN_BERGER, &PLAIN_BUCHHOLZ}, .count = 2};
    return event->tiebreaks.is_chosen ? &event->tiebreaks : &PLAIN;
}

static Phrase unknown_name(Slice name) {
    const size_t count = COUNT_OF(TIEBREAKS) - 1;
    Phrase wrong =
        phrase("'%s' is no tie-break that alicepgn has; it has ", phrase_quote(name).text);
    for (size_t i = 0; i < count; i++) {
        phrase_append(&wrong, "%s%s", phrase_joint(i, count, " and "), TIEBREAKS[i].name);
    }
    return wrong;
}

size_t tiebreaks_find(const TiebreakList *list, const Tiebreak *tiebreak) {
    size_t place = 0;
    while (place < list->count && list->items[place] != tiebreak) {
        place++;
    }
    return place;
}

/* Direct encounter has two rows, since it may separate more players after another tie-break. */
static Phrase add_tiebreak(TiebreakList *list, Slice name) {
    const Tiebreak *taken = NULL;
    for (const Tiebreak *row = TIEBREAKS; row->name; row++) {
        if (!slice_is_nocase(name, row->name) && !slice_is_nocase(name, row->code)) {
            continue;
        }
        if (tiebreaks_find(list, row) == list->count) {
            list->items[list->count++] = row;
            return (Phrase){""};
        }
        taken = row;
    }
    if (taken) {
        return phrase("the tie-break '%s' is named twice", taken->name);
    }
    return slice_is_nocase(name, "PTS") ? phrase("points always rank first") : unknown_name(name);
}

Phrase tiebreaks_read(TiebreakList *list, Slice names) {
    Phrase wrong = {""};
    *list = (TiebreakList){.is_chosen = true};
    for (bool is_first = true; !wrong.text[0] && (is_first || names.length); is_first = false) {
        const Slice name = text_trim(text_next_item(&names, ','));
        if (!is_first || !slice_is_nocase(name, "PTS")) {
            wrong = add_tiebreak(list, name);
        }
        if (wrong.text[0]) {
            list->is_cut_short = true;
            list->stopped_before = name;
        }
    }
    return wrong;
}

bool tiebreaks_equal(const TiebreakList *one, const TiebreakList *other) {
    return strcmp(tiebreaks_text(one).text, tiebreaks_text(other).text) == 0 &&
           one->is_cut_short == other->is_cut_short &&
           (!one->is_cut_short || slice_equal_nocase(one->stopped_before, other->stopped_before));
}

Phrase tiebreaks_text(const TiebreakList *list) {
    Phrase text = {"PTS"};
    for (size_t i = 0; i < list->count; i++) {
        phrase_append(&text, ",%s", list->items[i]->code);
    }
    return text;
}
