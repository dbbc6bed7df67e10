/* One event in each format of `tournament`. Running out of memory shows as `out->failed`. */
#ifndef ALICEPGN_CLI_OUTPUT_EVENTS_EVENT_FORMATS_H
#define ALICEPGN_CLI_OUTPUT_EVENTS_EVENT_FORMATS_H

#include "rules/event/tournament.h"

/* These two write what stands between events, or before the first, as well. */
void event_write_text(Buffer *out, const Tournament *tournament, const Event *event);
void event_write_csv(Buffer *out, const Tournament *tournament, const Event *event);
void event_write_yaml(Buffer *out, const Tournament *tournament, const Event *event);
/* One section, in the style of event_table.css. The browser page uses it too. */
void event_write_html(Buffer *out, const Tournament *tournament, const Event *event);
/* Writes nothing, and returns why, if a TRF cannot hold the event; else an empty phrase. */
Phrase event_write_trf(Buffer *out, const Tournament *tournament, const Event *event);

#endif
