/* The self-contained HTML pages: the viewer and the standings. A page is written in three steps:
 * its beginning, its games (page_game.h) or events, and its end. */
#ifndef ALICEPGN_CLI_OUTPUT_PAGES_PAGE_H
#define ALICEPGN_CLI_OUTPUT_PAGES_PAGE_H

#include "rules/read/stream.h"

void page_begin_viewer(Buffer *out);
void page_write_game(Buffer *out, const Game *game, Buffer *scratch);
void page_end_viewer(Buffer *out);

void page_begin_tournament(Buffer *out);
void page_end_tournament(Buffer *out);

#endif
