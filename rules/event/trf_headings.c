/* Reads the lines of a TRF that speak of the whole event. Every line is either read, or known to
 * have no bearing on the players' standings, or draws a warning. */
#include "rules/event/tiebreaks.h"
#include "rules/event/trf_reader.h"

void trf_warn(const TrfReader *reader, uint64_t column, Code code, Phrase message) {
    enum { MOST_ALIKE = 20 };
    ResultList *const list = reader->list;
    size_t alike = 0;
    for (size_t i = 0; i < list->doubts.count; i++) {
        alike += list->doubts.items[i].code == code;
    }
    if (alike + 1 == MOST_ALIKE) {
        phrase_append(&message, " (any more like this are not listed)");
    }
    if (alike < MOST_ALIKE) {
        const ListDoubt doubt = {code, {{reader->line, column}, message}};
        list->failed |= !ARRAY_PUSH(list->doubts, doubt);
    }
}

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

static bool leaves_standings_alone(Slice line) {
    static const char *const PASSED_OVER[] = {
        /* For rating, and for people to read. DDD heads the columns. */
        "032", "072", "082", "102", "112", "122", "172", "182", "222", "DDD",
        /* For pairing the rounds to come. */
        "142", "152", "250", "260", "XXA", "XXC", "XXP", "XXR", "XXZ",
        /* For teams, which are not ranked here. */
        "013", "300", "320", "330", "352", "362", "801", "802",
        /* These are read once the players are known. */
        "240", "299"};
    return slice_choice(trf_code(line), PASSED_OVER, COUNT_OF(PASSED_OVER)) >= 0 ||
           slice_starts_with(line, "#") || is_ruler(line) || is_national_rating(line);
}

static bool read_scoring(const TrfReader *reader, ScoringCodes codes, Slice text) {
    const Phrase wrong = scoring_read(&reader->list->scoring, codes, text);
    return !wrong.text[0] || trf_refuse(reader, 1, wrong);
}

/* Line 212 is the whole order of ranking, so it overrides a line 202. */
static void read_tiebreaks(TrfReader *reader, Slice line) {
    const bool is_212 = slice_starts_with(line, "212");
    if (trf_value(line).length && (is_212 || !reader->has_line_212)) {
        reader->list->tiebreaks = trf_value(line);
        reader->list->tiebreaks_at = (Location){reader->line, TRF_CODE_WIDTH + 2};
        reader->has_line_212 = is_212;
    }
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
static void read_type(ResultList *list, Slice line) {
    const System named = trf_system_named(trf_value(line));
    const bool is_first = list->system == SYSTEM_UNSTATED;
    if (named != SYSTEM_UNSTATED && (is_first || slice_starts_with(line, "092"))) {
        list->system = named;
    }
}

/* False if the line has another code. */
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
    } else if (slice_is(code, "092") || slice_is(code, "192")) {
        read_type(list, line);
    } else if (slice_is(code, "132")) {
        list->round_days = line;
    } else if (slice_is(code, "202") || slice_is(code, "212")) {
        read_tiebreaks(reader, line);
    } else if (slice_is(code, "310")) {
        reader->has_teams = true;
    } else if (slice_is(code, "###")) {
        read_comment(list, line);
    } else {
        return false;
    }
    return true;
}

bool trf_read_heading(TrfReader *reader, Slice line) {
    static const char *const OF_BBP[] = {"BBW", "BBD", "BBL", "BBF", "BBZ", "BBU"};
    const Slice code = trf_code(line);
    if (slice_is(code, "162")) {
        return read_scoring(reader, CODES_OF_FIDE, trf_value(line));
    }
    if (slice_is(code, "XXS")) {
        return read_scoring(reader, CODES_OF_JAVAFO, trf_value(line));
    }
    if (slice_choice(code, OF_BBP, COUNT_OF(OF_BBP)) >= 0) {
        return read_scoring(reader, CODES_OF_BBP, line);
    }
    const bool is_empty = !text_trim(line).length || slice_is(line, TRF_END_OF_FILE);
    if (!is_empty && !read_plain_heading(reader, line) && !leaves_standings_alone(line)) {
        trf_warn(reader, 1, CODE_NOT_APPLIED,
                 phrase("'%s' is no line of a TRF that alicepgn knows; the standings do not "
                        "follow it",
                        phrase_quote(line).text));
    }
    return true;
}
