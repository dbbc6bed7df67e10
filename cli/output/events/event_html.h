/* An event as HTML. Running out of memory shows as `out->failed`. */
#ifndef ALICEPGN_CLI_OUTPUT_EVENTS_EVENT_HTML_H
#define ALICEPGN_CLI_OUTPUT_EVENTS_EVENT_HTML_H

#include "rules/event/tournament.h"

/* One section, in the style of event_table.css. The browser page uses it too. */
void event_write_html(Buffer *out, const Tournament *tournament, const Event *event);

/* event_page.c: what makes the sections a page of their own. */
void event_page_begin(Buffer *out, const Tournament *tournament);
void event_page_end(Buffer *out);

#endif
