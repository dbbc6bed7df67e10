/* One game's data for the viewer and the browser page. Each function adds keys to an open map. */
#ifndef ALICEPGN_CLI_OUTPUT_PAGES_PAGE_GAME_H
#define ALICEPGN_CLI_OUTPUT_PAGES_PAGE_GAME_H

#include "cli/output/tree.h"
#include "rules/read/stream.h"

/* Whether each item says where it is in the record's text, which only an editor needs. */
typedef enum { SPANS_LEFT_OUT, SPANS_WRITTEN } PageSpans;

/* The Heading of cli/web/games.js. */
void page_game_write_heading(Tree *tree, const Game *game, Buffer *scratch);
/* The Score of cli/web/stops.js: the game's items and findings. */
void page_game_write_score(Tree *tree, const Game *game, PageSpans spans, Buffer *scratch);
/* Adds the key "span". */
void page_game_write_span(Tree *tree, size_t start, size_t end);

#endif
