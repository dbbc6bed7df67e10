/* The way back from lines and columns of imported text to places in the user's file. */
#ifndef ALICEPGN_CLI_IO_PLACES_H
#define ALICEPGN_CLI_IO_PLACES_H

#include "cli/import/import.h"

typedef struct Stretch Stretch;

/* The marks of the latest stretches of one file's text. Zeroed, it maps every place to itself.
 * Any thread may call `places_find`; the other functions need the source's lock. */
typedef struct {
    Stretch *oldest;
    Stretch *newest;
    size_t longest; /* in bytes, of all the stretches so far */
} Places;

/* Takes over `imported`, the marks of the next stretch of `length` bytes, which begins at `start`.
 * False if memory ran out. */
bool places_add(Places *places, Imported *imported, Location start, size_t length);
/* Makes `copy` answer as `places` now does, whatever becomes of that. */
void places_share(Places *copy, const Places *places);
/* `sheet` lives as long as `places` stays as it is. */
FilePlace places_find(const Places *places, Location location);
void places_free(Places *places);

#endif
