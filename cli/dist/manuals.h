/* The writers of the man page and the shell completions. Each prints to standard output. */
#ifndef ALICEPGN_CLI_DIST_MANUALS_H
#define ALICEPGN_CLI_DIST_MANUALS_H

#include "cli/options/usage.h"

void write_man(void);
void write_bash(void);
void write_zsh(void);
void write_fish(void);

/* Prints text, with each character of `special` replaced by the string at its index. */
void put(const char *text, const char *special, const char *const *replacements);

#endif
