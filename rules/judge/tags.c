/* Checks of the tags that do not change how a game is read. */
#include "parser/text/text.h"
#include "rules/judge/passes.h"

enum { UNKNOWN = -1, DATE_PARTS = 3 };

typedef struct {
    int value; /* or UNKNOWN */
    size_t width;
} DatePart;

static bool is_possible_day(int year, int month, int day) {
    static const int LENGTHS[] = {31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    const bool leap = year == UNKNOWN || (year % 4 == 0 && (year % 100 != 0 || year % 400 == 0));
    if (month == 0 || month > 12 || day == 0) {
        return false;
    }
    return day <= (month == UNKNOWN ? 31 : LENGTHS[month - 1] - (month == 2 && !leap));
}

/* Splits off up to three runs of digits and question marks; returns how many. */
static size_t split_date(Slice text, DatePart parts[DATE_PARTS]) {
    size_t count = 0;
    for (size_t at = 0; at < text.length && count < DATE_PARTS; at++) {
        DatePart part = {0, 0};
        for (; at < text.length && (is_digit(text.data[at]) || text.data[at] == '?'); at++) {
            const bool unknown = text.data[at] == '?' || part.value == UNKNOWN;
            part.value = unknown          ? UNKNOWN
                         : part.width > 8 ? part.value
                                          : part.value * 10 + (text.data[at] - '0');
            part.width++;
        }
        if (part.width) {
            parts[count++] = part;
        }
    }
    return count;
}

/* Spreadsheets reorder dates, so one is impossible only if no usual order makes it a day. */
static bool is_possible_date(Slice text) {
    DatePart parts[DATE_PARTS] = {{UNKNOWN, 0}, {UNKNOWN, 0}, {UNKNOWN, 0}};
    const size_t count = split_date(text, parts);
    const int first = parts[0].value;
    const int second = parts[1].value;
    const int third = parts[2].value;
    if (parts[0].width == 8) {
        return first == UNKNOWN || is_possible_day(first / 10000, first / 100 % 100, first % 100);
    }
    if (parts[0].width == 4) {
        return is_possible_day(first, second, third);
    }
    if (count < DATE_PARTS) { /* a month in words, or a month and a year */
        return count == 0 ? !text_trim(text).length || slice_is(text, "-") : first <= 31;
    }
    return is_possible_day(third, second, first) || is_possible_day(third, first, second) ||
           (parts[2].width <= 2 && parts[0].width <= 2 && is_possible_day(first, second, third));
}

static bool is_standard_date(Slice text) {
    return text.length == sizeof "YYYY.MM.DD" - 1 && text.data[4] == '.' && text.data[7] == '.';
}

static bool is_date_tag(const Tag *tag) {
    return tag->id == TAG_DATE || tag->id == TAG_EVENT_DATE || tag->id == TAG_UTC_DATE;
}

static void check_tag(Judge *judge, const Tag *tag) {
    const Record *const record = judge->record;
    const Slice value = tag_raw_value(record, tag);
    const bool is_date = is_date_tag(tag);
    if (tag->flags & TAG_DUPLICATE) {
        finding_add(judge, CODE_DUPLICATE_TAG, place_of_tag(tag),
                    "the %s tag is given twice; the first counts",
                    phrase_quote(tag_name(record, tag)).text);
    } else if (is_date && !is_possible_date(value)) {
        finding_add(judge, CODE_BAD_DATE, place_of_tag(tag), "'%s' is not a possible date",
                    quoted_value(judge, tag).text);
    } else if (judge_wants(judge, CODE_NON_STANDARD) && !record->from_table) {
        const Slice written = {record->text.data + tag->name_start,
                               tag->name_end - tag->name_start};
        if (tag->flags & TAG_LENIENT || !slice_equal(written, tag_name(record, tag))) {
            finding_add(judge, CODE_NON_STANDARD, place_of_tag(tag),
                        "export format writes this tag as [%s \"...\"], with inner quotes and "
                        "backslashes escaped",
                        phrase_quote(tag_name(record, tag)).text);
        } else if (is_date && !is_standard_date(value)) {
            finding_add(judge, CODE_NON_STANDARD, place_of_tag(tag),
                        "export format writes a date as YYYY.MM.DD");
        }
    }
}

static void check_roster(Judge *judge) {
    Phrase missing = {""};
    for (TagId id = TAG_EVENT; id <= TAG_RESULT; id++) {
        if (!record_tag(judge->record, id)) {
            phrase_append(&missing, "%s%s", missing.text[0] ? ", " : "", TAG_NAMES[id].data);
        }
    }
    if (missing.text[0]) {
        finding_add(judge, CODE_MISSING_TAG, (Place){0, 0, AT_HEADER, 0},
                    "the game lacks tags of the Seven Tag Roster: %s", missing.text);
    }
}

void tags_check(Judge *judge) {
    for (uint32_t i = 0; i < judge->record->tag_count; i++) {
        const Tag *const tag = &judge->record->tags[i];
        if (tag->flags || is_date_tag(tag) || judge->options->pedantic) {
            check_tag(judge, tag);
        }
    }
    if (judge_wants(judge, CODE_MISSING_TAG)) {
        check_roster(judge);
    }
}
