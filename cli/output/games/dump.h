/* A game's positions as data. */
#ifndef ALICEPGN_CLI_OUTPUT_GAMES_DUMP_H
#define ALICEPGN_CLI_OUTPUT_GAMES_DUMP_H

#include "cli/output/tree.h"
#include "rules/read/game.h"
#include "rules/verdict/walk.h"

typedef struct {
    TreeSyntax *syntax;
    bool final_only;
    bool boards; /* at every move */
    /* If set, it is called between moves, and may take away the output so far. Indenting makes the
     * YAML of deep variations hundreds of times the size of the game. */
    void (*relieve)(void *context);
    void *context;
} DumpStyle;

void dump_game(Buffer *out, Game *game, const DumpStyle *style, Buffer *scratch);
/* The main line's positions, one a line: as FEN, or as EPD with each one's place and the move that
 * was played from it. */
void dump_positions(Buffer *out, const Game *game, bool as_epd, bool final_only);

#endif
