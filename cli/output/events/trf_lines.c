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

void trf_write_player(Buffer *out, const Event *event, const Player *player,
                      const ListedPlayer *listed) {
    const Phrase rating = player->rating ? phrase("%4" PRIu32, player->rating) : (Phrase){""};
    buffer_printf(out, "001 %4" PRIu32 " ", listed ? listed->starting_number : player->row + 1);
    write_field(out, listed ? listed->sex_and_title : slice_of(""), TRF_SEX_AND_TITLE);
    write_field(out, text_trim(player->name), TRF_NAME);
    write_field(out, listed ? listed->rating_to_birth_date : slice_of(rating.text),
                TRF_RATING_TO_BIRTH_DATE);
    /* The report keeps its line of tie-breaks, so ranks that lack some of them would belie it. */
    const Phrase rank = listed && event->tiebreaks.is_cut_short ? phrase_quote(listed->rank)
                                                                : phrase("%" PRIu32, player->rank);
    buffer_printf(out, "%4s %4s", trf_points_text(player->points).text, rank.text);
}

static void write_line(Buffer *out, const char *code, Slice text) {
    buffer_printf(out, "%s ", code);
    trf_add_text(out, text, SIZE_MAX);
    buffer_add_text(out, TRF_LINE_END);
}

bool trf_has_line(Slice text, const char *code) {
    while (text.length) {
        if (slice_starts_with(text_next_item(&text, '\n'), code)) {
            return true;
        }
    }
    return false;
}

/* Text that is no one certain day gets no line. */
static void write_day(Buffer *out, const char *code, Slice text) {
    ExportDate day;
    if (date_read_whole(text, &day)) {
        buffer_printf(out, "%s %04d/%02d/%02d" TRF_LINE_END, code, day.year, day.month, day.day);
    }
}

void trf_write_type(Buffer *out, const Event *event) {
    static const char *const TYPES[SYSTEM_COUNT] = {"", "Swiss-System", "Round-Robin", "Match"};
    buffer_printf(out, "092 Individual: %s" TRF_LINE_END, TYPES[event->system]);
}

static void write_lacking(Buffer *out, Slice given, const char *code, Slice text) {
    if (text.length && !trf_has_line(given, code)) {
        write_line(out, code, text);
    }
}

void trf_write_headings(Buffer *out, const Event *event, Slice given) {
    write_lacking(out, given, "012", event->name);
    write_lacking(out, given, "022", event->site);
    if (!given.length) {
        write_day(out, "042", event->first_day);
        write_day(out, "052", event->last_day);
    }
    write_lacking(out, given, "062", slice_of(phrase("%zu", event->standings.count).text));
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
