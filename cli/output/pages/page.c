/* Puts a page together from the embedded files of cli/web/. The viewer's games stand between its
 * markup and its script, as JSON that the script reads. The page may load nothing from outside. */
#include "cli/output/pages/page.h"

#include "cli/output/assets.h"
#include "cli/output/escape.h"
#include "cli/output/events/crosstable.h"

#define TITLE "Alice Chess games"

static const char UP_TO_TITLE[] =
    "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
    "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
    "style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:\">\n"
    "<link rel=\"icon\" href=\"data:,\">\n<title>";

void page_begin_standings(Buffer *out, const Tournament *tournament) {
    buffer_add_text(out, UP_TO_TITLE);
    if (tournament->events.count == 1) {
        escape_xml(out, event_title(&tournament->events.items[0]));
        buffer_add_text(out, " – ");
    }
    buffer_printf(out,
                  "Alice Chess standings</title>\n<style>\n%s%s</style>\n<script>\n%s</script>\n"
                  "</head>\n<body>\n<header><h1>Alice Chess standings</h1>"
                  "<button id=\"theme\" type=\"button\">Light / dark</button></header>\n<main>\n",
                  ASSET(EVENT_PAGE_CSS), ASSET(EVENT_TABLE_CSS), ASSET(THEME_JS));
}

void page_end_standings(Buffer *out) {
    buffer_add_text(out, "</main>\n</body>\n</html>\n");
}

void page_begin_viewer(Buffer *out) {
    buffer_printf(out, "%s" TITLE "</title>\n<style>\n%s</style>\n<script>\n%s</script>\n</head>\n",
                  UP_TO_TITLE, ASSET(STYLE_CSS), ASSET(THEME_JS));
    buffer_printf(out, "<body>\n<svg class=\"pieces\" aria-hidden=\"true\">\n%s</svg>\n",
                  ASSET(PIECES_SVG));
    buffer_add_text(out, "<div class=\"app viewer\" role=\"main\">\n");
    buffer_add_text(out, "<header><h1>" TITLE "</h1>"
                         "<button id=\"theme\" type=\"button\">Light / dark</button></header>\n");
    buffer_printf(out, "%s%s%s</div>\n<div hidden>\n", ASSET(GAMES_HTML), ASSET(STAGE_HTML),
                  ASSET(VIEWER_HTML));
}

/* The heading stands apart, so that the list of games can be made without reading any moves. */
void page_write_game(Buffer *out, const Game *game, Buffer *scratch) {
    Tree tree;
    buffer_add_text(out, "<script type=\"application/json\" class=\"heading\">");
    tree_begin(&tree, out, tree_json_in_html);
    page_game_write_heading(&tree, game, scratch);
    tree_end(&tree);
    buffer_add_text(out, "</script><script type=\"application/json\" class=\"game\">");
    tree_begin(&tree, out, tree_json_in_html);
    page_game_write_score(&tree, game, NULL, scratch);
    tree_end(&tree);
    buffer_add_text(out, "</script>\n");
}

void page_end_viewer(Buffer *out) {
    const char *const scripts[] = {ASSET(DOM_JS),   ASSET(BOARD_JS),  ASSET(STOPS_JS),
                                   ASSET(STAGE_JS), ASSET(SEARCH_JS), ASSET(GAMES_JS),
                                   ASSET(SCORE_JS), ASSET(VIEWER_JS)};
    buffer_add_text(out, "</div>\n<script type=\"module\">\n");
    for (size_t i = 0; i < COUNT_OF(scripts); i++) {
        buffer_add_text(out, scripts[i]);
    }
    buffer_add_text(out, "</script>\n</body>\n</html>\n");
}
