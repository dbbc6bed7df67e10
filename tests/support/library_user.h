/* Uses the public reader as a program would, and through alicepgn.h alone. */
#ifndef ALICEPGN_TESTS_SUPPORT_LIBRARY_USER_H
#define ALICEPGN_TESTS_SUPPORT_LIBRARY_USER_H

#include "parser/text/buffer.h"

/* Reads every string of every game. Appends each game's tags as "name=value" lines, and then an
 * empty line. `form` is a value of the option "from", or NULL. */
void library_read_all(Slice bytes, const char *form, Buffer *tags);

#endif
