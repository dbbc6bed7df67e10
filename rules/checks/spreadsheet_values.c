/* These findings follow from the text of tags and tokens alone, whatever form it came in, so they
 * come back after a game is converted. */
#include "rules/checks/spreadsheet_values.h"

#include "parser/record/date.h"
#include "parser/text/text.h"
#include "rules/claims/embedded_commands.h"
#include "rules/verdict/findings.h"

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

/* "3:01:00", perhaps with "AM" after it. "3:1" and "3:12" may well be rounds. */
static bool is_time(Slice value) {
    Slice rest = text_next_word(&value);
    uint64_t number = 0;
    const bool has_hours = slice_is_number(text_next_item(&rest, ':'), &number);
    const Slice minutes = text_next_item(&rest, ':');
    return has_hours && minutes.length == 2 && slice_is_number(minutes, &number) &&
           rest.length == 2 && slice_is_number(rest, &number);
}

static bool holds_formula(Slice text) {
    const char *const end = text.data + text.length;
    const char *at = text.length ? memchr(text.data, '#', text.length) : NULL;
    while (at && !slice_starts_with((Slice){at, (size_t)(end - at)}, UNCALCULATED_FORMULA)) {
        at = memchr(at + 1, '#', (size_t)(end - at - 1));
    }
    return at != NULL;
}

/* What a spreadsheet did to the value, to follow it in a message; or NULL. */
static const char *find_damage(const Record *record, const Tag *tag, Slice value) {
    if (is_spreadsheet_error(value) && !holds_formula(value)) {
        return "which is a spreadsheet's error";
    }
    if (value.length < SHORTEST_DATE || !tag_may_become_date(record, tag)) {
        return NULL;
    }
    if (is_time(value)) {
        return "which is a time; a spreadsheet makes one of 3:1, unless the cell is formatted as "
               "text";
    }
    if (is_date_in_digits(value) || is_day_of_named_month(value)) {
        return "which is a date; a spreadsheet makes one of 1.1 or 1-2, unless the cell is "
               "formatted as text";
    }
    return NULL;
}

static Place place_of_value(const Tag *tag) {
    return (Place){tag->value_start, tag->value_end, AT_HEADER, 0};
}

bool spreadsheet_check_tag(Judge *judge, const Tag *tag) {
    const Record *const record = judge->record;
    const char *const damage = find_damage(record, tag, judged_value(judge, tag));
    if (damage) {
        finding_add(judge, CODE_SPREADSHEET_VALUE, place_of_value(tag), "%s is '%s', %s",
                    phrase_quote(tag_name(record, tag)).text, quoted_value(judge, tag).text,
                    damage);
    }
    return damage != NULL;
}

static void report_formula(Judge *judge, Place place, const char *subject) {
    finding_add(judge, CODE_SPREADSHEET_VALUE, place,
                "%s is a formula that was never calculated; open the workbook in a spreadsheet "
                "program and save it once",
                subject);
}

void spreadsheet_check_formulas(Judge *judge) {
    const Record *const record = judge->record;
    /* A glance at the source spares nearly all games the rest. Only raw text has escapes. */
    if (!holds_formula(record->text) && !record->has_raw_items) {
        return;
    }
    for (uint32_t i = 0; i < record->tag_count; i++) {
        const Tag *const tag = &record->tags[i];
        if (holds_formula(judged_value(judge, tag))) {
            report_formula(judge, place_of_value(tag), phrase_quote(tag_name(record, tag)).text);
        }
    }
    /* Only a move ends a run of formulas, since writers add, drop and join the other tokens. */
    bool in_run = false;
    for (uint32_t i = 0; i < record->token_count; i++) {
        const Token *const token = &record->tokens[i];
        const bool is_formula = holds_formula(token->kind == TOKEN_COMMENT
                                                  ? comment_speech(record, token, &judge->scratch)
                                                  : token_line(record, token, &judge->scratch));
        if (is_formula && !in_run) {
            report_formula(judge, place_of_token(judge, i, 0), "this");
        }
        in_run = is_formula || (in_run && token->kind != TOKEN_MOVE);
    }
}
