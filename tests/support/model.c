/* Each rule is written as docs/rules.md states it, square by square: the move is made on its own
 * board, and only then does the piece cross. */
#include "tests/support/model.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

Model model_from_fen(const char *fen, const char *en_passant) {
    Model model = {.passed = -1, .en_passant = en_passant};
    int square = 56;
    for (bool on_b = false; *fen != ' '; on_b = *fen++ == '|') {
        if (isalpha((unsigned char)*fen)) {
            model.boards[on_b][square] = *fen;
            square++;
        } else if (*fen != '|') {
            square += *fen == '/' ? -16 : *fen - '0';
        }
    }
    model.white_to_move = fen[1] == 'w';
    const size_t rights = strcspn(fen + 3, " ");
    memcpy(model.rights, fen + 3, fen[3] == '-' ? 0 : rights);
    fen += 4 + rights;
    model.passed = *fen == '-' ? -1 : (fen[1] - '1') * 8 + fen[0] - 'a';
    return model;
}

static bool is_white(char piece) {
    return piece < 'a';
}

static int sign(int number) {
    return (number > 0) - (number < 0);
}

static bool path_is_clear(const char *board, int from, int to) {
    const int step = 8 * sign(to / 8 - from / 8) + sign(to % 8 - from % 8);
    for (int square = from + step; square != to; square += step) {
        if (board[square]) {
            return false;
        }
    }
    return true;
}

static bool attacks(const char *board, int from, int to) {
    const int files = abs(to % 8 - from % 8);
    const int ranks = abs(to / 8 - from / 8);
    const bool straight = (files == 0) != (ranks == 0);
    const bool diagonal = files == ranks && files > 0;
    switch (tolower(board[from])) {
    case 'p': return files == 1 && to / 8 - from / 8 == (is_white(board[from]) ? 1 : -1);
    case 'n': return files * ranks == 2;
    case 'b': return diagonal && path_is_clear(board, from, to);
    case 'r': return straight && path_is_clear(board, from, to);
    case 'q': return (straight || diagonal) && path_is_clear(board, from, to);
    default: return from != to && files <= 1 && ranks <= 1;
    }
}

static bool is_attacked(const char *board, int square, bool by_white) {
    for (int from = 0; from < 64; from++) {
        if (board[from] && is_white(board[from]) == by_white && attacks(board, from, square)) {
            return true;
        }
    }
    return false;
}

bool model_in_check(const Model *model, bool white) {
    for (int at = 0; at < 128; at++) {
        if (model->boards[at / 64][at % 64] == (white ? 'K' : 'k')) {
            return is_attacked(model->boards[at / 64], at % 64, !white);
        }
    }
    return false;
}

static bool pawn_moves(const Model *model, int board, int from, int to, Model *next) {
    const char *const own = model->boards[board];
    const int forward = model->white_to_move ? 8 : -8;
    if (to == from + 2 * forward && from / 8 == (model->white_to_move ? 1 : 6)) {
        next->passed = from + forward;
        return !own[to] && !own[from + forward];
    }
    if (to == from + forward || !attacks(own, from, to) || own[to]) {
        return to == from + forward ? !own[to] : attacks(own, from, to);
    }
    if (to != model->passed) {
        return false;
    }
    const char *const rule = own[to - forward] ? "arrival" : "departure";
    next->boards[0][to - forward] = next->boards[1][to - forward] = 0;
    return strcmp(model->en_passant, rule) == 0 || strcmp(model->en_passant, "either") == 0;
}

static bool castles(const Model *model, int board, int from, int to, Model *next) {
    const char *const own = model->boards[board];
    const bool white = model->white_to_move;
    const int rook = to > from ? from + 3 : from - 4;
    const int transit = (from + to) / 2;
    if (from != (white ? 4 : 60) || abs(to - from) != 2 ||
        !strchr(model->rights, "qkQK"[2 * white + (to > from)])) {
        return false;
    }
    next->boards[board][rook] = 0;
    next->boards[!board][transit] = own[rook];
    return path_is_clear(own, from, rook) && !model->boards[!board][transit] &&
           !is_attacked(own, from, !white) && !is_attacked(own, transit, !white);
}

static void update_rights(Model *next, int from, int to) {
    static const int ROOKS[] = {7, 0, 63, 56};
    char kept[5] = "";
    for (int right = 0; right < 4; right++) {
        if (strchr(next->rights, "KQkq"[right]) && from != ROOKS[right] && to != ROOKS[right] &&
            from != (right < 2 ? 4 : 60)) {
            kept[strlen(kept)] = "KQkq"[right];
        }
    }
    memcpy(next->rights, kept, sizeof kept);
}

bool model_play(const Model *model, int from, int to, char promotion, Model *next) {
    const int board = model->boards[1][from] != 0;
    const char *const own = model->boards[board];
    const bool white = model->white_to_move;
    const char piece = own[from];
    const bool promotes = tolower(piece) == 'p' && (to < 8 || to >= 56);
    if (!piece || is_white(piece) != white || (own[to] && is_white(own[to]) == white) ||
        model->boards[!board][to] || promotes != (promotion != 0)) {
        return false;
    }
    *next = *model;
    next->passed = -1;
    if (tolower(piece) == 'p'
            ? !pawn_moves(model, board, from, to, next)
            : !attacks(own, from, to) &&
                  !(tolower(piece) == 'k' && castles(model, board, from, to, next))) {
        return false;
    }
    /* First the orthodox move on the piece's own board, then the passage to the other. */
    next->boards[board][from] = 0;
    next->boards[board][to] = piece;
    if (tolower(piece) == 'k' && model_in_check(next, white)) {
        return false;
    }
    next->boards[board][to] = 0;
    next->boards[!board][to] = piece;
    if (promotion) {
        next->boards[!board][to] = (char)(white ? toupper(promotion) : promotion);
    }
    next->white_to_move = !white;
    update_rights(next, from, to);
    return !model_in_check(next, white);
}
