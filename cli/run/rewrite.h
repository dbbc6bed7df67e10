/* `convert --check` and `--in-place`: the parts of a Handler that treat each file by itself. The
 * command counts into the tally each game that it writes differently, or in another form. */
#ifndef ALICEPGN_CLI_RUN_REWRITE_H
#define ALICEPGN_CLI_RUN_REWRITE_H

#include "cli/run/run.h"

void rewrite_report_change(Run *run, const Origin *origin, const Tally *tally);
void rewrite_begin(Run *run, const Origin *origin);
void rewrite_end(Run *run, const Origin *origin, const Tally *tally);
/* False, after a message, if a path is a pipe or a device, which must not even be opened. */
bool rewrite_check_paths(const Strings *paths);

#endif
