/* The public position: the list of the positions that it has been in, of which the last is the
 * present one. Every answer comes from the code that judges games. */
#include "rules/api/handles.h"
#include "rules/claims/ruling.h"
#include "rules/resolve/refusal.h"
#include "rules/verdict/page_words.h"

#include <stdio.h>
#include <stdlib.h>

struct alicepgn_position {
    History history;
    MoveList legal;
    bool is_listed; /* `legal` is of the present position */
    /* What the functions return. */
    FenText fen;
    ApiMove move;
    Refusal refusal;
    alicepgn_finding finding;
};

static const Position *now(const alicepgn_position *position) {
    return &position->history.items[position->history.count - 1];
}

static Past past_of(const alicepgn_position *position) {
    return (Past){now(position), position->history.items, (uint32_t)position->history.count - 1};
}

/* On failure, the reading's error says why. */
static alicepgn_status read_start(const char *fen, const char *en_passant, FenReading *reading) {
    const int rule =
        en_passant ? slice_choice(slice_of(en_passant), EP_RULE_NAMES, EP_RULE_COUNT) : EP_NONE;
    if (rule < 0) {
        snprintf(reading->error, sizeof reading->error, "the rule for en passant is %.64s",
                 phrase_choices(EP_RULE_NAMES, EP_RULE_COUNT).text);
        return ALICEPGN_BAD_ARGUMENT;
    }
    if (!fen) {
        pos_start(&reading->position, START_ALL_ON_A, (EnPassantRule)rule);
        return ALICEPGN_OK;
    }
    return fen_read(fen, strlen(fen), (EnPassantRule)rule, FEN_S_IS_PAWN, reading)
               ? ALICEPGN_OK
               : ALICEPGN_BAD_FEN;
}

static alicepgn_status make(alicepgn_position **position, const Position *history, size_t count) {
    alicepgn_position *const made = calloc(1, sizeof *made);
    Position *const copy = malloc(count * sizeof *copy);
    if (!made || !copy) {
        free(made);
        free(copy);
        return ALICEPGN_NO_MEMORY;
    }
    made->history = (History){memcpy(copy, history, count * sizeof *copy), count, count};
    *position = made;
    return ALICEPGN_OK;
}

alicepgn_status alicepgn_position_new(alicepgn_position **position, const char *fen,
                                      const char *en_passant) {
    if (!position) {
        return ALICEPGN_BAD_ARGUMENT;
    }
    *position = NULL;
    FenReading reading;
    const alicepgn_status status = read_start(fen, en_passant, &reading);
    return status == ALICEPGN_OK ? make(position, &reading.position, 1) : status;
}

alicepgn_status alicepgn_position_copy(alicepgn_position **copy,
                                       const alicepgn_position *position) {
    if (copy) {
        *copy = NULL;
    }
    if (!copy || !position) {
        return ALICEPGN_BAD_ARGUMENT;
    }
    return make(copy, position->history.items, position->history.count);
}

void alicepgn_position_free(alicepgn_position *position) {
    if (position) {
        free(position->history.items);
        free(position);
    }
}

void alicepgn_position_problem(const char *fen, const char *en_passant, char *text, size_t size) {
    FenReading reading;
    const bool is_refused = read_start(fen, en_passant, &reading) != ALICEPGN_OK;
    snprintf(text, text ? size : 0, "%s", is_refused ? reading.error : "");
}

const char *alicepgn_position_fen(alicepgn_position *position) {
    if (!position) {
        return NULL;
    }
    position->fen = fen_of(now(position));
    return position->fen.text;
}

static const alicepgn_move *describe(alicepgn_position *position, Move move) {
    Position after;
    move_play(now(position), move, &after);
    api_move_fill(&position->move, now(position), move, san_facts(now(position), move), &after);
    return &position->move.move;
}

const alicepgn_move *alicepgn_position_move(alicepgn_position *position, size_t index) {
    if (!position) {
        return NULL;
    }
    if (!position->is_listed) {
        movegen_legal(now(position), &position->legal);
        position->is_listed = true;
    }
    return index < position->legal.count ? describe(position, position->legal.moves[index]) : NULL;
}

