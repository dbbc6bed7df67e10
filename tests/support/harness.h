/* Runs text through the product in memory, for property tests and fuzzers. */
#ifndef ALICEPGN_TESTS_SUPPORT_HARNESS_H
#define ALICEPGN_TESTS_SUPPORT_HARNESS_H

#include "parser/parser.h"
#include "rules/write/export.h"

typedef enum {
    RENDER_PGN,
    RENDER_CSV,
    RENDER_DUMP,
    RENDER_PAGE,
    RENDER_REPAIRS,
    RENDER_STATUS,    /* a letter for each game */
    RENDER_MAIN_LINE, /* its positions */
    RENDER_TAGS,      /* a line "name=value" for each, and then an empty line */
    RENDER_CODES,     /* a byte for each finding */
    RENDER_FINDINGS,  /* a line for each game: its status, identity and findings, in no order */
} Rendering;

typedef struct {
    Format format; /* FORMAT_PARTS for the text of a dump */
    Rendering rendering;
    ExportStyle style;
    JudgeOptions options;
    size_t piece_size; /* 0 for all at once */
    /* These are left out of RENDER_FINDINGS in a game that `convert` would spell anew. */
    CodeSet corrected;
    bool skips_variations;
    bool *is_partial; /* set, if given, where a game was past a limit or lost its variations */
    bool *is_refused; /* set, if given, where a dump could not be read to its end */
} Trial;

/* The caller frees the result. */
Buffer harness_render(Slice bytes, Trial trial);
/* Aborts, showing both, unless they are equal. Frees both. */
void harness_require_equal(const char *what, Buffer one, Buffer other);

#endif
