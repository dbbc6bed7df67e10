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
    ARRAY(ListEntry) waiting;
    Index namesakes; /* names that need their figures, since two players have them */
    Index bookings;  /* of players and rounds */
    Numbers booked;  /* the first pairing under each */
    Buffer name;
} ListEntries;

/* Entries wait, since a name is read by the light of all the others. These two return false once
 * the list has an error or has failed. */
bool list_entries_add(ListEntries *entries, const ListEntry *entry);
bool list_entries_enter(ListEntries *entries);
/* Whether a player of that name has been entered. */
bool list_entries_know(ListEntries *entries, ListValue name);
/* Also frees them. */
void list_entries_finish(ListEntries *entries);
void list_value_add(Buffer *out, ListValue value);

#endif
