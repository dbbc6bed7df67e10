/* A deliberately naive model of the rules: two arrays of letters, and no code of the product. */
#ifndef ALICEPGN_TESTS_SUPPORT_MODEL_H
#define ALICEPGN_TESTS_SUPPORT_MODEL_H

#include <stdbool.h>

typedef struct {
    char boards[2][64]; /* FEN letters, or 0 */
    bool white_to_move;
    char rights[5];
    int passed; /* or -1 */
    const char *en_passant;
} Model;

/* Reads the form with bars, trusting it. */
Model model_from_fen(const char *fen, const char *en_passant);
/* `promotion` is a small letter, or 0. Returns whether the move is legal. */
bool model_play(const Model *model, int from, int to, char promotion, Model *next);
bool model_in_check(const Model *model, bool white);

#endif
