/* The frame of the page for the notice board: one file, which loads nothing. */
#include "cli/output/assets.h"
#include "cli/output/escape.h"
#include "cli/output/events/crosstable.h"
#include "cli/output/events/event_html.h"

void event_page_begin(Buffer *out, const Tournament *tournament) {
    buffer_add_text(out,
                    "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                    "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
                    "style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:\">\n"
                    "<link rel=\"icon\" href=\"data:,\">\n<title>");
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

void event_page_end(Buffer *out) {
    buffer_add_text(out, "</main>\n</body>\n</html>\n");
}
