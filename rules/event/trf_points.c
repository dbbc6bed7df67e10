/* Reads the lines that give byes and points to players apart from their own lines, and checks the
 * sums. Both kinds change the entries of the players' lines before those are joined into pairings.
 *
 * 240 H 003   26   47                a half-point bye in round 3 for numbers 26 and 47
 * 299 +         2.5                  every win by forfeit is worth 2.5
 * 299 D         0.0  002   26        number 26 gets nothing for the draw in round 2
 * 299          -1.0        26        number 26 has a penalty of a point
 */
#include "rules/event/trf_reader.h"

#include <inttypes.h>

#define KIND_FIELD ((TrfField){4, 3})
#define TEAM_POINTS_FIELD ((TrfField){7, 6})
#define POINTS_FIELD ((TrfField){13, 6})
#define ROUND_FIELD ((TrfField){19, 5})

enum { AWARD_PLAYERS_COLUMN = 24, MOST_ENTRIES_VISITED = TRF_MOST_PLAYERS * TRF_MOST_ROUNDS };

/* What one line 240 or 299 gives. */
typedef struct {
    char letter; /* a space for a penalty or bonus */
    int64_t points;
    uint32_t round; /* 0 for all */
    Slice players;  /* their starting numbers */
} Award;

static Color side_of(RoundEntry entry) {
    return entry.colour == 'b' ? BLACK : WHITE;
}

static ResultKind kind_of(RoundEntry entry) {
    return trf_result_kind(entry.letter, side_of(entry), entry.opponent != 0);
}

int64_t trf_entry_points(const TrfReader *reader, RoundEntry entry) {
    return entry.is_awarded ? entry.points : scoring_worth(&reader->list->scoring, kind_of(entry));
}

/* A short line can name many rounds of many players, so the work has a limit. */
static bool count_visit(TrfReader *reader) {
    return ++reader->entries_visited <= MOST_ENTRIES_VISITED ||
           trf_refuse(reader, 1,
                      phrase("the lines 240 and 299 may cover %d results", MOST_ENTRIES_VISITED));
}

/* The player's line grows if it ends before that round. */
static bool set_entry(TrfReader *reader, uint32_t player, uint32_t round, RoundEntry entry) {
    PlayerLine *const line = &reader->lines.items[player];
    while (line->entries.count < round) {
        reader->list->failed |= !ARRAY_PUSH(line->entries, BLANK_ENTRY);
        if (reader->list->failed || !count_visit(reader)) {
            return false;
        }
    }
    line->entries.items[round - 1] = entry;
    return true;
}

/* Takes the next starting number off the text. The player is NOBODY for a 0, which fills a gap. */
static bool take_player(const TrfReader *reader, Slice line, Slice *rest, uint32_t *player) {
    const Slice word = text_next_word(rest);
    uint64_t number = 0;
    if (!slice_is_number(word, &number) || number > TRF_MOST_PLAYERS ||
        (number && !reader->by_number[number])) {
        return trf_refuse(reader, (uint64_t)(word.data - line.data) + 1,
                          phrase("'%s' is no player's starting number", phrase_quote(word).text));
    }
    *player = number ? reader->by_number[number] - 1U : NOBODY;
    *rest = text_trim(*rest);
    return true;
}

static Phrase quote_name(const TrfReader *reader, uint32_t player) {
    return phrase_quote(listed_name(reader->list, player));
}

static bool is_blank(RoundEntry entry) {
    return !entry.opponent && entry.letter == ' ';
}

static bool read_bye(Slice line, Award *bye) {
    Slice rest = trf_value(line);
    uint64_t round = 0;
    const Slice kind = text_next_word(&rest);
    if (kind.length != 1 || !slice_is_number(text_next_word(&rest), &round) || !round ||
        round > TRF_MOST_ROUNDS) {
        return false;
    }
    *bye = (Award){to_upper(kind.data[0]), .round = (uint32_t)round, .players = text_trim(rest)};
    return is_one_of(bye->letter, "FHZ");
}

bool trf_read_byes(TrfReader *reader, Slice line) {
    Award bye = {0};
    if (!slice_starts_with(line, "240") || !trf_value(line).length || reader->has_teams) {
        return true; /* a team's bye shows on its players' own lines */
    }
    if (!read_bye(line, &bye)) {
        return trf_refuse(reader, TRF_CODE_WIDTH + 2,
                          phrase("a line 240 needs F, H or Z, a round, and then the players"));
    }
    const RoundEntry entry = {.colour = '-', .letter = bye.letter};
    while (bye.players.length) {
        uint32_t player = NOBODY;
        if (!take_player(reader, line, &bye.players, &player) ||
            (player != NOBODY && is_blank(trf_entry(reader, player, bye.round)) &&
             !set_entry(reader, player, bye.round, entry))) {
            return false;
        }
    }
    return true;
}

