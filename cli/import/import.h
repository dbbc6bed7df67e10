/* What the importers share. An importer turns a form that needs a library, such as a workbook or a
 * dump, into CSV or parts (parser/parts.h) for the parser. While it writes, it marks where each
 * part of that text came from, so that a finding can point at the cell or the line that the user
 * sees. */
#ifndef ALICEPGN_CLI_IMPORT_IMPORT_H
#define ALICEPGN_CLI_IMPORT_IMPORT_H

#include "parser/text/text.h"

enum { IMPORT_ERROR_SIZE = 200, CELL_NAME_SIZE = 24 };

/* Which kind of dump an input is. */
typedef enum { DUMP_FORM_NONE, DUMP_FORM_YAML, DUMP_FORM_JSONL } DumpForm;

/* Fills `out` with the next bytes of an input, and returns how many; 0 at its end. */
typedef size_t ImportRead(void *context, char *out, size_t size);

/* A place as the user sees it. In a workbook, the line is the row. */
typedef struct {
    Location location;
    const char *sheet;         /* the worksheet's name; NULL outside a workbook */
    char cell[CELL_NAME_SIZE]; /* like "D11"; empty outside a workbook */
} FilePlace;

/* The text from `text` up to the next mark came from `file`. */
typedef struct {
    Location text;
    Location file;
} PlaceMark;

typedef struct {
    uint64_t first_line; /* of the text */
    size_t name;         /* an offset into `sheet_names` */
} SheetMark;

/* A stretch of imported text, with its marks in the order of the text. */
typedef struct {
    Buffer text; /* valid UTF-8 with LF line ends; importers append to it */
    ARRAY(PlaceMark) marks;
    ARRAY(SheetMark) sheets;
    Buffer sheet_names; /* each ends with a NUL */
    Location reached;   /* the place in the whole imported text that is `counted` bytes in */
    size_t counted;
    bool failed;                   /* for lack of memory */
    char error[IMPORT_ERROR_SIZE]; /* why the rest of the file cannot be read; or empty */
} Imported;

/* Starts an empty stretch that begins at `start` in the whole imported text. */
void imported_start(Imported *imported, Location start);
/* The place in the whole imported text at which the next byte will stand. */
Location imported_end(Imported *imported);
/* Says that the text appended from now on comes from `place`. Text before a mark must stay. */
void imported_mark(Imported *imported, Location place);
/* Says that the lines appended from now on come from the worksheet of this name. */
void imported_mark_sheet(Imported *imported, Slice name);
/* Keeps the first reason, which completes "cannot read the file: ". */
PRINTF_LIKE(2) void imported_refuse(Imported *imported, const char *format, ...);
bool imported_has_failed(const Imported *imported);
/* Whether it was refused, or memory ran out. */
bool imported_has_stopped(const Imported *imported);
/* Where the text at `location` came from. `sheet` lives as long as `imported`. */
FilePlace imported_place(const Imported *imported, Location location);
void imported_free(Imported *imported);

/* Row 11, column 4 is "D11". */
void cell_name(char name[CELL_NAME_SIZE], Location cell);

#endif
