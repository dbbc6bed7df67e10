/* The ways to mend a game whose main line does not replay. apply.h makes one of them. */
#ifndef ALICEPGN_RULES_REPAIR_REPAIR_H
#define ALICEPGN_RULES_REPAIR_REPAIR_H

#include "rules/repair/describe.h"
#include "rules/repair/search.h"

typedef struct {
    WrittenLine sheet;           /* with its differences from the other sheet */
    ARRAY(Candidate) candidates; /* best first */
    size_t tied;                 /* with the first, itself included, whether listed or not */
    bool certain;
    bool exhausted;
} Repair;

extern const RepairLimits REPAIR_USUAL_LIMITS;

/* Whether the main line stops at a move, which edits could get past. */
bool repair_is_needed(const Record *record, const Verdict *verdict);
/* Whether this is the finding at which it stops. */
bool repair_is_about(const Record *record, const Verdict *verdict, const Finding *finding);

/* `other` is the other player's sheet, or NULL. A game that needs no repair, and does not differ
 * from that sheet, gets no candidates. Start from a zeroed repair; false if memory ran out. */
bool repair_find(Repair *repair, const Record *record, const Verdict *verdict,
                 const WrittenLine *other, RepairLimits limits);
void repair_free(Repair *repair);

/* Whether both sheets give a result, and not the same. */
static inline bool repair_results_differ(const Repair *repair) {
    const WrittenLine *const sheet = &repair->sheet;
    return sheet->other && sheet->result != OUTCOME_OPEN && sheet->other->result != OUTCOME_OPEN &&
           sheet->result != sheet->other->result;
}

/* What becomes of the second sheet of a game when the first is written. */
typedef enum {
    SECOND_IS_MERGED,  /* the first sheet, as it is written, stands for both */
    SECOND_GOES_ON,    /* it has moves after the first one's last */
    SECOND_HAS_RESULT, /* that the first does not have */
    SECOND_IS_RIVAL,   /* the sheets differ, and nothing settles which is right */
} SecondSheetFate;

/* `picked` says that a person has chosen the first sheet's repair. False if memory ran out. */
bool repair_settle_second_sheet(const WrittenLine *first, const WrittenLine *second, bool picked,
                                SecondSheetFate *fate);

/* After a short search, adds one line that names a cheap repair; or nothing. */
void repair_hint(Buffer *out, const Record *record, const Verdict *verdict);

#endif