/* Another letter will do, if it is as good for the points and for the tie-breaks. */
static bool has_bye(const TrfReader *reader, uint32_t player, Award bye) {
    const Scoring *const scoring = &reader->list->scoring;
    const RoundEntry own = trf_entry(reader, player, bye.round);
    const TrfLetter *const given = trf_letter(bye.letter);
    return !own.opponent && trf_letter(own.letter)->score == given->score &&
           scoring_worth(scoring, kind_of(own)) == scoring_worth(scoring, given->result);
}

Phrase trf_unfollowed_byes(const TrfReader *reader, Slice line) {
    Award bye = {0};
    uint32_t player = NOBODY;
    if (reader->has_teams || !read_bye(line, &bye)) {
        return FOLLOWED;
    }
    while (bye.players.length && take_player(reader, line, &bye.players, &player)) {
        if (player != NOBODY && !has_bye(reader, player, bye)) {
            return phrase("this gives a bye '%c' to %s, who has another result in round %" PRIu32,
                          bye.letter, quote_name(reader, player).text, bye.round);
        }
    }
    return FOLLOWED;
}

static bool adjust(TrfReader *reader, uint32_t player, int64_t points) {
    int64_t *const sum = &reader->list->players.items[player].adjustment;
    *sum += points;
    if (*sum < -MOST_POINTS_AT_ONCE || *sum > MOST_POINTS_AT_ONCE) {
        return trf_refuse(reader, POINTS_FIELD.first + 1,
                          phrase("a player's penalties and bonuses must stay below 100 points"));
    }
    return count_visit(reader);
}

static uint32_t first_round(Award award) {
    return award.round ? award.round : 1;
}

/* A player's line may go beyond the rounds played, with byes entered in advance. */
static uint32_t last_round(const TrfReader *reader, uint32_t player, Award award) {
    const uint32_t entered = (uint32_t)reader->lines.items[player].entries.count;
    const uint32_t played = reader->list->rounds_played;
    if (award.round) {
        return award.round;
    }
    return entered > played ? entered : played;
}

static bool is_about(const TrfReader *reader, Award award, RoundEntry entry, uint32_t round) {
    return kind_of(entry) == trf_result_kind(award.letter, side_of(entry), false) &&
           (round <= reader->list->rounds_played || !is_blank(entry));
}

static bool award_player(TrfReader *reader, uint32_t player, Award award) {
    if (award.letter == ' ') {
        return adjust(reader, player, award.points);
    }
    for (uint32_t round = first_round(award); round <= last_round(reader, player, award); round++) {
        RoundEntry entry = trf_entry(reader, player, round);
        entry.is_awarded = true;
        entry.points = (int16_t)award.points;
        if ((is_about(reader, award, entry, round) && !set_entry(reader, player, round, entry)) ||
            !count_visit(reader)) {
            return false;
        }
    }
    return count_visit(reader);
}

static bool has_award(const TrfReader *reader, uint32_t player, Award award) {
    for (uint32_t round = first_round(award); round <= last_round(reader, player, award); round++) {
        const RoundEntry entry = trf_entry(reader, player, round);
        if (is_about(reader, award, entry, round) &&
            trf_entry_points(reader, entry) == award.points) {
            return true;
        }
    }
    return false;
}

static bool award_everybody(TrfReader *reader, Award award) {
    if (award.letter != ' ' && !award.round) {
        for (Color side = WHITE; side <= BLACK; side++) {
            scoring_set(&reader->list->scoring, trf_result_kind(award.letter, side, false),
                        award.points);
        }
        return true;
    }
    for (uint32_t player = 0; player < reader->lines.count; player++) {
        if (!award_player(reader, player, award)) {
            return false;
        }
    }
    return true;
}

/* Without a round it is part of the point system, which may provide for what never happened. */
static bool anybody_has_award(const TrfReader *reader, Award award) {
    if (!award.round) {
        const ResultKind kind = trf_result_kind(award.letter, WHITE, false);
        return scoring_worth(&reader->list->scoring, kind) == award.points;
    }
    for (uint32_t player = 0; player < reader->lines.count; player++) {
        if (has_award(reader, player, award)) {
            return true;
        }
    }
    return false;
}

/* The fields here take in the spaces around them, so that a number that overflows its columns is
 * not read in part. */
static Slice field_of(Slice line, TrfField field) {
    Slice rest = slice_from(line, field.first - 1 < line.length ? field.first - 1 : line.length);
    rest.length = rest.length < field.width ? rest.length : field.width;
    return text_trim(rest);
}

static bool has_gap_at(Slice line, size_t column) {
    return line.length < column || line.data[column - 1] == ' ';
}

