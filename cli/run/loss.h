/* Finds what would be lost if a draft took a file's place. */
#ifndef ALICEPGN_CLI_RUN_LOSS_H
#define ALICEPGN_CLI_RUN_LOSS_H

#include "cli/run/replace.h"

/* Such as "a comment in game 3"; empty if nothing. What cannot be compared counts as lost. */
Phrase loss_find(const Replacement *replacement, const char *name, const char *draft);

#endif
