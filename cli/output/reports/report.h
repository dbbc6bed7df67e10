/* The forms in which findings are printed. To add one, write a ReportFormat and list it in
 * commands/check.c and among the choices of --format. */
#ifndef ALICEPGN_CLI_OUTPUT_REPORTS_REPORT_H
#define ALICEPGN_CLI_OUTPUT_REPORTS_REPORT_H

#include "cli/output/diagram.h"
#include "cli/output/tree.h"
#include "rules/read/stream.h"

typedef struct {
    uint64_t games[STATUS_COUNT];
    uint64_t findings[SEVERITY_COUNT];
    uint64_t suppressed;
    uint64_t unchosen;        /* games that their number or tags left out */
    uint64_t filtered;        /* Alice games that their verdict left out */
    uint64_t filtered_others; /* games of other variants likewise */
    uint64_t repeats;         /* games left out as copies of earlier ones */
    uint64_t changed;         /* games that a writer did not leave as they were */
    uint64_t other_form;      /* games written in another form than their file has */
    uint64_t lost;            /* games or files that could not be read or kept in full */
    uint64_t cases;           /* counted by formats that have test cases */
    uint64_t failed_cases;
    uint64_t unlisted; /* games that passed, and got no case */
} Tally;

static inline uint64_t tally_games(const Tally *tally) {
    return tally->games[STATUS_VALID] + tally->games[STATUS_INVALID] + tally->games[STATUS_SKIPPED];
}

/* The games that the selection did not take. */
static inline uint64_t tally_left_out(const Tally *tally) {
    return tally->unchosen + tally->filtered + tally->filtered_others;
}

/* The files of one kind that folder searches passed over. */
typedef struct {
    uint64_t count;
    const char *noun; /* for that count */
    const char *key;
} PassedFiles;

enum { MOST_FILE_KINDS = 32 };

typedef struct {
    uint64_t files;
    const Tally *total;
    uint64_t tables_passed;
    PassedFiles passed[MOST_FILE_KINDS];
    bool passed_records; /* some of those are of a kind that holds games */
    bool has_baseline;
    uint64_t known;     /* findings that the baseline has */
    uint64_t fixed;     /* entries of the baseline whose finding is gone */
    uint64_t unprinted; /* findings beyond --max-findings */
} Summary;

typedef struct {
    Buffer *out;
    Buffer *scratch;
    Look look;
    const char *remark; /* a further line for the text form, or NULL */
} Printer;

/* A game, or a finding that belongs to none, seen as a test case. */
typedef struct {
    const char *file;
    uint64_t game;
    const Record *record;
    const Report *failure; /* the first finding that fails it, or NULL */
    bool skipped;
    bool has_findings;
    bool shows_failure; /* when it is closed: the failing finding was printed */
} Case;

/* Only `name` and `finding` are required. */
typedef struct {
    const char *name;
    const char *separator; /* goes between two findings */
    const char *closing;   /* goes after all */
    bool has_fingerprints;
    bool is_for_code_host;
    uint64_t most_passes; /* past so many games of a run, one that passes gets no case; or 0 */
    uint64_t most;        /* findings that the format can hold; 0 for any number */
    void (*begin)(Buffer *out);
    void (*open_case)(const Printer *printer, const Case *test);
    void (*finding)(const Printer *printer, const Report *report);
    /* Writes a finding's text again, once the code host's hash of its line is known. A format that
     * has this must have `most`, so that its findings are held. */
    void (*add_line_hash)(Buffer *out, Slice finding, uint64_t hash, uint64_t count);
    void (*close_case)(const Printer *printer, const Case *test);
    void (*summary)(Buffer *out, const Summary *summary); /* else in words, on stderr */
    void (*heading)(Buffer *out, const Summary *summary); /* goes before all, though written last */
} ReportFormat;

extern const ReportFormat REPORT_TEXT, REPORT_SHORT, REPORT_JSONL, REPORT_GITHUB, REPORT_SARIF,
    REPORT_JUNIT, REPORT_CODEQUALITY;

/* A finding as a map, in an open list. */
void report_item(Tree *tree, const Report *report);
/* "file:line:column: severity: message [code]" and a line end. */
void report_headline(const Printer *printer, const Report *report);
/* "; 2 CSV files, 1 workbook passed over", or nothing. */
void report_passed_files(Buffer *out, const char *before, const Summary *summary);
void report_summary_text(Buffer *out, const Summary *summary);
/* "game 2, Ada - Bo, round 3", unescaped. */
void report_game_title(Buffer *out, uint64_t number, const Record *record);

/* "Round 1!D11" in a workbook, and else "line:column"; unescaped. */
Phrase report_place(const Report *report);

/* A code host knows only files and lines. These two replace the text in `scratch`, and return it.
 */

/* The message, after the sheet and cell if it is about a workbook. */
Slice hosted_message(Buffer *scratch, const Report *report);
/* The path of its file. A finding about the whole run points at ".". */
Slice hosted_path(Buffer *scratch, const Report *report);

/* A host wants a line for every finding, so one about a whole file stands at its start. */
static inline Location hosted_location(const Report *report) {
    return (Location){report->location.line ? report->location.line : 1,
                      report->location.column ? report->location.column : 1};
}

#endif
