/* Puts a page together from the embedded files of cli/web/. The viewer's games stand between its
 * markup and its script, as JSON that the script reads. The page may load nothing from outside. */
#include "cli/output/pages/page.h"

#include "cli/output/assets.h"
#include "cli/output/escape.h"
#include "cli/output/events/crosstable.h"
#include "cli/output/events/event_formats.h"

#define TITLE "Alice Chess games"
#define THEME_BUTTON "<button id=\"theme\" type=\"button\">Light / dark</button>"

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
                  "</head>\n<body>\n<header><h1>Alice Chess standings</h1>" THEME_BUTTON
                  "</header>\n<main>\n",
                  ASSET(EVENT_PAGE_CSS), ASSET(EVENT_TABLE_CSS), ASSET(THEME_JS));
}

void page_end_standings(Buffer *out) {
    buffer_add_text(out, "</main>\n</body>\n</html>\n");
}

/* From the end of the title to the pieces that the boards draw. */
static void begin_body(Buffer *out, const char *table_style, const char *page_style) {
    buffer_printf(out, "</title>\n<style>\n%s%s%s</style>\n<script>\n%s</script>\n</head>\n",
                  ASSET(STYLE_CSS), table_style, page_style, ASSET(THEME_JS));
    buffer_printf(out, "<body>\n<svg class=\"pieces\" aria-hidden=\"true\">\n%s</svg>\n",
                  ASSET(PIECES_SVG));
}

/* `link` is markup for the header. The games follow. */
static void write_viewer(Buffer *out, Slice title, const char *link) {
    buffer_add_text(out, "<div class=\"app viewer\" role=\"main\">\n<header><h1>");
    escape_xml(out, title);
    buffer_printf(out, "</h1>%s" THEME_BUTTON "</header>\n%s%s%s</div>\n<div hidden>\n", link,
                  ASSET(GAMES_HTML), ASSET(STAGE_HTML), ASSET(VIEWER_HTML));
}

void page_begin_viewer(Buffer *out) {
    buffer_printf(out, "%s" TITLE, UP_TO_TITLE);
    begin_body(out, "", "");
    write_viewer(out, slice_of(TITLE), "");
}

void page_begin_event(Buffer *out, const Tournament *tournament, const Event *event) {
    buffer_add_text(out, UP_TO_TITLE);
    escape_xml(out, event_title(event));
    buffer_add_text(out, " – Alice Chess");
    begin_body(out, ASSET(EVENT_TABLE_CSS), ASSET(EVENT_CSS));
    buffer_add_text(out, "<main id=\"event\">\n");
    event_write_linked_html(out, tournament, event);
    buffer_add_text(out, "<noscript><p>The games need JavaScript.</p></noscript>\n</main>\n");
    write_viewer(out, event_title(event),
                 "<a id=\"to-standings\" href=\"#standings\">Standings</a>");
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

void page_write_event_game(Buffer *out, const Event *event, const Game *game, Buffer *scratch) {
    Game shown = *game;
    shown.file = "-";
    shown.number = event_viewer_number(event, game->number);
    if (shown.number) {
        page_write_game(out, &shown, scratch);
    }
}

void page_end_viewer(Buffer *out) {
    const char *const scripts[] = {ASSET(DOM_JS),   ASSET(EVENT_JS), ASSET(BOARD_JS),
                                   ASSET(STOPS_JS), ASSET(STAGE_JS), ASSET(SEARCH_JS),
                                   ASSET(GAMES_JS), ASSET(SCORE_JS), ASSET(VIEWER_JS)};
    buffer_add_text(out, "</div>\n<script type=\"module\">\n");
    for (size_t i = 0; i < COUNT_OF(scripts); i++) {
        buffer_add_text(out, scripts[i]);
    }
    buffer_add_text(out, "</script>\n</body>\n</html>\n");
}