static Slice move_text(const char *move) {
    return text_trim(slice_of(move ? move : ""));
}

static bool resolve(const alicepgn_position *position, const char *move, Move *named) {
    Token token;
    return resolve_english(now(position), move_text(move), &token, named);
}

const alicepgn_move *alicepgn_position_find(alicepgn_position *position, const char *move) {
    Move named;
    return position && resolve(position, move, &named) ? describe(position, named) : NULL;
}

const alicepgn_finding *alicepgn_position_refusal(alicepgn_position *position, const char *move) {
    Move named;
    if (!position || resolve(position, move, &named)) {
        return NULL;
    }
    Refusal *const refusal = &position->refusal;
    *refusal = refusal_of_text(now(position), move_text(move));
    if (refusal->code == CODE_SYNTAX) { /* a position has no options for reading */
        refusal->message[page_words(slice_of(refusal->message)).length] = '\0';
    }
    position->finding =
        (alicepgn_finding){.severity = SEVERITY_NAMES[SEVERITY_ERROR],
                           .code = CODES[refusal->code].name,
                           .reason = REASONS[refusal->reason].name,
                           .message = refusal->message,
                           .line = 1,
                           .column = 1,
                           .end_column = 1 + text_count_characters(slice_of(move ? move : "")),
                           .ply = (uint32_t)position->history.count,
                           .detail = refusal->detail.text};
    return &position->finding;
}

alicepgn_status alicepgn_position_play(alicepgn_position *position, const char *move) {
    if (!position) {
        return ALICEPGN_BAD_ARGUMENT;
    }
    Move named;
    if (!resolve(position, move, &named)) {
        return ALICEPGN_BAD_MOVE;
    }
    Position after;
    move_play(now(position), named, &after);
    position->is_listed = false;
    return ARRAY_PUSH(position->history, after) ? ALICEPGN_OK : ALICEPGN_NO_MEMORY;
}

alicepgn_status alicepgn_position_undo(alicepgn_position *position) {
    if (!position || position->history.count == 1) {
        return ALICEPGN_BAD_ARGUMENT;
    }
    position->history.count--;
    position->is_listed = false;
    return ALICEPGN_OK;
}

char alicepgn_position_piece(const alicepgn_position *position, char board, const char *square) {
    if (!position || !square || (board != 'A' && board != 'B') || !is_file(square[0]) ||
        !is_rank(square[1]) || square[2]) {
        return 0;
    }
    return pos_letter_at(now(position), board == 'A' ? BOARD_A : BOARD_B,
                         square_at(square[0] - 'a', square[1] - '1'));
}

int alicepgn_position_check(const alicepgn_position *position) {
    return position && pos_checkers(now(position));
}

const char *alicepgn_position_ending(const alicepgn_position *position) {
    if (!position) {
        return NULL;
    }
    const Past past = past_of(position);
    const Ending ending = ending_without_moves(past.now);
    return ending_name(ending != ENDING_NONE ? ending : ending_draw(past.history, past.ply));
}

unsigned alicepgn_position_occurrences(const alicepgn_position *position) {
    if (!position) {
        return 0;
    }
    const Past past = past_of(position);
    return (unsigned)ending_occurrences(past.now, past.history, past.ply);
}

unsigned alicepgn_position_claims(const alicepgn_position *position) {
    if (!position || !movegen_any(now(position))) {
        return 0;
    }
    unsigned claims = 0;
    DrawRight right;
    if (draw_by_repetition(past_of(position), THREEFOLD, ending_occurrences, &right)) {
        claims |= right.stands ? ALICEPGN_CLAIM_THREEFOLD : ALICEPGN_CLAIM_THREEFOLD_BY_MOVE;
    }
    if (draw_by_quiet_plies(now(position), FIFTY_MOVES_PLIES, &right)) {
        claims |= right.stands ? ALICEPGN_CLAIM_FIFTY_MOVES : ALICEPGN_CLAIM_FIFTY_MOVES_BY_MOVE;
    }
    return claims;
}
