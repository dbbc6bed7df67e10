#include "rules/core/movegen.h"
#include "tests/fuzz/fuzz.h"

static void require_round_trip(const Position *pos) {
    const FenText text = fen_of(pos);
    FenReading again;
    require(fen_read(text.text, strlen(text.text), (EnPassantRule)pos->ep_rule, FEN_S_UNSTATED,
                     &again));
    require(strcmp(fen_of(&again.position).text, text.text) == 0 && !again.stale_castling);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    enum { LARGEST_COUNTER = 999999999 };
    FenReading reading;
    MoveList moves;
    if (!fen_read((const char *)data, size, (EnPassantRule)(size % EP_RULE_COUNT), FEN_S_UNSTATED,
                  &reading)) {
        require(reading.error[0]);
        return 0;
    }
    require_round_trip(&reading.position);
    movegen_legal(&reading.position, &moves);
    for (size_t i = 0; i < moves.count; i++) {
        Position next;
        move_play(&reading.position, moves.moves[i], &next);
        if (next.fullmove <= LARGEST_COUNTER && next.halfmoves <= LARGEST_COUNTER) {
            require_round_trip(&next);
        }
    }
    return 0;
}
