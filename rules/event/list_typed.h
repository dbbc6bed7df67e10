/* What the readers of a typed list share. Each worksheet is in columns, or else in lines of words.
 * The functions return false once the list has an error or has failed. */
#ifndef ALICEPGN_RULES_EVENT_LIST_TYPED_H
#define ALICEPGN_RULES_EVENT_LIST_TYPED_H

#include "rules/event/list_titles.h"

#define NO_COLUMN SIZE_MAX

typedef struct {
    char separator;         /* 0 if the columns are not known */
    size_t of[LABEL_COUNT]; /* the column that each label heads */
} ListColumns;

/* A line that looks like a game or an absence, but has no result to prove it. */
typedef struct {
    ListEntry entry;
    bool is_whole; /* it has no other words */
    bool is_among_games;
} UnprovedLine;

typedef struct {
    ResultList *list;
    ListEntries entries;
    ListTitles titles;
    ListColumns columns; /* a worksheet without a header goes on with those of the one before */
    ARRAY(UnprovedLine) unproved;
} TypedList;

/* list_table.c */
bool worksheet_has_columns(TypedList *typed, Slice text);
bool read_list_columns(TypedList *typed, Slice text, Location start);

/* list_lines.c */
bool read_list_lines(TypedList *typed, Slice text, Location start);
/* Once all results are read, and so the players are known. */
bool settle_unproved_lines(TypedList *typed);

#endif
