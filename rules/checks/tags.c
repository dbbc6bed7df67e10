/* Checks of the tags that do not change how a game is read: duplicates, impossible dates, spoiled
 * values, and under --pedantic their spelling and the Seven Tag Roster. */
#include "rules/checks/checks.h"

#include "parser/record/date.h"
#include "rules/checks/spreadsheet_values.h"
#include "rules/verdict/findings.h"

static bool is_standard_date(Slice text) {
    return text.length == sizeof "YYYY.MM.DD" - 1 && text.data[4] == '.' && text.data[7] == '.';
}

static void check_tag(Judge *judge, const Tag *tag) {
    const Record *const record = judge->record;
    const bool is_date = tag_holds_date((TagId)tag->id);
    if (tag->flags & TAG_DUPLICATE) {
        finding_add(judge, CODE_DUPLICATE_TAG, place_of_tag(tag),
                    "the %s tag is given twice; the first counts",
                    phrase_quote(tag_name(record, tag)).text);
    } else if (is_date && !date_is_possible(judged_value(judge, tag))) {
        finding_add(judge, CODE_BAD_DATE, place_of_tag(tag), "'%s' is not a possible date",
                    quoted_value(judge, tag).text);
    } else if (!spreadsheet_check_tag(judge, tag) && judge_wants(judge, CODE_NON_STANDARD) &&
               !record->from_table) {
        const Slice written = {record->text.data + tag->name_start,
                               tag->name_end - tag->name_start};
        if (tag->flags & TAG_LENIENT || !slice_equal(written, tag_name(record, tag))) {
            finding_add(judge, CODE_NON_STANDARD, place_of_tag(tag),
                        "export format writes this tag as [%s \"...\"], with inner quotes and "
                        "backslashes escaped",
                        phrase_quote(tag_name(record, tag)).text);
        } else if (is_date && !is_standard_date(tag_raw_value(record, tag))) {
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
    if (tag->flags || (value.length && (value.data[0] == '#' || value.data[0] == 'E'))) {
        return false;
    }
    if (tag_holds_date((TagId)tag->id)) {
        return date_is_possible(value);
    }
    return value.length < SHORTEST_DATE || !tag_may_become_date(record, tag);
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
