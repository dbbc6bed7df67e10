/* Reads the lines of a TRF that speak of the whole event, and has the table of all kinds of line.
 * Once the file is read, each line that may bear on the standings is held against the outcome. So
 * one that took no effect draws a warning, whatever the cause. */
#include "rules/event/tiebreaks.h"
#include "rules/event/trf_reader.h"

#include <inttypes.h>

/* A national rating: "NOR    1      Example, Ada" */
static bool is_national_rating(Slice line) {
    uint64_t number = 0;
    Slice rest = trf_value(line);
    const size_t name_start = TRF_NAME.first - 1;
    return line.length > name_start && is_upper(line.data[0]) && is_upper(line.data[1]) &&
           is_upper(line.data[2]) && !slice_starts_with(line, "XX") &&
           slice_is_number(text_next_word(&rest), &number) &&
           rest.data == line.data + TRF_NUMBER.first + TRF_NUMBER.width - 1;
}

/* Some programs number the columns in a line of digits, which has no code. */
static bool is_ruler(Slice line) {
    Slice rest = line;
    bool has_only_digits = text_next_word(&rest).length != TRF_CODE_WIDTH;
    for (size_t i = 0; i < line.length; i++) {
        has_only_digits &= is_one_of(line.data[i], "0123456789 \t");
    }
    return has_only_digits;
}

static bool says_nothing(Slice line) {
    return !text_trim(line).length || slice_is(line, TRF_END_OF_FILE) ||
           slice_starts_with(line, "#") || is_ruler(line) || is_national_rating(line);
}

static ScoringCodes scoring_codes(Slice line) {
    if (slice_starts_with(line, "BB")) {
        return CODES_OF_BBP;
    }
    return slice_starts_with(line, "XXS") ? CODES_OF_JAVAFO : CODES_OF_FIDE;
}

/* In bbpPairings' lines, the code names the kind of result. */
static Slice scoring_part(Slice line) {
    return scoring_codes(line) == CODES_OF_BBP ? line : trf_value(line);
}

static bool read_scoring(TrfReader *reader, Slice line) {
    const Phrase wrong =
        scoring_read(&reader->list->scoring, scoring_codes(line), scoring_part(line));
    return !wrong.text[0] || trf_refuse(reader, 1, wrong);
}

static Phrase unfollowed_scoring(const TrfReader *reader, Slice line) {
    const Slice lost =
        scoring_overridden(&reader->list->scoring, scoring_codes(line), scoring_part(line));
    return lost.length ? phrase("'%s' is overridden by other points for that result",
                                phrase_quote(lost).text)
                       : FOLLOWED;
}

/* Line 212 is the whole order of ranking, so it overrides a line 202. */
static bool read_tiebreaks(TrfReader *reader, Slice line) {
    const bool is_212 = slice_starts_with(line, "212");
    if (trf_value(line).length && (is_212 || !reader->has_line_212)) {
        reader->list->tiebreaks = trf_value(line);
        reader->list->tiebreaks_at = (Location){reader->line, TRF_CODE_WIDTH + 2};
        reader->has_line_212 = is_212;
        tiebreaks_read(&reader->tiebreaks, trf_value(line));
    }
    return true;
}

static Phrase unfollowed_tiebreaks(const TrfReader *reader, Slice line) {
    TiebreakList own;
    tiebreaks_read(&own, trf_value(line));
    if (!trf_value(line).length || tiebreaks_equal(&own, &reader->tiebreaks)) {
        return FOLLOWED;
    }
    return phrase("these tie-breaks are overridden by those of line %" PRIu64,
                  reader->list->tiebreaks_at.line);
}

/* The two comments in which our own writer says what no code can. */
static void read_comment(ResultList *list, Slice line) {
    uint64_t rounds = 0;
    if (slice_starts_with(line, TRF_ROUNDS_COMMENT)) {
        const Slice number = text_trim(slice_from(line, strlen(TRF_ROUNDS_COMMENT)));
        if (slice_is_number(number, &rounds) && rounds <= TRF_MOST_ROUNDS &&
            rounds > list->rounds_played) {
            list->rounds_played = (uint32_t)rounds;
        }
    } else if (slice_starts_with(line, TRF_RULES_COMMENT)) {
        const Slice year = text_trim(slice_from(line, strlen(TRF_RULES_COMMENT)));
        const int rules = slice_choice(year, TIEBREAK_RULES_NAMES, TIEBREAK_RULES_COUNT);
        list->rules = rules < 0 ? list->rules : (TiebreakRules)rules;
    }
}

