/* Tells a report of this program by its start. Reports quote moves and tags, so the reader would
 * make faulty games of them. */
#ifndef ALICEPGN_CLI_RUN_EARLIER_REPORT_H
#define ALICEPGN_CLI_RUN_EARLIER_REPORT_H

#include "cli/options/usage.h"
#include "parser/text/slice.h"

/* `command` is the one that is about to replace the file. */
bool is_earlier_report(Slice head, Command command);

#endif
