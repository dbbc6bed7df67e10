/* A game's positions as data. */
#ifndef ALICEPGN_CLI_OUTPUT_GAMES_DUMP_H
#define ALICEPGN_CLI_OUTPUT_GAMES_DUMP_H

#include "cli/output/tree.h"
#include "rules/read/game.h"
#include "rules/verdict/walk.h"

typedef struct {
    TreeFormat format;
    bool final_only;
    bool boards; /* at every move */
    /* If set, it is called between moves, and may take away the output so far. Indenting makes the
     * YAML of deep variations hundreds of times the size of the game. */
    void (*relieve)(void *context);
    void *context;
} DumpStyle;

void dump_game(Buffer *out, Game *game, const DumpStyle *style, Buffer *scratch);
/* The main line's positions, one a line. */
void dump_fens(Buffer *out, const Game *game, bool final_only);
/* The same as EPD, each with its place and the move that was played from it. */
void dump_epd(Buffer *out, const Game *game, bool final_only);
/* The map "tags". */
void dump_tags(Tree *tree, const Record *record, Buffer *scratch);

#endif
