#include "rules/event/list_titles.h"

#include "rules/extract/credit.h"
#include "rules/extract/vocabulary.h"

/* A worksheet may be named "Round 2", "R2" or just "2". */
void titles_start(ListTitles *titles, Location start) {
    const Report place = result_list_place(titles->list, start);
    const Slice name = place.sheet.data ? place.sheet : slice_of("");
    const Heading heading = heading_read(name, NULL);
    uint64_t number = heading.round;
    if (!heading.round && !slice_is_number(name, &number)) {
        number = 0;
    }
    if (titles->has_title && !titles->has_games) {
        titles->list->typed_event.length = 0; /* it was the title of something else */
    }
    titles->is_plain_round = number && number < NO_ROUND;
    titles->round = titles->is_plain_round ? (uint32_t)number : NO_ROUND;
    titles->day = titles->has_games || heading.day.year ? heading.day : titles->day;
}

/* Of "Club Cup - results after round 3", the first two words name the event. */
static Slice event_in_title(Slice title) {
    static const char CONTENTS[] = " result results pairings standings after ergebnisse paarungen "
                                   "résultats resultados risultati uitslagen ";
    for (Slice rest = title; rest.length;) {
        const Slice word = text_next_word(&rest);
        if (word_is_among(credit_bare(word), CONTENTS)) {
            title.length = (size_t)(word.data - title.data);
            break;
        }
    }
    while (title.length && is_one_of(title.data[0], "#*")) {
        title = slice_from(title, 1);
    }
    return credit_bare(title);
}

/* Below the first games, "Ed leaves before round 4" is a remark. */
static bool is_remark(const ListTitles *titles, const Heading *heading) {
    const Slice event = event_in_title(heading->title);
    return titles->has_games && event.length &&
           !slice_equal_nocase(event, buffer_slice(&titles->list->typed_event));
}

/* "Round 2", "Round,2" or "Club Cup, round 2, 14 March 2026". A day above the first round is its.
 */
bool titles_take_round(ListTitles *titles, const Heading *heading) {
    if (!heading_is_of_round(heading) || is_remark(titles, heading)) {
        return false;
    }
    if (heading->day.year || (titles->has_games && heading->round != titles->round)) {
        titles->day = heading->day;
    }
    titles->round = heading->round;
    titles->is_plain_round = heading->is_whole;
    titles_take_title(titles, (ListValue){.text = heading->title, .quoted = true});
    return true;
}

/* The first name and venue that are given hold, and a name with a label beats a title. */
void titles_take_field(ListTitles *titles, Meaning field, ListValue value) {
    ResultList *const list = titles->list;
    if (!value.text.length) {
        return;
    }
    if (field == LABEL_EVENT && (titles->has_title || !list->typed_event.length)) {
        titles->has_title = false;
        list_value_add(buffer_cleared(&list->typed_event), value);
    } else if (field == LABEL_SITE && !list->typed_city.length) {
        list_value_add(&list->typed_city, value);
    } else if (field == LABEL_DATE && !date_read(value.text, &titles->day)) {
        titles->day = (ExportDate){.year = 0};
    }
}

/* Dates that are no one day, like "7-8 March 2026", are kept as they are written. */
bool titles_take_labelled(ListTitles *titles, Slice label, ListValue value) {
    const Meaning field = slice_is_nocase(credit_bare(label), "dates")
                              ? LABEL_DATE
                              : label_read(text_trim(label)).meaning;
    if (field < LABEL_EVENT || field > LABEL_DATE || !value.text.length) {
        return false;
    }
    titles_take_field(titles, field, value);
    ExportDate day;
    if (field == LABEL_DATE && !titles->has_games && !date_read_whole(value.text, &day)) {
        titles->list->first_day = value.text;
    }
    return true;
}

bool titles_take_labelled_line(ListTitles *titles, ListValue line) {
    const Slice label = text_next_item(&line.text, ':');
    line.text = credit_bare(line.text);
    return titles_take_labelled(titles, label, line);
}

/* A site's export opens with its address. */
void titles_take_title(ListTitles *titles, ListValue title) {
    if (titles->list->typed_event.length || titles->has_games ||
        slice_contains_nocase(title.text, "://")) {
        return;
    }
    title.text = event_in_title(title.text);
    titles_take_field(titles, LABEL_EVENT, title);
    titles->has_title = true;
}
