/* The comments that `annotate` adds, handed out as the writer passes their places. */
#ifndef ALICEPGN_CLI_OUTPUT_GAMES_ANNOTATIONS_H
#define ALICEPGN_CLI_OUTPUT_GAMES_ANNOTATIONS_H

#include "cli/output/games/export.h"
#include "cli/output/wrap.h"

typedef struct {
    const Export *export;
    ARRAY(Finding) findings; /* in the order of their tokens */
    size_t next;
    bool ending_due;
    bool position_due;
} Annotations;

bool annotations_start(Annotations *notes, const Export *export);
/* Tells of the ply that the walk is at. */
void annotations_pass_ply(Annotations *notes, const Walk *walk);
/* Writes all that is due up to `token`; returns whether there was any. */
bool annotations_write(Annotations *notes, Wrap *wrap, const Position *now, int32_t token);
void annotations_free(Annotations *notes);

#endif
