/* The sheets that the beam reads, and what they have to say at each place. */
#ifndef ALICEPGN_RULES_REPAIR_WITNESSES_H
#define ALICEPGN_RULES_REPAIR_WITNESSES_H

#include "rules/repair/cursor.h"
#include "rules/repair/outlook.h"
#include "rules/repair/pins.h"
#include "rules/repair/scrawl.h"

enum { KEPT_SCRAWLS = 32, KEPT_ADVANCES = 32, KEPT_OUTLOOKS = 32 };

typedef struct {
    const WrittenLine *sheets[MOST_SHEETS];
    Habits habits[MOST_SHEETS];
    size_t count;
    bool one_slip; /* see RepairLimits */
    Pins pins;
} Witnesses;

/* What was worked out for the entries and places near the current ply. */
typedef struct {
    Scrawl scrawls[KEPT_SCRAWLS];
    const Entry *scrawled[KEPT_SCRAWLS];
    Color sides[KEPT_SCRAWLS];
    Advances advances[KEPT_ADVANCES];
    uint64_t advanced[KEPT_ADVANCES];
} SheetMemo;

/* Start from a zeroed one with `witnesses` set, and keep `ply` up to date. */
typedef struct {
    const Witnesses *witnesses;
    uint32_t ply;
    SheetMemo memos[MOST_SHEETS];
    Outlook outlooks[KEPT_OUTLOOKS];
    uint64_t outlooked[KEPT_OUTLOOKS];
} Hearing;

/* These two hold until the next call for that sheet. */
const Scrawl *hearing_scrawl(Hearing *hearing, size_t sheet, const Entry *entry);
const Advances *hearing_advances(Hearing *hearing, size_t sheet, SheetCursor cursor);
/* The slips that a position has ahead of it, if `side` moves next from the first sheet's cursor. */
Misses hearing_misses(Hearing *hearing, const Position *pos, SheetCursor cursor, Color side);

#endif
