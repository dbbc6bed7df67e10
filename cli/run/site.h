/* The folder that `publish` writes, time after time. A games.pgn that it wrote itself is replaced
 * in silence, as long as nobody has edited it and all of its sheets are still there. Otherwise
 * replace.h decides, and keeps the old file if anything would be lost. */
#ifndef ALICEPGN_CLI_RUN_SITE_H
#define ALICEPGN_CLI_RUN_SITE_H

#include "cli/io/temporary.h"
#include "cli/options/options.h"
#include "rules/publish/publication.h"

typedef struct {
    const Options *options;
    Path games;
    Path page;
} Site;

/* Writes nothing yet. False, after a message, if a file of the site would replace an input. */
bool site_open(Site *site, const Options *options);
/* Frees both texts. False after a message. */
bool site_write(const Site *site, Publication *publication, Buffer *games, Buffer *page);

#endif
