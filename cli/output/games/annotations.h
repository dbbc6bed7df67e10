/* The comments that `annotate` adds, handed out as the writer passes their places. */
#ifndef ALICEPGN_CLI_OUTPUT_GAMES_ANNOTATIONS_H
#define ALICEPGN_CLI_OUTPUT_GAMES_ANNOTATIONS_H

#include "cli/output/games/export.h"
#include "cli/output/wrap.h"

typedef struct {
    Export *export;
    ARRAY(Finding) findings; /* in the order of their tokens */
    size_t next;
    int64_t ending_token; /* that the ending follows; past AT_END if there is none to write */
    int64_t next_token;   /* the first that still has a comment to follow it; likewise */
    bool position_due;
} Annotations;

bool annotations_start(Annotations *notes, Export *export);
void annotations_free(Annotations *notes);

/* Whether any comment waits to be written, of those that belong to the tokens up to `token`. */
static inline bool annotations_pending(const Annotations *notes, int32_t token) {
    return notes->next_token <= token || notes->position_due;
}

/* What annotations_due does for a token that may have a comment. */
bool annotations_settle_token(Annotations *notes);

/* To be asked after each token: whether comments are to be written now. */
static inline bool annotations_due(Annotations *notes) {
    const Export *const export = notes->export;
    return (notes->next_token <= export->walk.index || export->style->positions) &&
           annotations_settle_token(notes);
}

/* Writes the comments that belong to the tokens up to `token`. */
void annotations_write(Annotations *notes, Wrap *wrap, int32_t token);

#endif
