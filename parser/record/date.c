/* A date is split into up to three numbers, and each usual order of them is tried against the
 * calendar. It is possible if any order gives a day, and certain if all that do give the same. */
#include "parser/record/date.h"

#include "parser/text/text.h"

#include <stdio.h>

enum { UNKNOWN = -1, DATE_PARTS = 3, YEAR_WIDTH = 4, PACKED_WIDTH = 8, MONTHS = 12 };

typedef struct {
    int value; /* or UNKNOWN */
    size_t width;
} DatePart;

typedef struct {
    int year;
    int month;
    int day;
} Day;

static bool is_possible(Day date) {
    static const int LENGTHS[] = {31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    const int year = date.year;
    const bool leap = year == UNKNOWN || (year % 4 == 0 && (year % 100 != 0 || year % 400 == 0));
    if (date.month == 0 || date.month > MONTHS || date.day == 0) {
        return false;
    }
    if (date.month == UNKNOWN) {
        return date.day <= 31;
    }
    return date.day <= LENGTHS[date.month - 1] - (date.month == 2 && !leap);
}

/* Example: 20260314. */
static Day unpack(int digits) {
    return (Day){digits / 10000, digits / 100 % 100, digits % 100};
}

/* Reads the digits and question marks that `text` starts with. */
static DatePart read_part(Slice text) {
    enum { TOO_LARGE = 999999999 };
    uint64_t number = 0;
    const size_t digits = slice_read_number(text, &number);
    size_t width = digits;
    while (width < text.length && (is_digit(text.data[width]) || text.data[width] == '?')) {
        width++;
    }
    if (width > digits) {
        return (DatePart){UNKNOWN, width};
    }
    return (DatePart){number < TOO_LARGE ? (int)number : TOO_LARGE, width};
}

/* Returns how many parts were found. */
static size_t split_date(Slice text, DatePart parts[DATE_PARTS]) {
    size_t count = 0;
    for (size_t at = 0; at < text.length && count < DATE_PARTS; at++) {
        const DatePart part = read_part(slice_from(text, at));
        if (part.width) {
            parts[count++] = part;
        }
        at += part.width;
    }
    return count;
}

bool date_is_possible(Slice text) {
    DatePart parts[DATE_PARTS] = {{UNKNOWN, 0}, {UNKNOWN, 0}, {UNKNOWN, 0}};
    const size_t count = split_date(text, parts);
    const int first = parts[0].value;
    const int second = parts[1].value;
    const int third = parts[2].value;
    if (count == 0) {
        return !text_trim(text).length || slice_is(text, "-");
    }
    if (parts[0].width == PACKED_WIDTH) {
        return first == UNKNOWN || is_possible(unpack(first));
    }
    if (parts[0].width == YEAR_WIDTH) {
        return is_possible((Day){first, second, third});
    }
    if (count < DATE_PARTS) { /* a month in words, or a month and a year */
        return first <= 31;
    }
    const bool short_year = parts[2].width <= 2 && parts[0].width <= 2;
    return is_possible((Day){third, second, first}) || is_possible((Day){third, first, second}) ||
           (short_year && is_possible((Day){first, second, third}));
}

/* "March" and "mar" are 3; a word that is no month is 0. */
static int month_named(Slice word) {
    static const char *const NAMES[MONTHS] = {"January",   "February", "March",    "April",
                                              "May",       "June",     "July",     "August",
                                              "September", "October",  "November", "December"};
    for (int month = 0; month < MONTHS; month++) {
        const Slice name = slice_of(NAMES[month]);
        if (word.length >= 3 && word.length <= name.length &&
            slice_equal_nocase(word, (Slice){name.data, word.length})) {
            return month + 1;
        }
    }
    return 0;
}

/* Splits text that is nothing but numbers, separators and at most one month's name. Returns how
 * many numbers it has, or 0 if it holds anything else. */
static size_t split_whole_date(Slice text, DatePart parts[DATE_PARTS], int *month) {
    size_t count = 0;
    while (text.length) {
        const DatePart part = read_part(text);
        size_t length = part.width;
        if (length) {
            if (count == DATE_PARTS || part.value == UNKNOWN) {
                return 0;
            }
            parts[count++] = part;
        } else if (is_one_of(text.data[0], " .,-/")) {
            length = 1;
        } else {
            while (length < text.length && is_letter(text.data[length])) {
                length++;
            }
            if (*month || !(*month = month_named((Slice){text.data, length}))) {
                return 0;
            }
        }
        text = slice_from(text, length);
    }
    return count;
}

static bool find_only_day(Slice text, Day *day) {
    DatePart parts[DATE_PARTS] = {{0, 0}, {0, 0}, {0, 0}};
    int month = 0;
    const size_t count = split_whole_date(text, parts, &month);
    const int first = parts[0].value;
    const int second = parts[1].value;
    const int third = parts[2].value;
    if (month) {
        const bool year_first = parts[0].width == YEAR_WIDTH;
        *day = year_first ? (Day){first, month, second} : (Day){second, month, first};
        return count == 2 && (year_first || parts[1].width == YEAR_WIDTH);
    }
    if (count == 1) {
        *day = unpack(first);
        return parts[0].width == PACKED_WIDTH && day->year >= 1800 && day->year < 2200;
    }
    if (parts[0].width == YEAR_WIDTH) {
        *day = (Day){first, second, third};
        return count == DATE_PARTS;
    }
    *day = second > MONTHS ? (Day){third, first, second} : (Day){third, second, first};
    return parts[2].width == YEAR_WIDTH && (first > MONTHS || second > MONTHS || first == second);
}

bool date_read(Slice text, ExportDate *date) {
    Day day;
    if (!find_only_day(text_trim(text), &day) || !is_possible(day)) {
        return false;
    }
    *date = (ExportDate){"", day.year, day.month, day.day};
    snprintf(date->text, sizeof date->text, "%04u.%02u.%02u", (unsigned)day.year % 10000,
             (unsigned)day.month % 100, (unsigned)day.day % 100);
    return true;
}

bool date_read_whole(Slice text, ExportDate *date) {
    DatePart parts[DATE_PARTS];
    int month = 0;
    return split_whole_date(text_trim(text), parts, &month) && date_read(text, date);
}
