/* One game's data for the viewer and the browser page. Each function adds keys to an open map. */
#ifndef ALICEPGN_CLI_OUTPUT_PAGES_PAGE_GAME_H
#define ALICEPGN_CLI_OUTPUT_PAGES_PAGE_GAME_H

#include "cli/output/tree.h"
#include "rules/read/stream.h"

/* The Heading of cli/web/games.js. */
void page_game_write_heading(Tree *tree, const Game *game, Buffer *scratch);
/* The Score of cli/web/stops.js: the game's items and findings. An editor gives `origin`, the
 * offset of the record in its text, and each item then says where it is written; others give NULL.
 */
void page_game_write_score(Tree *tree, const Game *game, const size_t *origin, Buffer *scratch);
/* Adds the key "span". */
void page_game_write_span(Tree *tree, size_t start, size_t end);

#endif
