/* The public position. Its legal moves are listed once, whenever it changes. */
#include "rules/api/handles.h"

#include <stdlib.h>

struct alicepgn_position {
    Position position;
    MoveList legal;
    FenText fen;
    ApiMove move;
};

alicepgn_status alicepgn_position_new(alicepgn_position **position, const char *fen,
                                      const char *en_passant) {
    const int rule =
        en_passant ? slice_choice(slice_of(en_passant), EP_RULE_NAMES, EP_RULE_COUNT) : EP_NONE;
    FenReading reading;
    if (!position) {
        return ALICEPGN_BAD_ARGUMENT;
    }
    *position = NULL;
    if (rule < 0) {
        return ALICEPGN_BAD_ARGUMENT;
    }
    if (!fen) {
        pos_start(&reading.position, START_ALL_ON_A, (EnPassantRule)rule);
    } else if (!fen_read(fen, strlen(fen), (EnPassantRule)rule, FEN_S_IS_PAWN, &reading)) {
        return ALICEPGN_BAD_FEN;
    }
    *position = malloc(sizeof **position);
    if (!*position) {
        return ALICEPGN_NO_MEMORY;
    }
    (*position)->position = reading.position;
    movegen_legal(&reading.position, &(*position)->legal);
    return ALICEPGN_OK;
}

void alicepgn_position_free(alicepgn_position *position) {
    free(position);
}

const char *alicepgn_position_fen(alicepgn_position *position) {
    if (!position) {
        return NULL;
    }
    position->fen = fen_of(&position->position);
    return position->fen.text;
}

const alicepgn_move *alicepgn_position_move(alicepgn_position *position, size_t index) {
    if (!position || index >= position->legal.count) {
        return NULL;
    }
    const Move move = position->legal.moves[index];
    Position after;
    move_play(&position->position, move, &after);
    api_move_fill(&position->move, move, san_facts(&position->position, move), &after);
    return &position->move.move;
}

alicepgn_status alicepgn_position_play(alicepgn_position *position, const char *move) {
    if (!position) {
        return ALICEPGN_BAD_ARGUMENT;
    }
    Token token;
    Move named;
    if (!resolve_english(&position->position, text_trim(slice_of(move ? move : "")), &token,
                         &named)) {
        return ALICEPGN_BAD_MOVE;
    }
    move_play(&position->position, named, &position->position);
    movegen_legal(&position->position, &position->legal);
    return ALICEPGN_OK;
}
