/* Makes a pairing of the list from the words of one row or line, whatever its layout. */
#ifndef ALICEPGN_RULES_EVENT_LIST_ENTRIES_H
#define ALICEPGN_RULES_EVENT_LIST_ENTRIES_H

#include "rules/event/result_list.h"

typedef struct {
    Slice text;
    Location location;
    bool quoted; /* so "" stands for " */
} ListValue;

typedef struct {
    ListValue names[2];
    ListValue result;
    Location round_at;
    uint32_t round; /* or NO_ROUND */
    uint32_t board;
    ExportDate day;
} ListEntry;

/* Start from a zeroed one with `list` set. */
typedef struct {
    ResultList *list;
    Index bookings; /* of players and rounds */
    Numbers booked; /* the first pairing under each */
    Buffer name;
} ListEntries;

/* False once the list has an error or has failed. */
bool list_entries_add(ListEntries *entries, const ListEntry *entry);
/* Also frees them. */
void list_entries_finish(ListEntries *entries);
void list_value_add(Buffer *out, ListValue value);

#endif
