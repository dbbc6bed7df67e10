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
/* The section for a page that also holds the viewer, with the event's games as its only ones. Its
 * results lead to their games, and it lists no findings, since those name the arbiter's files. */
void event_write_linked_html(Buffer *out, const Tournament *tournament, const Event *event);
/* The number in that viewer of the file's record `game`; 0 if it has no moves or is another
 * event's.
 */
uint64_t event_viewer_number(const Event *event, uint64_t game);
/* Writes nothing, and returns why, if a TRF cannot hold the event; else an empty phrase. */
Phrase event_write_trf(Buffer *out, const Tournament *tournament, const Event *event);

#endif
