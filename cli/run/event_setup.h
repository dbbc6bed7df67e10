/* What `tournament` and `publish` make of their options: the regulations, and the official list. */
#ifndef ALICEPGN_CLI_RUN_EVENT_SETUP_H
#define ALICEPGN_CLI_RUN_EVENT_SETUP_H

#include "cli/io/table_file.h"
#include "cli/options/options.h"
#include "rules/event/tournament.h"

typedef struct {
    TournamentOptions chosen;
    TableFile file;
    ResultList list;
} EventSetup;

/* Start from a zeroed setup, which must then not move. False after a message. Free it in any case.
 */
bool event_setup_read(EventSetup *setup, const Options *options);
void event_setup_free(EventSetup *setup);

#endif
