/* How likely each kind of slip is. Costs are in hundredths; a difference of 100 stands for odds
 * of roughly twenty to one. */
#ifndef ALICEPGN_RULES_REPAIR_SLIPS_H
#define ALICEPGN_RULES_REPAIR_SLIPS_H

#include "rules/repair/written_line.h"

typedef uint32_t Cost;

typedef enum {
    SLIP_NONE,
    SLIP_OTHER_SHEET,
    SLIP_GAP,
    SLIP_ORIGIN,
    SLIP_PROMOTION,
    SLIP_NEIGHBOUR,
    SLIP_LOOK_ALIKE,
    SLIP_MIRRORED,
    SLIP_FILE,
    SLIP_RANK,
    SLIP_PIECE,
    SLIP_WING,
    SLIP_UNREADABLE,
    SLIP_SEVERAL,
    SLIP_SKIPPED,
    SLIP_SKIPPED_PAIR,
    SLIP_DOUBLED,
    SLIP_DOUBLED_PAIR,
    SLIP_EXTRA,
    SLIP_COLUMNS,
    SLIP_ORDER,
    SLIP_RESULT_SIGNAL,
    SLIP_COUNT,
} SlipKind;

typedef struct {
    SlipKind kind;
    Cost cost;
} Slip;

enum {
    COST_FURTHER_SLIP = 150, /* slips are rare, so each after the first is a surprise in itself */
    COST_UNSUPPORTED = 100,  /* of an edit that neither of two sheets has */
    COST_WRONG_NUMBER = 50,
    COST_WRONG_RESULT = 200,
};

/* A slip of that kind at its usual cost. */
Slip slip_of(SlipKind kind);
const char *slip_words(SlipKind kind);
/* The slip that would turn a legal move into the entry; SLIP_NONE if the entry fits it. */
Slip slip_in_writing(const WrittenLine *sheet, const Entry *entry, const Position *pos, Move move);
/* What the entry's marks, or their absence, say against the move. */
Cost slip_evidence(const WrittenLine *sheet, const Entry *entry, const Position *before, Move move,
                   const Position *after);

#endif
