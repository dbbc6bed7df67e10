/* Tells a result's kind, and reads and writes point systems. A code such as "W" stands for a set of
 * kinds, and a later code overrides an earlier one. */
#include "rules/event/scoring.h"

#include <inttypes.h>

static const int16_t USUAL[RESULT_KIND_COUNT] = {
    [RESULT_WHITE_WIN] = FULL_POINT,   [RESULT_BLACK_WIN] = FULL_POINT,
    [RESULT_WHITE_DRAW] = HALF_POINT,  [RESULT_BLACK_DRAW] = HALF_POINT,
    [RESULT_FORFEIT_WIN] = FULL_POINT, [RESULT_FULL_BYE] = FULL_POINT,
    [RESULT_HALF_BYE] = HALF_POINT,    [RESULT_PAIRING_BYE] = FULL_POINT};

#define KIND(name) (1U << RESULT_##name)
#define WINS (KIND(WHITE_WIN) | KIND(BLACK_WIN) | KIND(FORFEIT_WIN) | KIND(FULL_BYE))
#define DRAWS (KIND(WHITE_DRAW) | KIND(BLACK_DRAW) | KIND(HALF_BYE))
#define LOSSES (KIND(WHITE_LOSS) | KIND(BLACK_LOSS))
#define ABSENCES (KIND(FORFEIT_LOSS) | KIND(ZERO_BYE))

typedef struct {
    const char *name;
    ScoringCodes family;
    unsigned kinds;
} ScoringCode;

/* JaVaFo's are written in this order, so its wide codes stand before its narrow ones. */
static const ScoringCode SCORING_CODES[] = {
    {"W", CODES_OF_JAVAFO, WINS},
    {"D", CODES_OF_JAVAFO, DRAWS},
    {"WW", CODES_OF_JAVAFO, KIND(WHITE_WIN)},
    {"BW", CODES_OF_JAVAFO, KIND(BLACK_WIN)},
    {"WD", CODES_OF_JAVAFO, KIND(WHITE_DRAW)},
    {"BD", CODES_OF_JAVAFO, KIND(BLACK_DRAW)},
    {"WL", CODES_OF_JAVAFO, KIND(WHITE_LOSS)},
    {"BL", CODES_OF_JAVAFO, KIND(BLACK_LOSS)},
    {"FW", CODES_OF_JAVAFO, KIND(FORFEIT_WIN)},
    {"FL", CODES_OF_JAVAFO, KIND(FORFEIT_LOSS)},
    {"FPB", CODES_OF_JAVAFO, KIND(FULL_BYE)},
    {"HPB", CODES_OF_JAVAFO, KIND(HALF_BYE)},
    {"ZPB", CODES_OF_JAVAFO, KIND(ZERO_BYE)},
    {"PAB", CODES_OF_JAVAFO, KIND(PAIRING_BYE)},
    {"L", CODES_OF_JAVAFO, LOSSES},
    {"W", CODES_OF_FIDE, WINS},
    {"D", CODES_OF_FIDE, DRAWS},
    {"L", CODES_OF_FIDE, LOSSES},
    {"A", CODES_OF_FIDE, ABSENCES},
    {"Z", CODES_OF_FIDE, ABSENCES},
    {"P", CODES_OF_FIDE, KIND(PAIRING_BYE)},
    {"X", CODES_OF_FIDE, 0}, /* an unknown result, which no list that we accept has */
    {"BBW", CODES_OF_BBP, WINS},
    {"BBD", CODES_OF_BBP, DRAWS},
    {"BBL", CODES_OF_BBP, LOSSES},
    {"BBF", CODES_OF_BBP, KIND(FORFEIT_LOSS)},
    {"BBZ", CODES_OF_BBP, KIND(ZERO_BYE)},
    {"BBU", CODES_OF_BBP, KIND(PAIRING_BYE)},
};

ResultKind result_kind(const Pairing *pairing, Color side) {
    /* By colour, and then by the half points of the usual score. */
    static const ResultKind PLAYED[2][3] = {
        {RESULT_WHITE_LOSS, RESULT_WHITE_DRAW, RESULT_WHITE_WIN},
        {RESULT_BLACK_LOSS, RESULT_BLACK_DRAW, RESULT_BLACK_WIN}};
    static const ResultKind FORFEITS[] = {RESULT_FORFEIT_LOSS, RESULT_HALF_BYE, RESULT_FORFEIT_WIN};
    static const ResultKind BYES[] = {RESULT_ZERO_BYE, RESULT_HALF_BYE, RESULT_PAIRING_BYE};
    const size_t halves = pairing->scores[side] / HALF_POINT;
    switch (pairing->kind) {
    case PAIRING_PLAYED: return PLAYED[side][halves];
    case PAIRING_FORFEIT: return FORFEITS[halves];
    case PAIRING_BYE: return halves == 2 && pairing->granted ? RESULT_FULL_BYE : BYES[halves];
    default: return RESULT_PENDING;
    }
}

int64_t scoring_worth(const Scoring *scoring, ResultKind kind) {
    return kind == RESULT_PENDING ? 0 : USUAL[kind] + scoring->above_usual[kind];
}

void scoring_set(Scoring *scoring, ResultKind kind, int64_t points) {
    scoring->above_usual[kind] = (int16_t)(points - USUAL[kind]);
}

bool scoring_equal(const Scoring *one, const Scoring *other) {
    return memcmp(one->above_usual, other->above_usual, sizeof one->above_usual) == 0;
}

