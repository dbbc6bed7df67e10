/* The candidates for a repair, in words or as JSON. A failure shows as `out->failed`. */
#ifndef ALICEPGN_CLI_OUTPUT_GAMES_REPAIRS_H
#define ALICEPGN_CLI_OUTPUT_GAMES_REPAIRS_H

#include "rules/read/stream.h"
#include "rules/repair/search.h"

void repairs_write_text(Buffer *out, Game *game, const WrittenLine *sheet, const Repairs *repairs);
void repairs_write_json(Buffer *out, const Game *game, const WrittenLine *sheet,
                        const Repairs *repairs);
/* After a short search, one line naming a cheap repair; or nothing. */
void repairs_write_hint(Buffer *out, const Game *game);

#endif
