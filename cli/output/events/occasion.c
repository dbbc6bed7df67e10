/* The line under an event's name: where and when it was played. Months are spelt out, so that a
 * date reads the same in every country. */
#include "cli/output/events/crosstable.h"
#include "parser/record/date.h"

static const char *const MONTHS[] = {"January",   "February", "March",    "April",
                                     "May",       "June",     "July",     "August",
                                     "September", "October",  "November", "December"};

static bool read_day(Slice text, ExportDate *date) {
    return date_read_whole(text, date) && !strchr(date->text, '?');
}

/* A date that could mean two days, like "03/04/26", stays as it was written. */
static void add_day(Buffer *text, Slice day) {
    ExportDate date;
    if (read_day(day, &date)) {
        buffer_printf(text, "%d %s %d", date.day, MONTHS[date.month - 1], date.year);
    } else {
        buffer_add(text, day);
    }
}

/* What stands before the last day: "7–", "28 February – " or "30 December 2025 – ". */
static void add_first_day(Buffer *text, Slice first_day, Slice last_day) {
    ExportDate first;
    ExportDate last;
    if (!read_day(first_day, &first) || !read_day(last_day, &last) || first.year != last.year ||
        strcmp(first.text, last.text) > 0) {
        add_day(text, first_day);
        buffer_add_text(text, " – ");
    } else if (first.month != last.month) {
        buffer_printf(text, "%d %s – ", first.day, MONTHS[first.month - 1]);
    } else if (first.day != last.day) {
        buffer_printf(text, "%d–", first.day);
    }
}

Slice crosstable_occasion(Crosstable *table) {
    const Event *const event = table->event;
    Buffer *const text = buffer_cleared(&table->text);
    const Slice first_day = event->first_day;
    const Slice last_day = event->last_day.length ? event->last_day : first_day;
    buffer_add(text, event->site);
    buffer_add_text(text, event->site.length && last_day.length ? ", " : "");
    if (first_day.length && !slice_equal(first_day, last_day)) {
        add_first_day(text, first_day, last_day);
    }
    add_day(text, last_day);
    return buffer_slice(text);
}
