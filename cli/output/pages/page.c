/* What surrounds the data of a page. */
#include "cli/output/pages/page.h"

#include "cli/output/assets.h"

static void begin(Buffer *out, const char *title) {
    buffer_printf(out,
                  "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n<meta "
                  "name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                  "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
                  "style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:\">\n"
                  "<link rel=\"icon\" "
                  "href=\"data:,\">\n<title>%s</title>\n<style>\n%s</style>\n<script>\n%s</"
                  "script>\n</head>\n<body>\n",
                  title, ASSET(STYLE_CSS), ASSET(THEME_JS));
}

void page_begin_viewer(Buffer *out) {
    begin(out, "Alice Chess games");
    buffer_printf(out,
                  "<svg width=\"0\" height=\"0\" style=\"position:absolute\" "
                  "aria-hidden=\"true\">\n%s</svg>\n%s",
                  ASSET(PIECES_SVG), ASSET(VIEWER_HTML));
}

void page_end_viewer(Buffer *out) {
    buffer_printf(out, "<script>\n%s%s%s</script>\n</body>\n</html>\n", ASSET(BOARD_JS),
                  ASSET(SCORE_JS), ASSET(VIEWER_JS));
}

void page_begin_tournament(Buffer *out) {
    begin(out, "Alice Chess standings");
    buffer_add_text(out, "<header><h1>Alice Chess standings</h1><button id=\"theme\" "
                         "type=\"button\">Light / dark</button></header>\n<div role=\"main\">\n");
}

void page_end_tournament(Buffer *out) {
    buffer_add_text(out, "</div>\n</body>\n</html>\n");
}
