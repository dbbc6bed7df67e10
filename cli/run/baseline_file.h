/* A baseline as YAML, with a line for each finding so that it reads well in a diff:
 *
 *     version: 1
 *     files:
 *       "archive/1998.pgn":
 *       - {title: "Ada Example - Bo Sample", code: "false-mate", ply: 5, game: "9c0e…"}
 */
#ifndef ALICEPGN_CLI_RUN_BASELINE_FILE_H
#define ALICEPGN_CLI_RUN_BASELINE_FILE_H

#include "rules/archive/baseline.h"

/* False after a message. The file may be compressed. */
bool baseline_file_read(Baseline *baseline, const char *path, bool may_be_missing);
void baseline_file_write(Buffer *out, const Baseline *baseline);

#endif
