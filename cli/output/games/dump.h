/* A game's positions as data. */
#ifndef ALICEPGN_CLI_OUTPUT_GAMES_DUMP_H
#define ALICEPGN_CLI_OUTPUT_GAMES_DUMP_H

#include "cli/output/tree.h"
#include "rules/judge/walk.h"
#include "rules/read/stream.h"

typedef struct {
    TreeFormat format;
    bool final_only;
    bool boards; /* at every move */
} DumpStyle;

void dump_game(Buffer *out, Game *game, const DumpStyle *style, Buffer *scratch);
/* The main line's positions, one a line. */
void dump_fens(Buffer *out, const Game *game, bool final_only);
/* The map "tags". */
void dump_tags(Tree *tree, const Record *record, Buffer *scratch);

#endif
