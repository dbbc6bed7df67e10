/* The self-contained HTML pages. The viewer's script knows no chess: every position and mark is
 * worked out here and written as JSON, in the shapes that cli/web/score.js describes. */
#ifndef ALICEPGN_CLI_OUTPUT_PAGES_PAGE_H
#define ALICEPGN_CLI_OUTPUT_PAGES_PAGE_H

#include "rules/read/stream.h"

void page_begin_viewer(Buffer *out);
void page_write_game(Buffer *out, const Game *game, Buffer *scratch);
void page_end_viewer(Buffer *out);

void page_begin_tournament(Buffer *out);
void page_end_tournament(Buffer *out);

#endif
