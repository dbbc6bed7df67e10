/* A folder search passes over the file that -o will replace, since it is usually the output of an
 * earlier run. But it may as well be the only home of its games. So it gets a second name before it
 * is replaced, and keeps that name if the new output lacks any of them. */
#ifndef ALICEPGN_CLI_RUN_EARLIER_OUTPUT_H
#define ALICEPGN_CLI_RUN_EARLIER_OUTPUT_H

#include "cli/io/temporary.h"
#include "cli/options/options.h"

/* Gives the file its second name. False, after a message, if that cannot be done. */
bool earlier_output_hold(const char *path, Path *held);
void earlier_output_settle(const Options *options, const char *path, const Path *held);

#endif