/* Line 192 has the type in code, and counts where line 092 does not name one. */
static bool read_type(TrfReader *reader, Slice line) {
    const System named = trf_system_named(trf_value(line));
    if (named != SYSTEM_UNSTATED && named != SEVERAL_SYSTEMS &&
        (reader->list->system == SYSTEM_UNSTATED || slice_starts_with(line, "092"))) {
        reader->list->system = named;
        reader->system_on = reader->line;
    }
    return true;
}

static Phrase unfollowed_type(const TrfReader *reader, Slice line) {
    const System named = trf_system_named(trf_value(line));
    if (named == SEVERAL_SYSTEMS) {
        return phrase("'%s' names more than one system", phrase_quote(trf_value(line)).text);
    }
    if (named == SYSTEM_UNSTATED || named == reader->list->system) {
        return FOLLOWED;
    }
    return phrase("this system is overridden by that of line %" PRIu64, reader->system_on);
}

static bool read_plain_heading(TrfReader *reader, Slice line) {
    ResultList *const list = reader->list;
    const Slice code = trf_code(line);
    if (slice_is(code, "012")) {
        list->event = trf_value(line);
    } else if (slice_is(code, "022")) {
        list->city = trf_value(line);
    } else if (slice_is(code, "042")) {
        list->first_day = trf_value(line);
    } else if (slice_is(code, "052")) {
        list->last_day = trf_value(line);
    } else if (slice_is(code, "062")) {
        slice_read_number(trf_value(line), &reader->announced);
        reader->announced_on = reader->line;
    } else if (slice_is(code, "132")) {
        list->round_days = line;
    } else if (slice_is(code, "310")) {
        reader->has_teams = true;
    } else {
        read_comment(list, line);
    }
    return true;
}

static Phrase unfollowed_other(const TrfReader *reader, Slice line) {
    (void)reader;
    return says_nothing(line)
               ? FOLLOWED
               : phrase("'%s' is no line of a TRF that alicepgn knows", phrase_quote(line).text);
}

typedef struct {
    const char *codes;                           /* with a space between two */
    bool (*read)(TrfReader *reader, Slice line); /* in the first pass; or NULL */
    /* Why the standings do not follow the line, or FOLLOWED. NULL if there is nothing to ask. */
    Phrase (*unfollowed)(const TrfReader *reader, Slice line);
} LineKind;

static const LineKind LINE_KINDS[] = {
    {.codes = "001"},
    {"012 022 042 052 062 132 310 ###", read_plain_heading, NULL},
    {"092 192", read_type, unfollowed_type},
    {"162 XXS BBW BBD BBL BBF BBZ BBU", read_scoring, unfollowed_scoring},
    {"202 212", read_tiebreaks, unfollowed_tiebreaks},
    /* These are read once the players are known. */
    {"240", NULL, trf_unfollowed_byes},
    {"299", NULL, trf_unfollowed_awards},
    /* For rating, and for people to read. DDD heads the columns. */
    {.codes = "032 072 082 102 112 122 172 182 222 DDD"},
    /* For pairing the rounds to come. */
    {.codes = "142 152 250 260 XXA XXC XXP XXR XXZ"},
    /* For teams, which are not ranked here. */
    {.codes = "013 300 320 330 352 362 801 802"},
};

static LineKind line_kind(Slice line) {
    for (size_t i = 0; i < COUNT_OF(LINE_KINDS); i++) {
        for (Slice codes = slice_of(LINE_KINDS[i].codes); codes.length;) {
            if (slice_equal(text_next_item(&codes, ' '), trf_code(line))) {
                return LINE_KINDS[i];
            }
        }
    }
    return (LineKind){.unfollowed = unfollowed_other};
}

bool trf_read_heading(TrfReader *reader, Slice line) {
    const LineKind kind = line_kind(line);
    return !kind.read || kind.read(reader, line);
}

bool trf_check_line(TrfReader *reader, Slice line) {
    const LineKind kind = line_kind(line);
    const Phrase why = kind.unfollowed ? kind.unfollowed(reader, line) : FOLLOWED;
    if (why.text[0]) {
        trf_warn(reader, 1, CODE_NOT_APPLIED,
                 phrase("%s; the standings do not follow it", why.text));
    }
    return !reader->list->failed;
}
