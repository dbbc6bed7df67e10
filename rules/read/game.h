/* A judged game as its readers see it: numbered, and able to say where in its file a finding is. */
#ifndef ALICEPGN_RULES_READ_GAME_H
#define ALICEPGN_RULES_READ_GAME_H

#include "parser/text/text.h"
#include "rules/verdict/verdict.h"

/* Finds lines and columns only when asked, and is quick while asked in order. */
typedef struct {
    const char *at;
    Location location;
} Cursor;

typedef struct Report Report;

/* For text that was made from a workbook or a dump: moves a report to the place that the user sees.
 * The function is NULL for other text. */
typedef struct {
    void (*relocate)(const void *places, Report *report);
    const void *places;
} Relocator;

typedef struct {
    const char *file;
    uint64_t number; /* within its file */
    const Record *record;
    const Verdict *verdict;
    Cursor *cursor;
    Relocator relocator;
    Location start; /* zero until it is needed */
} Game;

Location game_locate(Game *game, uint32_t offset);

/* A finding with its place worked out: what every output shows. */
struct Report {
    const char *file;  /* NULL if it is about the whole run */
    uint64_t game;     /* 0 if it is about a whole file */
    Location location; /* zero likewise */
    uint64_t end_column;
    Severity severity;
    Code code;
    Reason reason;
    uint32_t ply;
    Slice move; /* as written; `data` is NULL if there is none */
    Slice message;
    Slice detail;
    const Scene *scene;
    const Record *record; /* may be NULL; with `place`, it gives the source line */
    Place place;
    uint64_t fingerprint; /* stays the same when games move; set for the formats that ask */
    Slice sheet;          /* in a workbook; `data` is NULL elsewhere */
    char cell[24];        /* such as "D11" */
    bool imported;        /* so the record's text is not what the user wrote */
};

Report game_report(Game *game, const Finding *finding);

#endif