static bool read_award(Slice line, Award *award) {
    const Slice kind = field_of(line, KIND_FIELD);
    const Slice team_points = field_of(line, TEAM_POINTS_FIELD);
    const Slice round = field_of(line, ROUND_FIELD);
    int64_t unused = 0;
    uint64_t number = 0;
    const bool has_round = !round.length || slice_is_number(round, &number);
    award->letter = (char)(kind.length ? to_upper(kind.data[0]) : ' ');
    award->round = (uint32_t)number;
    award->players = field_of(line, (TrfField){AWARD_PLAYERS_COLUMN, SIZE_MAX});
    return kind.length <= 1 && trf_letter(award->letter) && has_round &&
           has_gap_at(line, POINTS_FIELD.first - 1) && has_gap_at(line, ROUND_FIELD.first) &&
           has_gap_at(line, AWARD_PLAYERS_COLUMN - 1) &&
           (!team_points.length || points_read(team_points, &unused)) &&
           points_read(field_of(line, POINTS_FIELD), &award->points);
}

bool trf_read_awards(TrfReader *reader, Slice line) {
    Award award = {0};
    bool names_somebody = false;
    if (!slice_starts_with(line, "299") || !trf_value(line).length || reader->has_teams) {
        return true;
    }
    if (!read_award(line, &award)) {
        return trf_refuse(reader, POINTS_FIELD.first + 1,
                          phrase("a line 299 needs a result or a space in column 5, points in "
                                 "14-17, and any round in 20-22"));
    }
    while (award.players.length) {
        uint32_t player = NOBODY;
        if (!take_player(reader, line, &award.players, &player) ||
            (player != NOBODY && !award_player(reader, player, award))) {
            return false;
        }
        names_somebody |= player != NOBODY;
    }
    return names_somebody || award_everybody(reader, award);
}

static Phrase describe_lack(Award award, Phrase who) {
    const Phrase when = award.round ? phrase(" in round %" PRIu32, award.round) : (Phrase){""};
    return phrase("this gives points for a result '%c'%s, but %s such result, or another line "
                  "overrides them",
                  award.letter, when.text, who.text);
}

Phrase trf_unfollowed_awards(const TrfReader *reader, Slice line) {
    Award award = {0};
    uint32_t player = NOBODY;
    bool names_somebody = false;
    if (reader->has_teams && trf_value(line).length) {
        return phrase("this line is taken to give points to teams");
    }
    if (!read_award(line, &award) || award.letter == ' ') {
        return FOLLOWED; /* penalties and bonuses add up, so none is lost */
    }
    while (award.players.length && take_player(reader, line, &award.players, &player)) {
        if (player != NOBODY && !has_award(reader, player, award)) {
            return describe_lack(award, phrase("%s has no", quote_name(reader, player).text));
        }
        names_somebody |= player != NOBODY;
    }
    return names_somebody || anybody_has_award(reader, award)
               ? FOLLOWED
               : describe_lack(award, phrase("nobody has any"));
}

bool trf_read_total(Slice field, int64_t *points) {
    uint64_t whole = 0;
    if (!slice_is_number(text_trim(field), &whole)) {
        return points_read(field, points);
    }
    *points = (int64_t)(whole * FULL_POINT);
    return true;
}

/* Programs differ on whether the column includes penalties, and byes entered in advance. */
void trf_check_points(TrfReader *reader, uint32_t player) {
    const PlayerLine *const line = &reader->lines.items[player];
    const int64_t adjustment = reader->list->players.items[player].adjustment;
    int64_t stated = 0;
    if (!trf_read_total(line->points, &stated)) {
        return;
    }
    int64_t sum = 0;
    int64_t next = 0;
    int64_t later = 0;
    for (uint32_t round = 1; round <= line->entries.count; round++) {
        const int64_t points = trf_entry_points(reader, trf_entry(reader, player, round));
        if (round <= reader->list->rounds_played) {
            sum += points;
        } else if (round == reader->list->rounds_played + 1) {
            next += points;
        } else {
            later += points;
        }
    }
    if (line->entries.count < reader->list->rounds_played) {
        sum += trf_entry_points(reader, BLANK_ENTRY) *
               (int64_t)(reader->list->rounds_played - line->entries.count);
    }
    const int64_t sums[] = {sum, sum + next, sum + next + later};
    for (size_t i = 0; i < COUNT_OF(sums); i++) {
        if (stated == sums[i] || stated == sums[i] + adjustment) {
            return;
        }
    }
    trf_warn(reader, TRF_POINTS.first, CODE_WRONG_POINTS,
             phrase("the points of %s are given as %s, but the results add up to %s; the "
                    "standings follow the results",
                    quote_name(reader, player).text, phrase_quote(line->points).text,
                    points_text(sum + adjustment).text));
}
