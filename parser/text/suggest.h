/* Finds the nearest of several names to one that was mistyped. */
#ifndef ALICEPGN_PARSER_TEXT_SUGGEST_H
#define ALICEPGN_PARSER_TEXT_SUGGEST_H

#include "parser/text/slice.h"

/* Start with only `typed` set. */
typedef struct {
    Slice typed;
    const char *best;
    size_t distance;
} Suggestion;

typedef struct {
    char text[80];
} Question;

void suggest_consider(Suggestion *suggestion, const char *name);
/* "; did you mean '...'?", or nothing if no name is near. */
Question suggest_question(const Suggestion *suggestion, const char *prefix);

#endif
