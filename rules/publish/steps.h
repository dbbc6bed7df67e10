/* What the files of this folder share. Running out of memory shows as the publication's `failed`,
 * or as that of one of its buffers. */
#ifndef ALICEPGN_RULES_PUBLISH_STEPS_H
#define ALICEPGN_RULES_PUBLISH_STEPS_H

#include "rules/publish/publication.h"

/* The sheets of one pairing, which are the first of the publication's `versions`. */
typedef struct {
    size_t count;
    const SheetVersion *main; /* that goes furthest; NULL if there is no sheet */
    /* Each is the text of a mark, or empty. */
    Phrase result_dispute;
    Phrase move_dispute;
    uint32_t disputed_ply; /* from 1 */
} JoinedSheets;

/* intake.c: keeps the game as a sheet, and also each heading in it that has no moves below it. */
void keep_sheets(Publication *publication, Game *game);
/* Keeps only such headings, from plain text. */
void keep_headings(Publication *publication, Game *game);

/* sheet_reports.c: a finding of the sheet, or of a record that was made from it, in its file. */
Report sheet_report(const ScoreSheet *sheet, const Record *record, const Verdict *verdict,
                    const Finding *finding);
/* Hands the host a finding at that offset. */
void raise_at_sheet(Publication *publication, Concern concern, const ScoreSheet *sheet,
                    uint32_t offset, Code code, Slice message);
/* Appends "r1.xlsx:Board 2!B7" or "r1.txt:4:9". */
void add_sheet_place(Buffer *out, const ScoreSheet *sheet, uint32_t offset);

/* placing.c */
typedef struct {
    uint32_t pairing; /* or NO_RESULT, and then `why_not` is set */
    bool is_reversed;
    Phrase why_not;
} Placing;

void index_pairings(Publication *publication);
Placing find_pairing(Publication *publication, const Record *record);

/* joining.c: repairs the sheets, each by the light of another, and reports what is still wrong. */
JoinedSheets join_sheets(Publication *publication, const uint32_t *sheets, size_t count);

static inline bool is_against_result(const Finding *finding) {
    return finding->code == CODE_WRONG_RESULT || finding->code == CODE_WRONG_WINNER;
}

/* results.c: reports each sheet that contradicts the list. */
void check_results(Publication *publication, JoinedSheets *joined, uint32_t pairing);

/* records.c: makes the publication's draft of one sheet with the list's tags, and judges that. */
void draft_as_listed(Publication *publication, const SheetVersion *version, uint32_t pairing);
/* These hand the host a record. */
void write_pairing(Publication *publication, const JoinedSheets *joined, uint32_t pairing);
void write_stray_sheet(Publication *publication, const JoinedSheets *joined);

#endif
