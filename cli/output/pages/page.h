/* The self-contained pages, and the data of a game that the viewer and the browser page share. */
#ifndef ALICEPGN_CLI_OUTPUT_PAGES_PAGE_H
#define ALICEPGN_CLI_OUTPUT_PAGES_PAGE_H

#include "cli/output/tree.h"
#include "rules/event/tournament.h"

/* page.c: the sections of event_write_html stand between these two. */
void page_begin_standings(Buffer *out, const Tournament *tournament);
void page_end_standings(Buffer *out);
/* The viewer is written in three steps: its beginning, each game, and its end. */
void page_begin_viewer(Buffer *out);
void page_write_game(Buffer *out, const Game *game, Buffer *scratch);
void page_end_viewer(Buffer *out);
/* An event's page has these for its first two steps: standings whose results lead to their games,
 * and then, in order, each record of the one file that the tournament was made from. Only the
 * event's games with moves are written, and without the name of their file. */
void page_begin_event(Buffer *out, const Tournament *tournament, const Event *event);
void page_write_event_game(Buffer *out, const Event *event, const Game *game, Buffer *scratch);

/* page_game.c: each function adds keys to an open map. */

/* The Heading of cli/web/games.js. */
void page_game_write_heading(Tree *tree, const Game *game, Buffer *scratch);
/* The Score of cli/web/stops.js: the game's items and findings. An editor gives `origin`, the
 * offset of the record in its text, and each item then says where it is written; others give NULL.
 */
void page_game_write_score(Tree *tree, const Game *game, const size_t *origin, Buffer *scratch);
/* Adds the key "span". */
void page_game_write_span(Tree *tree, size_t start, size_t end);

#endif
