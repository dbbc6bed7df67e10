/* What `solve` found for one position, as text, as a line of JSON, or as a game. */
#ifndef ALICEPGN_CLI_OUTPUT_SOLUTIONS_H
#define ALICEPGN_CLI_OUTPUT_SOLUTIONS_H

#include "parser/text/buffer.h"
#include "rules/prove/solution.h"

typedef struct {
    const char *file; /* NULL for a position from the command line */
    uint64_t game;
    const Position *position;
    unsigned moves; /* that were allowed */
    Keys keys;
} Solved;

void solved_write_text(Buffer *out, const Solved *solved);
void solved_write_json(Buffer *out, const Solved *solved);
void solved_write_pgn(Buffer *out, const Solved *solved, const SolutionTree *tree);

#endif
