/* The dates in tags, in the orders that people and spreadsheets write them. */
#ifndef ALICEPGN_PARSER_RECORD_DATE_H
#define ALICEPGN_PARSER_RECORD_DATE_H

#include "parser/record/record.h"

typedef struct {
    char text[sizeof "YYYY.MM.DD"];
    int year;
    int month;
    int day;
} ExportDate;

static inline bool tag_holds_date(TagId id) {
    return id == TAG_DATE || id == TAG_EVENT_DATE || id == TAG_UTC_DATE;
}

/* Whether some usual order of its numbers makes the text a day, or a part of one. */
bool date_is_possible(Slice text);
/* True if the text can mean only one day, like "14.03.2026", "2026-03-14" or "14 March 2026".
 * False for "03/04/2026" and for a year of two digits. More may follow three numbers that end with
 * the year, as in "14.03.2026 18:00", since stored identities count such a day. */
bool date_read(Slice text, ExportDate *date);
/* The same, if the text says nothing but the day, so that the date can stand in for it. */
bool date_read_whole(Slice text, ExportDate *date);

#endif
