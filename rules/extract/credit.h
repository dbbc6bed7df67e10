/* Reads the words that say who played a game, where and when. The text is a short line. */
#ifndef ALICEPGN_RULES_EXTRACT_CREDIT_H
#define ALICEPGN_RULES_EXTRACT_CREDIT_H

#include "parser/text/slice.h"

/* Each is surer than the one before. Any title may have a dash, and "Caro-Kann" has a hyphen. */
typedef enum {
    CREDIT_NONE,
    CREDIT_OCCASION,
    CREDIT_HYPHEN,
    CREDIT_DASH,
    CREDIT_PLAYERS
} CreditKind;

/* What is not given is empty. */
typedef struct {
    CreditKind kind;
    Slice white;
    Slice black;
    Slice event;
    Slice site;
    Slice date;
} Credit;

/* Examples: "Game 3: Ada - Bo, Leeds 1998", "Ada (2100) vs Bo (1987)" and "(Leeds, 1998)". */
Credit credit_read(Slice line);
/* Only the players, from anywhere in a sentence: "Last night Ada Example vs Bo went". */
Credit credit_in_passing(Slice sentence);
/* The name that `text` starts with, as after "White:"; or empty. */
Slice credit_name(Slice text);
/* Without the punctuation at its ends, and brackets that enclose it or have lost their partner. */
Slice credit_bare(Slice text);

#endif
