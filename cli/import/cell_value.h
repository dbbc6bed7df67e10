/* The stored value of a workbook's cell as text that does not depend on anyone's locale: numbers as
 * "0.5", dates as "2026.03.14" and times as "1:30:00". A value that is not what its type says is
 * written as it stands. */
#ifndef ALICEPGN_CLI_IMPORT_CELL_VALUE_H
#define ALICEPGN_CLI_IMPORT_CELL_VALUE_H

#include "parser/text/buffer.h"

/* What an .xlsx cell's format makes of its number. */
typedef enum { SHOWN_AS_NUMBER, SHOWN_AS_DATE, SHOWN_AS_TIME } Shown;

/* For a format that has only a number, and for one with a code like "d-mmm". */
Shown shown_by_builtin_format(uint64_t id);
Shown shown_by_format_code(Slice code);

/* A date or a time is a number of days, which count from 1904 or else from 1900. */
void value_add_number(Buffer *out, Slice stored, Shown shown, bool from_1904);
/* Like "2026-03-14", "2026-03-14T18:30:00", "18:29:59.9999" or a duration. */
void value_add_iso_date(Buffer *out, Slice stored, Shown shown);
/* Like "PT01H30M00S". */
void value_add_iso_duration(Buffer *out, Slice stored);

#endif
