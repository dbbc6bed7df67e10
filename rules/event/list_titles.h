/* What a typed list says around its games: the event, the venue, and the round and day that hold
 * for the games below. */
#ifndef ALICEPGN_RULES_EVENT_LIST_TITLES_H
#define ALICEPGN_RULES_EVENT_LIST_TITLES_H

#include "parser/sheet/labels.h"
#include "rules/event/heading.h"
#include "rules/event/list_entries.h"

/* Start from a zeroed one with `list` set. */
typedef struct {
    ResultList *list;
    uint32_t round; /* or NO_ROUND */
    ExportDate day;
    bool is_plain_round; /* its heading or worksheet says no more than that */
    bool has_title;      /* so the event's name is only a guess */
    bool has_games;
} ListTitles;

/* For the worksheet, or the text, that starts at that place. */
void titles_start(ListTitles *titles, Location start);
/* Each returns whether the row was of its kind. */
bool titles_take_round(ListTitles *titles, const Heading *heading);
bool titles_take_labelled(ListTitles *titles, Slice label, ListValue value);
/* "Venue: Town Hall, Leeds" */
bool titles_take_labelled_line(ListTitles *titles, ListValue line);
/* For LABEL_EVENT, LABEL_SITE and LABEL_DATE. */
void titles_take_field(ListTitles *titles, Meaning field, ListValue value);
void titles_take_title(ListTitles *titles, ListValue title);

static inline bool heading_is_of_round(const Heading *heading) {
    return heading->round && !heading->result.length && !heading->is_sure;
}

#endif
