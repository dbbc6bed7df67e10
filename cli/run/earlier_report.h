/* Tells a report that the command at hand wrote before, in the format that it is writing now. */
#ifndef ALICEPGN_CLI_RUN_EARLIER_REPORT_H
#define ALICEPGN_CLI_RUN_EARLIER_REPORT_H

#include "cli/io/input.h"
#include "cli/options/options.h"

/* It may read all of the input. */
bool is_earlier_report(Input *input, const Options *options);

#endif
