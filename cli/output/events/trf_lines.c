/* The lines of a TRF that are worked out from an event. */
#include "cli/output/events/trf_writer.h"

#include <inttypes.h>

Phrase trf_points_text(int64_t points) {
    Phrase text = points_text(points);
    if (points % FULL_POINT == 0) {
        phrase_append(&text, ".0");
    }
    return text;
}

/* With the space that follows the field. */
static void write_field(Buffer *out, Slice text, TrfField field) {
    const size_t used = trf_add_text(out, text, field.width);
    buffer_add_repeated(out, ' ', field.width + 1 - used);
}

void trf_write_player(Buffer *out, const Player *player, const ListedPlayer *listed) {
    const Phrase rating = player->rating ? phrase("%4" PRIu32, player->rating) : (Phrase){""};
    buffer_printf(out, "001 %4" PRIu32 " ", listed ? listed->starting_number : player->row + 1);
    write_field(out, listed ? listed->sex_and_title : slice_of(""), TRF_SEX_AND_TITLE);
    write_field(out, text_trim(player->name), TRF_NAME);
    write_field(out, listed ? listed->rating_to_birth_date : slice_of(rating.text),
                TRF_RATING_TO_BIRTH_DATE);
    buffer_printf(out, "%4s %4" PRIu32, trf_points_text(player->points).text, player->rank);
}

static void write_line(Buffer *out, const char *code, Slice text) {
    buffer_printf(out, "%s ", code);
    trf_add_text(out, text, SIZE_MAX);
    buffer_add_text(out, TRF_LINE_END);
}

static bool has_line(Slice text, const char *code) {
    while (text.length) {
        if (slice_starts_with(text_next_item(&text, '\n'), code)) {
            return true;
        }
    }
    return false;
}

/* A record's "2026.03.07" is a TRF's "2026/03/07". */
static Phrase day_text(Slice day) {
    return day.length ? phrase("%.4s/%.2s/%.2s", day.data, day.data + 5, day.data + 8)
                      : (Phrase){""};
}

void trf_write_type(Buffer *out, const Event *event) {
    static const char *const TYPES[SYSTEM_COUNT] = {"", "Swiss-System", "Round-Robin", "Match"};
    buffer_printf(out, "092 Individual: %s" TRF_LINE_END, TYPES[event->system]);
}

void trf_write_headings(Buffer *out, const Event *event, Slice given) {
    const Phrase first_day = day_text(event->first_day);
    const Phrase last_day = day_text(event->last_day);
    const Phrase players = phrase("%zu", event->standings.count);
    const struct {
        const char *code;
        Slice text;
    } lines[] = {{"012", event->name},
                 {"022", event->site},
                 {"042", slice_of(first_day.text)},
                 {"052", slice_of(last_day.text)},
                 {"062", slice_of(players.text)}};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        if (lines[i].text.length && !has_line(given, lines[i].code)) {
            write_line(out, lines[i].code, lines[i].text);
        }
    }
    if (!has_line(given, "092")) {
        trf_write_type(out, event);
    }
}

/* FIDE's line if it can say all, and else JaVaFo's, which tells more kinds of result apart. */
void trf_write_scoring(Buffer *out, const Scoring *scoring) {
    static const char LETTERS[] = "WDLAP";
    static const ResultKind KINDS[] = {RESULT_WHITE_WIN, RESULT_WHITE_DRAW, RESULT_WHITE_LOSS,
                                       RESULT_ZERO_BYE, RESULT_PAIRING_BYE};
    Scoring said = {0};
    Phrase text = {""};
    if (scoring_equal(scoring, &said)) {
        return;
    }
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        phrase_append(&text, "%s%c%4s", i ? "    " : " ", LETTERS[i],
                      trf_points_text(scoring_worth(scoring, KINDS[i])).text);
    }
    scoring_read(&said, CODES_OF_FIDE, slice_of(text.text));
    if (scoring_equal(scoring, &said)) {
        write_line(out, "162", slice_of(text.text));
    } else {
        text = scoring_text(scoring);
        write_line(out, "XXS", slice_of(text.text));
    }
}

void trf_write_tiebreaks(Buffer *out, const Event *event) {
    if (event->tiebreaks.is_chosen) {
        buffer_printf(out, "212 %s" TRF_LINE_END, tiebreaks_text(&event->tiebreaks).text);
    }
}

void trf_write_rules(Buffer *out, const Event *event) {
    if (event->tiebreaks.count && event->rules != TIEBREAK_RULES_2026) {
        buffer_printf(out, TRF_RULES_COMMENT " %s" TRF_LINE_END,
                      TIEBREAK_RULES_NAMES[event->rules]);
    }
}

void trf_write_award(Buffer *out, char letter, int64_t points, uint32_t round, uint32_t number) {
    const Phrase amount = phrase("%5s", trf_points_text(points).text);
    buffer_printf(out, "299 %c       %-6s %03" PRIu32 " %4" PRIu32 TRF_LINE_END, letter,
                  amount.text, round, number);
}
