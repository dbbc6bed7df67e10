/* The public position. Its legal moves are listed once, whenever it changes. */
#include "parser/record/word.h"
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
    const Slice text = text_trim(slice_of(move ? move : ""));
    const Word word = text.length ? word_read(text, false) : (Word){.token = {.kind = TOKEN_JUNK}};
    if (word.token.kind != TOKEN_MOVE || word.token.end != text.length) {
        return ALICEPGN_BAD_MOVE;
    }
    Resolution resolution;
    resolve_move(&position->position, &word.token, &(Reading){.letters = *LETTERS_ENGLISH},
                 &resolution);
    if (resolution.legal.count != 1) {
        return ALICEPGN_BAD_MOVE;
    }
    move_play(&position->position, resolution.legal.moves[0], &position->position);
    movegen_legal(&position->position, &position->legal);
    return ALICEPGN_OK;
}
