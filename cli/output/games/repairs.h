/* The candidates for a repair, in words or as JSON. A failure shows as `out->failed`. */
#ifndef ALICEPGN_CLI_OUTPUT_GAMES_REPAIRS_H
#define ALICEPGN_CLI_OUTPUT_GAMES_REPAIRS_H

#include "rules/read/game.h"
#include "rules/repair/repair.h"

typedef struct {
    Slice file;
    uint64_t number;
} SheetName;

/* `other` names the second sheet, or is NULL. */
void repairs_write_text(Buffer *out, Game *game, const Repair *repair, const SheetName *other,
                        Buffer *scratch);
void repairs_write_json(Buffer *out, const Game *game, const Repair *repair,
                        const SheetName *other);

#endif
