/* The comments that `annotate` adds, handed out as the writer passes their places. */
#ifndef ALICEPGN_RULES_WRITE_ANNOTATIONS_H
#define ALICEPGN_RULES_WRITE_ANNOTATIONS_H

#include "rules/write/emitter.h"

typedef struct {
    int32_t token;
    Code code;         /* CODE_COUNT for a claim that was upheld */
    const char *claim; /* its name */
    Slice message;
} Annotation;

typedef struct {
    Emitter *emitter;
    ARRAY(Annotation) findings; /* in the order of their tokens */
    size_t next;
    int64_t ending_token; /* that the ending follows; past AT_END if there is none to write */
    int64_t next_token;   /* the first that still has a comment to follow it; likewise */
    bool position_due;
    FenText position;
} Annotations;

/* False if memory ran out. */
bool annotations_start(Annotations *notes, Emitter *emitter);
void annotations_free(Annotations *notes);

/* Whether any comment waits to be written, of those that belong to the tokens up to `token`. */
static inline bool annotations_pending(const Annotations *notes, int32_t token) {
    return notes->next_token <= token || notes->position_due;
}

/* Writes those comments. */
void annotations_write(Annotations *notes, int32_t token);
/* Writes those that belong before the current token. */
void annotations_make_way(Annotations *notes);
/* Notes the position after the current ply, unless a comment states it already. */
void annotations_note_position(Annotations *notes);

#endif
