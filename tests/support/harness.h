/* Runs text through the product in memory, for property tests and fuzzers. */
#ifndef ALICEPGN_TESTS_SUPPORT_HARNESS_H
#define ALICEPGN_TESTS_SUPPORT_HARNESS_H

#include "cli/output/games/export.h"
#include "parser/parser.h"

typedef enum {
    RENDER_PGN,
    RENDER_CSV,
    RENDER_DUMP,
    RENDER_PAGE,
    RENDER_REPAIRS,
    RENDER_STATUS,    /* a letter for each game */
    RENDER_MAIN_LINE, /* its positions and result */
    RENDER_TAGS,
    RENDER_CODES, /* a byte for each finding */
} Rendering;

typedef struct {
    Format format;
    Rendering rendering;
    ExportStyle style;
    JudgeOptions options;
    size_t piece_size; /* 0 for all at once */
} Trial;

/* The caller frees the result. */
Buffer harness_render(Slice bytes, Trial trial);
/* Aborts, showing both, unless they are equal. Frees both. */
void harness_require_equal(const char *what, Buffer one, Buffer other);
/* What must hold of any input at all. */
void harness_require_round_trips(Slice bytes, Format format);

#endif
