/* The one way in which -o, --in-place, --split and baselines replace a file. The new content is
 * finished as a draft. If the old file holds something that the draft lacks, it is kept under
 * another name, or else the replacement is refused. So is that of a file which has changed since
 * the run read it. */
#ifndef ALICEPGN_CLI_RUN_REPLACE_H
#define ALICEPGN_CLI_RUN_REPLACE_H

#include "cli/io/sink.h"
#include "cli/options/options.h"

/* All but `options` may be left out. */
typedef struct {
    const Options *options;
    const Stamp *seen; /* the file before the run read it, if it is an input */
    /* The digests of games that the run has read and then written, changing only what it was asked
     * to. That is how --strip, --tag and a repair come to be no loss. */
    const Index *vouched;
    bool is_games;  /* though the command writes something else too */
    bool holds_all; /* the draft was made from all of the old file, so nothing is compared */
    uint64_t spliced_games; /* how many a spliced draft must read as; else 0 */
    const char *refusal;    /* if set, a loss is refused with this advice */
    bool tries_again;       /* the caller deals with REPLACE_CHANGED, so there is no message */
} Replacement;

typedef enum { REPLACE_DONE, REPLACE_CHANGED, REPLACE_FAILED } ReplaceOutcome;

/* These print a message unless they are done. The draft must be on the file's own file system. */
ReplaceOutcome replace_file(const Replacement *replacement, const char *name, const char *draft);
/* Closes the sink. One that writes to a device or a pipe has nothing to replace. */
ReplaceOutcome replace_from_sink(const Replacement *replacement, Sink *sink);
/* `name` is as for sink_open. Frees the text. */
ReplaceOutcome replace_with_text(const Replacement *replacement, const char *name, Buffer *text);

/* loss.c: what would be lost if the draft took the file's place, such as "a comment in game 3";
 * empty if nothing. What cannot be compared counts as lost. */
Phrase loss_find(const Replacement *replacement, const char *name, const char *draft);

#endif
