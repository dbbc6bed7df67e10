/* Uses the public reader and writer as a program would, and through alicepgn.h alone. */
#ifndef ALICEPGN_TESTS_SUPPORT_LIBRARY_USER_H
#define ALICEPGN_TESTS_SUPPORT_LIBRARY_USER_H

#include "parser/text/buffer.h"

typedef struct {
    Buffer tags; /* a line "name=value" for each, and an empty line after each game's */
    Buffer pgn;
    bool is_partial; /* a game was too large to be written */
} LibraryOutput;

/* Reads every string of every game, after its reader is gone. Aborts if a game's items do not nest,
 * or do not hold its main line. `form` is a value of the option "from", or NULL. The caller frees
 * the buffers. */
LibraryOutput library_read_all(Slice bytes, const char *form);

#endif
