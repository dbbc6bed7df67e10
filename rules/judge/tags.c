/* Checks of the tags that do not change how a game is read: duplicates, impossible dates, what
 * spreadsheets make of a value, and under --pedantic their spelling and the Seven Tag Roster. */
#include "rules/judge/tags.h"

#include "parser/record/date.h"
#include "rules/judge/findings.h"

enum { SHORTEST_DATE = sizeof "2-Jan" - 1 };

static bool is_standard_date(Slice text) {
    return text.length == sizeof "YYYY.MM.DD" - 1 && text.data[4] == '.' && text.data[7] == '.';
}

/* Errors are in the spreadsheet's language. Nearly all have the shape of #REF!, #NAME?, #DIV/0! and
 * #BEZUG!, or of LibreOffice's Err:502. A column that is too narrow is saved as ####. */
static bool is_spreadsheet_error(Slice value) {
    static const char *const OTHERS[] = {"#N/A", "#NV",  "#N/D",         "#N/B",
                                         "#I/T", "#Н/Д", "#GETTING_DATA"};
    uint64_t number = 0;
    if (slice_starts_with(value, "Err:")) {
        return slice_is_number(slice_from(value, strlen("Err:")), &number);
    }
    if (value.length < 3 || value.data[0] != '#' || is_digit(value.data[1])) {
        return false;
    }
    bool is_shouted = is_one_of(value.data[value.length - 1], "!?#");
    for (size_t i = 0; i < value.length; i++) {
        is_shouted &= !is_lower(value.data[i]) && value.data[i] != ' ';
    }
    return is_shouted || slice_choice(value, OTHERS, COUNT_OF(OTHERS)) >= 0;
}

/* "2026.01.02", "2.1.2026" or "1/2/26", perhaps with a time. "1.2.26" may well be a round. */
static bool is_date_in_digits(Slice value) {
    uint64_t number = 0;
    size_t widths[3] = {0};
    Slice rest = value;
    for (size_t i = 0; i < COUNT_OF(widths); i++) {
        widths[i] = slice_read_number(rest, &number);
        rest = slice_from(rest, widths[i]);
        const bool goes_on = rest.length && is_one_of(rest.data[0], i < 2 ? "./-" : " T");
        if (!widths[i] || (rest.length && !goes_on)) {
            return false;
        }
        rest = slice_from(rest, goes_on);
    }
    const bool year_first = widths[0] == 4 && widths[1] == 2 && widths[2] == 2;
    const bool year_last = widths[2] == 4 || (widths[2] == 2 && value.data[widths[0]] == '/');
    return (year_first || year_last) && date_is_possible(value);
}

/* Excel shows "1-2" as "2-Jan". With a year added, that can be read like any date, but so could the
 * round "1.1". */
static bool is_day_of_named_month(Slice value) {
    ExportDate date;
    const bool has_word = is_letter(value.data[0]) || is_letter(value.data[value.length - 1]);
    return has_word && date_read(slice_of(phrase("%s 2000", phrase_quote(value).text).text), &date);
}

/* What a spreadsheet did to the value, to follow it in a message; or NULL. */
static const char *find_spreadsheet_damage(TagId id, Slice value) {
    if (is_spreadsheet_error(value)) {
        return "which is a spreadsheet's error";
    }
    if (id == TAG_ROUND && value.length >= SHORTEST_DATE &&
        (is_date_in_digits(value) || is_day_of_named_month(value))) {
        return "which is a date; a spreadsheet makes one of 1.1 or 1-2, unless the cell is "
               "formatted as text";
    }
    return NULL;
}

static void check_tag(Judge *judge, const Tag *tag) {
    const Record *const record = judge->record;
    const Slice value = tag_raw_value(record, tag);
    const bool is_date = tag_holds_date((TagId)tag->id);
    const char *const damage =
        find_spreadsheet_damage((TagId)tag->id, tag_value(record, tag, &judge->scratch));
    if (tag->flags & TAG_DUPLICATE) {
        finding_add(judge, CODE_DUPLICATE_TAG, place_of_tag(tag),
                    "the %s tag is given twice; the first counts",
                    phrase_quote(tag_name(record, tag)).text);
    } else if (is_date && !date_is_possible(value)) {
        finding_add(judge, CODE_BAD_DATE, place_of_tag(tag), "'%s' is not a possible date",
                    quoted_value(judge, tag).text);
    } else if (damage) {
        finding_add(judge, CODE_SPREADSHEET_VALUE,
                    (Place){tag->value_start, tag->value_end, AT_HEADER, 0}, "%s is '%s', %s",
                    phrase_quote(tag_name(record, tag)).text, quoted_value(judge, tag).text,
                    damage);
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

/* Whether a glance shows that only --pedantic could fault the tag, as it does of nearly all. */
static bool is_plain(const Record *record, const Tag *tag) {
    const Slice value = tag_raw_value(record, tag);
    if (tag->flags || tag_holds_date((TagId)tag->id)) {
        return false;
    }
    if (tag->id == TAG_ROUND && value.length >= SHORTEST_DATE) {
        return false;
    }
    return !value.length || (value.data[0] != '#' && value.data[0] != 'E');
}

void tags_check(Judge *judge) {
    for (uint32_t i = 0; i < judge->record->tag_count; i++) {
        const Tag *const tag = &judge->record->tags[i];
        if (!is_plain(judge->record, tag) || judge->options->pedantic) {
            check_tag(judge, tag);
        }
    }
    if (judge_wants(judge, CODE_MISSING_TAG)) {
        check_roster(judge);
    }
}
