/* The self-contained viewer. It is written in three steps: its beginning, each game, and its end.
 */
#ifndef ALICEPGN_CLI_OUTPUT_PAGES_PAGE_H
#define ALICEPGN_CLI_OUTPUT_PAGES_PAGE_H

#include "rules/read/stream.h"

void page_begin_viewer(Buffer *out);
void page_write_game(Buffer *out, const Game *game, Buffer *scratch);
void page_end_viewer(Buffer *out);

#endif
