/* One identity for a game, which serves duplicates, baselines, fingerprints and tournaments. It is
 * made of what the game means, not of how it is written, so it survives `convert`. Baselines store
 * these hashes, so the way they are made must never change. */
#ifndef ALICEPGN_RULES_ARCHIVE_IDENTITY_H
#define ALICEPGN_RULES_ARCHIVE_IDENTITY_H

#include "rules/archive/names.h"
#include "rules/verdict/verdict.h"

typedef enum {
    PART_WHITE,
    PART_BLACK,
    PART_YEAR,
    PART_MONTH,
    PART_DAY,
    PART_ROUND,
    PART_BOARD, /* the 2 of round "5.2" */
    PART_COUNT
} IdentityPart;

/* The players, date and round of a game. A part that the record leaves unknown is 0. */
typedef struct {
    uint32_t parts[PART_COUNT];
} Occasion;

/* A hash of the start and the main line. Moves that do not replay count as they are written. */
uint64_t identity_of_play(const Record *record, const Verdict *verdict);
/* A failure shows as `scratch->failed`. */
Occasion identity_of_occasion(const Record *record, FoldText *fold, Buffer *scratch);
/* One hash of both. */
uint64_t identity_of_game(const Record *record, const Verdict *verdict, FoldText *fold,
                          Buffer *scratch);
/* The year, month and day, each 0 if it is unknown. False if not even the year is known. */
bool identity_read_date(Slice text, uint32_t parts[static 3]);
/* The round and the board likewise. False unless both are numbers or unknown. */
bool identity_read_round(Slice text, uint32_t parts[static 2]);
uint64_t identity_mix(uint64_t hash, uint64_t value);

#endif
