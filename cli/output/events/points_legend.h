/* The sentences of a legend that say where points came from, if the results alone do not. */
#ifndef ALICEPGN_CLI_OUTPUT_EVENTS_POINTS_LEGEND_H
#define ALICEPGN_CLI_OUTPUT_EVENTS_POINTS_LEGEND_H

#include "rules/event/event.h"

/* Each sentence starts with a space. An event that is scored as usual gets none. */
void legend_add_points(Buffer *text, const Event *event);

#endif
