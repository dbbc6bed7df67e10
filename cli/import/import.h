/* What the importers share. An importer turns a form that needs a library, such as a workbook or a
 * dump, into CSV or parts (parser/parts.h) for the parser. While it writes, it marks where each
 * part of that text came from, so that a finding can point at the cell or the line that the user
 * sees. */
#ifndef ALICEPGN_CLI_IMPORT_IMPORT_H
#define ALICEPGN_CLI_IMPORT_IMPORT_H

#include "cli/import/error.h"
#include "parser/parser.h"
#include "parser/text/text.h"
#include "rules/extract/extract.h"
#include "rules/judge/judge.h"

#include <zip.h>

enum { CELL_NAME_SIZE = 24 };

/* Fills `out` with the next bytes of an input, and returns how many; 0 at its end. */
typedef size_t ImportRead(void *context, char *out, size_t size);

/* A place as the user sees it. In a workbook, the line is the row. */
typedef struct {
    Location location;
    const char *sheet;         /* the worksheet's name; NULL outside a workbook */
    char cell[CELL_NAME_SIZE]; /* like "D11"; empty outside a workbook */
} FilePlace;

/* Where the text from `text` up to the next mark came from. */
typedef struct {
    Location text;
    union {
        Location file;     /* in `marks` */
        size_t sheet_name; /* in `sheets`: an offset into `sheet_names` */
    };
} PlaceMark;

typedef ARRAY(PlaceMark) PlaceMarks;

/* A stretch of imported text, with its marks in the order of the text. */
typedef struct {
    Buffer text; /* valid UTF-8 with LF line ends; importers append to it */
    PlaceMarks marks;
    PlaceMarks sheets;
    Buffer sheet_names; /* each ends with a NUL */
    Location reached;   /* the place in the whole imported text that is `counted` bytes in */
    size_t counted;
    Dropped dropped;        /* of an article */
    bool has_own_raw_items; /* which the importer made, and the file does not hold */
    size_t holders;         /* see imported_hold */
    bool failed;            /* for lack of memory */
    Phrase error;           /* why the rest of the file cannot be read; or empty */
} Imported;

/* Starts an empty stretch that begins at `start` in the whole imported text. */
void imported_start(Imported *imported, Location start);
/* The place in the whole imported text at which the next byte will stand. */
Location imported_end(Imported *imported);
/* Says that the text appended from now on comes from `place`. Text before a mark must stay. */
void imported_mark(Imported *imported, Location place);
/* Says that the lines appended from now on come from the worksheet of this name. */
void imported_mark_sheet(Imported *imported, Slice name);
/* Sets the error, for a line of the file. Returns false. */
bool imported_refuse_line(Imported *imported, Location place, const char *reason);
bool imported_has_failed(const Imported *imported);
/* Whether it was refused, or memory ran out. */
bool imported_has_stopped(const Imported *imported);
/* Where the text at `location` came from; for NULL, from there. `sheet` lives as long as
 * `imported`. */
FilePlace imported_place(const Imported *imported, Location location);
void imported_free(Imported *imported);
/* The chunks that are made of a stretch share it on the heap, and the last to let go frees it. This
 * lets go of `*held`, and holds `imported` in its place. Either may be NULL. It takes no lock. */
void imported_hold(Imported **held, Imported *imported);

/* Row 11, column 4 is "D11". */
void cell_name(char name[CELL_NAME_SIZE], Location cell);

/* One file on its way in. */
typedef struct {
    zip_t *zip;       /* if it is a zip archive */
    ImportRead *read; /* else this gives its text, as valid UTF-8 */
    void *context;
    const JudgeOptions *options; /* that its games will be judged with; NULL for the usual ones */
    void *state;                 /* the importer's own; NULL at first */
} Import;

typedef struct {
    Format format;        /* of the text that it makes */
    bool takes_zip;       /* and no text */
    bool takes_code_page; /* else its input is Unicode, whatever the run's other files are in */
    /* Appends one whole game or more. False if there are no further ones, or `out` has stopped. */
    bool (*next)(Import *import, Imported *out);
    void (*free_state)(void *state); /* if it has set one */
} Importer;

/* dump.c: the YAML and JSON that `dump` writes, or that a person or script wrote like it. */
extern const Importer YAML_IMPORTER, JSON_IMPORTER;

/* article.c: the games in running text. */
extern const Importer ARTICLE_IMPORTER;

/* workbook.c: all the worksheets of an .xlsx or .ods, in order. A refusal leaves no text. */
extern const Importer WORKBOOK_IMPORTER;
/* Whether the archive is a document of an office suite, rather than a collection of files. */
bool workbook_is_likely(zip_t *zip);
/* Why a document of Apple Numbers is refused, and what to do. */
extern const char NUMBERS_ADVICE[];

#endif
