/* What the machine and the terminal offer. */
#ifndef ALICEPGN_CLI_IO_SYSTEM_H
#define ALICEPGN_CLI_IO_SYSTEM_H

#include <stdbool.h>

/* The processors that this process may use. */
unsigned system_processors(void);
/* Whether the user's settings allow colour on a terminal. */
bool system_wants_color(void);

#endif
