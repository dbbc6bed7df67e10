/* Reads the days of the rounds from a TRF's line 132, where each stands above its round. The
 * standard has "26/05/01", but "01.05.26" is as common, so the event's own days settle the order.
 */
#include "rules/event/result_list.h"
#include "rules/event/trf.h"

static bool is_within_event(const ResultList *list, const ExportDate *day) {
    ExportDate first;
    ExportDate last;
    return (!date_read(list->first_day, &first) || strcmp(first.text, day->text) <= 0) &&
           (!date_read(list->last_day, &last) || strcmp(day->text, last.text) <= 0);
}

static bool read_short_day(const ResultList *list, Slice text, bool year_first, ExportDate *day) {
    const char *const year = text.data + (year_first ? 0 : 6);
    const char *const of_month = text.data + (year_first ? 6 : 0);
    const Phrase whole =
        phrase("%s%.2s.%.2s.%.2s", year[0] >= '7' ? "19" : "20", year, text.data + 3, of_month);
    return date_read_whole(slice_of(whole.text), day) && is_within_event(list, day);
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
        return date_read_whole(text, day) && !strchr(day->text, '?');
    }
    const bool year_first = text.data[2] != '.';
    return read_short_day(list, text, year_first, day) ||
           read_short_day(list, text, !year_first, day);
}
