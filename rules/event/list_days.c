/* Reads the days that a list gives. A TRF should have "2026/05/01" for the event, and "26/05/01"
 * above each round on line 132, but programs write other orders too. Where one day could be read in
 * two ways, the others settle it. */
#include "rules/event/result_list.h"
#include "rules/event/trf.h"

static bool read_day(Slice text, ExportDate *day) {
    return date_read(text, day) && !strchr(day->text, '?');
}

/* "24/09/2010" or "09/24/2010" */
static bool read_in_order(Slice text, bool day_first, ExportDate *day) {
    if (text.length != strlen("DD/MM/YYYY") || is_digit(text.data[2]) || is_digit(text.data[5])) {
        return false;
    }
    const Phrase whole = phrase("%.4s.%.2s.%.2s", text.data + 6, text.data + (day_first ? 3 : 0),
                                text.data + (day_first ? 0 : 3));
    return read_day(slice_of(whole.text), day);
}

static bool read_like(Slice text, Slice other, ExportDate *day) {
    ExportDate unused;
    const bool day_first = read_in_order(other, true, &unused);
    return read_day(text, day) || (day_first != read_in_order(other, false, &unused) &&
                                   read_in_order(text, day_first, day));
}

static bool read_first_day(const ResultList *list, ExportDate *day) {
    return read_like(list->first_day, list->last_day, day);
}

static bool read_last_day(const ResultList *list, ExportDate *day) {
    return read_like(list->last_day, list->first_day, day);
}

static bool is_within_event(const ResultList *list, const ExportDate *day) {
    ExportDate first;
    ExportDate last;
    return (!read_first_day(list, &first) || strcmp(first.text, day->text) <= 0) &&
           (!read_last_day(list, &last) || strcmp(day->text, last.text) <= 0);
}

static bool read_short_day(const ResultList *list, Slice text, bool year_first, ExportDate *day) {
    const char *const year = text.data + (year_first ? 0 : 6);
    const char *const of_month = text.data + (year_first ? 6 : 0);
    const Phrase whole =
        phrase("%s%.2s.%.2s.%.2s", year[0] >= '7' ? "19" : "20", year, text.data + 3, of_month);
    return read_day(slice_of(whole.text), day) && is_within_event(list, day);
}

bool result_list_day(const ResultList *list, uint32_t round, ExportDate *day) {
    const size_t start = TRF_ROUNDS_COLUMN - 1 + (size_t)(round - 1) * TRF_ROUND_WIDTH;
    if (round == 0 || start >= list->round_days.length) {
        return false;
    }
    Slice text = slice_from(list->round_days, start);
    text.length = text.length < TRF_ROUND_WIDTH ? text.length : TRF_ROUND_WIDTH;
    text = text_trim(text);
    if (text.length != strlen("YY/MM/DD") || is_digit(text.data[2])) {
        return read_like(text, list->first_day, day);
    }
    const bool year_first = text.data[2] != '.';
    return read_short_day(list, text, year_first, day) ||
           read_short_day(list, text, !year_first, day);
}

/* As written, unless it takes the other day to read it. */
static Slice stated_day(Slice text, Slice other, ExportDate *room) {
    return !read_day(text, room) && read_like(text, other, room) ? slice_of(room->text) : text;
}

/* Widens the span from `*first` to `*last` to the days of all pairings. */
static void span_pairings(const ResultList *list, ExportDate *first, ExportDate *last) {
    for (size_t i = 0; i < list->pairings.count; i++) {
        const ListedPairing *const listed = &list->pairings.items[i];
        const bool starts_round = i == 0 || listed->pairing.round != listed[-1].pairing.round;
        ExportDate day = listed->day;
        if (day.year || (starts_round && result_list_day(list, listed->pairing.round, &day))) {
            *first = !first->year || strcmp(day.text, first->text) < 0 ? day : *first;
            *last = strcmp(day.text, last->text) > 0 ? day : *last;
        }
    }
}

/* The days of the rounds supply an end that is not stated, unless the other is free text. */
ListedDays result_list_days(const ResultList *list, ExportDate room[2]) {
    ExportDate stated = {.year = 0};
    const Slice either = list->first_day.length ? list->first_day : list->last_day;
    if ((list->first_day.length && list->last_day.length) ||
        (either.length && !date_read_whole(either, &stated))) {
        return (ListedDays){stated_day(list->first_day, list->last_day, &room[0]),
                            stated_day(list->last_day, list->first_day, &room[1])};
    }
    room[0] = room[1] = stated;
    span_pairings(list, &room[0], &room[1]);
    return (ListedDays){slice_of(room[0].text), slice_of(room[1].text)};
}
