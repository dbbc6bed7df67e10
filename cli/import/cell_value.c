/* An .xlsx file stores a date as a plain number, and only the cell's format tells the two apart
 * (ECMA-376 part 1, 18.8.30 and 18.8.31). An .ods file, and the strict form of .xlsx, store them in
 * ISO 8601. Writing a date as a date matters even where none is wanted: it lets the parser say that
 * a spreadsheet turned the result "1-0" into one. */
#include "cli/import/cell_value.h"

#include "parser/text/text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <time.h>

enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR };

Shown shown_by_builtin_format(uint64_t id) {
    /* Those from 27 to 36, and from 50, belong to East Asian and Thai editions. */
    static const struct {
        uint8_t first;
        uint8_t last;
        Shown shown;
    } RANGES[] = {
        {14, 17, SHOWN_AS_DATE}, {18, 21, SHOWN_AS_TIME}, {22, 22, SHOWN_AS_DATE},
        {27, 31, SHOWN_AS_DATE}, {32, 33, SHOWN_AS_TIME}, {34, 36, SHOWN_AS_DATE},
        {45, 47, SHOWN_AS_TIME}, {50, 58, SHOWN_AS_DATE}, {71, 74, SHOWN_AS_DATE},
        {75, 76, SHOWN_AS_TIME}, {77, 77, SHOWN_AS_DATE}, {78, 80, SHOWN_AS_TIME},
        {81, 81, SHOWN_AS_DATE},
    };
    for (size_t i = 0; i < COUNT_OF(RANGES); i++) {
        if (id >= RANGES[i].first && id <= RANGES[i].last) {
            return RANGES[i].shown;
        }
    }
    return SHOWN_AS_NUMBER;
}

/* In `0 "days"`, `0\d` and `[Red]0` the letters mean nothing. "m" is a month in "mmm-yy" and a
 * minute in "mm:ss". "[h]" counts hours beyond a day. */
Shown shown_by_format_code(Slice code) {
    bool has_date = false;
    bool has_time = false;
    bool has_m = false;
    for (size_t at = 0; at < code.length && code.data[at] != ';'; at++) {
        const char c = to_lower(code.data[at]);
        const Slice rest = slice_from(code, at + 1);
        if (c == '"') {
            at += 1 + text_find_char(rest, '"');
        } else if (c == '[') {
            const size_t length = text_find_char(rest, ']');
            has_time |= length > 0 && length <= 2 && is_one_of(rest.data[0], "hHmMsS");
            at += 1 + length;
        } else if (is_one_of(c, "\\_*")) {
            at++;
        } else {
            has_date |= c == 'd' || c == 'y';
            has_time |= c == 'h' || c == 's';
            has_m |= c == 'm';
        }
    }
    if (has_date || (has_m && !has_time)) {
        return SHOWN_AS_DATE;
    }
    return has_time ? SHOWN_AS_TIME : SHOWN_AS_NUMBER;
}

static void add_time(Buffer *out, uint64_t seconds) {
    buffer_printf(out, "%" PRIu64 ":%02d:%02d", seconds / HOUR, (int)(seconds % HOUR / MINUTE),
                  (int)(seconds % MINUTE));
}

static void add_date(Buffer *out, uint64_t seconds, bool from_1904) {
    /* The numbers of 1 January 1970. Those from 1900 count a 29 February 1900 that never was. */
    enum { EPOCH_FROM_1900 = 25569, EPOCH_FROM_1904 = 24107, FALSE_LEAP_DAY = 60 };
    int64_t day = (int64_t)(seconds / DAY);
    day += !from_1904 && day < FALSE_LEAP_DAY;
    const time_t midnight = (time_t)(day - (from_1904 ? EPOCH_FROM_1904 : EPOCH_FROM_1900)) * DAY;
    struct tm date = {0};
    gmtime_r(&midnight, &date);
    buffer_printf(out, "%04d.%02d.%02d", date.tm_year + 1900, date.tm_mon + 1, date.tm_mday);
    if (seconds % DAY) {
        buffer_add_char(out, ' ');
        add_time(out, seconds % DAY);
    }
}

static bool read_double(Slice stored, double *number) {
    char text[64] = "";
    char *end = NULL;
    if (!stored.length || stored.length >= sizeof text) {
        return false;
    }
    memcpy(text, stored.data, stored.length);
    *number = strtod(text, &end);
    return *end == '\0';
}