int64_t scoring_points(const Scoring *scoring, const Pairing *pairing, uint32_t player) {
    const Color side = pairing_side(pairing, player);
    return scoring_worth(scoring, result_kind(pairing, side)) + pairing->extra[side];
}

static void apply_code(Scoring *scoring, const ScoringCode *code, int64_t points) {
    unsigned kinds = code->kinds;
    scoring->states_pairing_bye |= kinds == KIND(PAIRING_BYE);
    /* Only JaVaFo leaves the pairing bye at one point when a win is worth more. */
    if (kinds == WINS && code->family != CODES_OF_JAVAFO && !scoring->states_pairing_bye) {
        kinds |= KIND(PAIRING_BYE);
    }
    for (ResultKind kind = 0; kind < RESULT_KIND_COUNT; kind++) {
        if (kinds >> kind & 1) {
            scoring_set(scoring, kind, points);
        }
    }
}

static const ScoringCode *find_code(ScoringCodes family, Slice name) {
    for (size_t i = 0; i < COUNT_OF(SCORING_CODES); i++) {
        if (SCORING_CODES[i].family == family && slice_is_nocase(name, SCORING_CODES[i].name)) {
            return &SCORING_CODES[i];
        }
    }
    return NULL;
}

/* Takes a run of these characters off the front. */
static Slice take_run(Slice *text, const char *characters) {
    Slice run = {text->data, 0};
    while (run.length < text->length && is_one_of(to_upper(run.data[run.length]), characters)) {
        run.length++;
    }
    *text = slice_from(*text, run.length);
    return run;
}

/* Takes "W=3" or "W 3.0" off the front. NULL if the text starts otherwise. */
static const ScoringCode *take_code(Slice *text, ScoringCodes codes, int64_t *points) {
    const ScoringCode *const code = find_code(codes, take_run(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"));
    take_run(text, " \t=");
    return points_read(take_run(text, "-0123456789.,"), points) ? code : NULL;
}

Phrase scoring_read(Scoring *scoring, ScoringCodes codes, Slice text) {
    for (text = text_trim(text); text.length; text = text_trim(text)) {
        const Slice from_here = text;
        int64_t points = 0;
        const ScoringCode *const code = take_code(&text, codes, &points);
        if (!code) {
            return phrase("'%s' does not start with a kind of result and its points",
                          phrase_quote(from_here).text);
        }
        apply_code(scoring, code, points);
    }
    return (Phrase){""};
}

Slice scoring_overridden(const Scoring *scoring, ScoringCodes codes, Slice text) {
    for (text = text_trim(text); text.length; text = text_trim(text)) {
        const Slice from_here = text;
        int64_t points = 0;
        const ScoringCode *const code = take_code(&text, codes, &points);
        bool holds = code && !code->kinds;
        for (ResultKind kind = 0; code && kind < RESULT_KIND_COUNT; kind++) {
            holds |= (code->kinds >> kind & 1) && scoring_worth(scoring, kind) == points;
        }
        if (!holds) {
            return (Slice){from_here.data, from_here.length - text.length};
        }
    }
    return text;
}

Phrase scoring_text(const Scoring *scoring) {
    Scoring so_far = {0};
    Phrase text = {""};
    for (const ScoringCode *code = SCORING_CODES; code->kinds != LOSSES; code++) {
        const ResultKind first = (ResultKind)__builtin_ctz(code->kinds);
        const int64_t points = scoring_worth(scoring, first);
        if (code->kinds == WINS || code->kinds == DRAWS ||
            points != scoring_worth(&so_far, first)) {
            apply_code(&so_far, code, points);
            phrase_append(&text, "%s%s=%s", text.text[0] ? " " : "", code->name,
                          points_text(points).text);
        }
    }
    return text;
}

bool points_read(Slice text, int64_t *points) {
    uint64_t whole = 0;
    uint64_t fraction = 0;
    size_t decimals = 0;
    text = text_trim(text);
    const bool is_negative = slice_starts_with(text, "-");
    text = slice_from(text, is_negative || slice_starts_with(text, "+"));
    const size_t digits = slice_read_number(text, &whole);
    text = slice_from(text, digits);
    if (text.length > 1 && is_one_of(text.data[0], ".,")) {
        decimals = slice_read_number(slice_from(text, 1), &fraction);
        text = slice_from(text, 1 + decimals);
    }
    if (text.length || !(digits || decimals) || decimals > 2 ||
        whole > MOST_POINTS_AT_ONCE / FULL_POINT) {
        return false;
    }
    const int64_t size = (int64_t)(whole * FULL_POINT + fraction * (decimals == 1 ? 10 : 1));
    *points = is_negative ? -size : size;
    return true;
}

Phrase points_text(int64_t points) {
    const int64_t size = points < 0 ? -points : points;
    const int64_t fraction = size % FULL_POINT;
    Phrase text = phrase("%s%" PRId64, points < 0 ? "-" : "", size / FULL_POINT);
    if (fraction % 10) {
        phrase_append(&text, ".%02" PRId64, fraction);
    } else if (fraction) {
        phrase_append(&text, ".%" PRId64, fraction / 10);
    }
    return text;
}

Phrase scoring_describe(const Scoring *scoring, const Pairing *pairing, const Slice names[2]) {
    const Phrase white = phrase_quote(names[WHITE]);
    if (pairing->kind == PAIRING_BYE) {
        const int64_t points = scoring_points(scoring, pairing, pairing->players[WHITE]);
        return phrase("a bye of %s for %s", points_text(points).text, white.text);
    }
    return phrase("%s - %s %s", white.text, phrase_quote(names[BLACK]).text,
                  pairing_result_text(pairing));
}