void value_add_number(Buffer *out, Slice stored, Shown shown, bool from_1904) {
    enum { DAYS_TO_YEAR_10000 = 2958466 };
    double number = 0;
    if (!read_double(text_trim(stored), &number)) {
        buffer_add(out, stored);
        return;
    }
    const bool is_in_calendar = number >= 0 && number < DAYS_TO_YEAR_10000;
    if (shown == SHOWN_AS_NUMBER || !is_in_calendar) {
        /* Spreadsheets show 15 digits, so that a stored 1.1000000000000001 is round 1.1. */
        buffer_printf(out, "%.15g", number);
        return;
    }
    const uint64_t seconds = ((uint64_t)(number * DAY * 2) + 1) / 2; /* to the nearest */
    if (shown == SHOWN_AS_TIME) {
        add_time(out, seconds);
    } else {
        add_date(out, seconds, from_1904);
    }
}

/* Reads up to three numbers with `separator` between them, and returns how many. */
static size_t read_three(Slice *text, const char *separator, uint64_t numbers[3]) {
    size_t count = 0;
    while (count < 3) {
        const size_t digits = slice_read_number(*text, &numbers[count]);
        if (!digits) {
            break;
        }
        count++;
        *text = slice_from(*text, digits);
        *text = slice_from(*text, count < 3 && slice_starts_with(*text, separator));
    }
    return count;
}

/* A time is worked out from a fraction of a day, so 11:00 may be stored as "10:59:59.99999". */
static bool read_time(Slice text, uint64_t *seconds) {
    uint64_t time[3] = {0};
    const size_t count = read_three(&text, ":", time);
    const bool rounds_up =
        count == 3 && text.length > 1 && text.data[0] == '.' && is_one_of(text.data[1], "56789");
    *seconds = time[0] * HOUR + time[1] * MINUTE + time[2] + rounds_up;
    return count >= 2;
}

static void step_to_next_day(uint64_t date[3]) {
    static const uint8_t LENGTHS[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    const bool is_leap = date[0] % 4 == 0 && (date[0] % 100 != 0 || date[0] % 400 == 0);
    const size_t month = (size_t)((date[1] - 1) % COUNT_OF(LENGTHS));
    if (date[2]++ == LENGTHS[month] + (uint64_t)(month == 1 && is_leap)) {
        date[0] += month + 1 == COUNT_OF(LENGTHS);
        date[1] = (month + 1) % COUNT_OF(LENGTHS) + 1;
        date[2] = 1;
    }
}

void value_add_iso_date(Buffer *out, Slice stored, Shown shown) {
    Slice rest = stored;
    uint64_t date[3] = {0};
    uint64_t seconds = 0;
    const bool has_date = read_three(&rest, "-", date) == 3;
    rest = has_date ? rest : stored;
    const bool has_time = read_time(slice_from(rest, slice_starts_with(rest, "T")), &seconds);
    if (has_time && (!has_date || shown == SHOWN_AS_TIME)) {
        add_time(out, seconds);
        return;
    }
    if (!has_date) {
        value_add_iso_duration(out, stored);
        return;
    }
    if (seconds == DAY) {
        step_to_next_day(date);
        seconds = 0;
    }
    buffer_printf(out, "%04" PRIu64 ".%02" PRIu64 ".%02" PRIu64, date[0], date[1], date[2]);
    if (seconds) {
        buffer_add_char(out, ' ');
        add_time(out, seconds);
    }
}

void value_add_iso_duration(Buffer *out, Slice stored) {
    static const char UNITS[] = "DHMS";
    static const uint32_t UNIT_SECONDS[] = {DAY, HOUR, MINUTE, 1};
    uint64_t seconds = 0;
    bool is_valid = slice_starts_with(stored, "P");
    for (Slice rest = slice_from(stored, is_valid); is_valid && rest.length;) {
        rest = slice_from(rest, rest.data[0] == 'T');
        const size_t length = text_find(rest, 'D', 'H', 'M');
        const size_t unit_at = length < rest.length ? length : text_find_char(rest, 'S');
        double number = 0;
        is_valid = unit_at < rest.length && read_double((Slice){rest.data, unit_at}, &number) &&
                   number >= 0 && number < UINT32_MAX;
        if (is_valid) {
            const uint32_t unit = UNIT_SECONDS[strchr(UNITS, rest.data[unit_at]) - UNITS];
            seconds += ((uint64_t)(number * unit * 2) + 1) / 2;
            rest = slice_from(rest, unit_at + 1);
        }
    }
    if (is_valid) {
        add_time(out, seconds);
    } else {
        buffer_add(out, stored);
    }
}
