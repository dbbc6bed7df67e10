/* Sums the material that a reading's moves throw away. In each position, every legal move is
 * valued by playing out the captures that follow it, and the move of the reading loses whatever it
 * falls short of the best. If a gap could be "Qe2" or "Qd2", and on d2 the queen hangs for ten
 * moves with neither player noticing, then "Qe2" was played.
 *
 * The readings are replayed side by side, one ply at a time, so that when the budget runs out all
 * have been measured over the same stretch. */
#include "rules/repair/search.h"

#include "rules/repair/edited_line.h"

#include <stdlib.h>

enum {
    MATE_VALUE = 1500,
    UNBOUNDED = 100000,
    MOST_CAPTURES = 6, /* in a row */
};

static const int VALUES[PIECE_COUNT] = {100, 300, 300, 500, 900, 0};

/* What the move wins at once. */
static int gain_of(const Position *pos, Move move) {
    const Piece prey = move_captured(pos, move);
    return (prey == NO_PIECE ? 0 : VALUES[prey]) + VALUES[move.promotion] - VALUES[PAWN];
}

/* What the side to move can win by captures, if that lies between `alpha` and `beta`. */
static int play_out_captures(const Position *pos, int alpha, int beta, int depth, uint64_t *nodes) {
    int best = 0; /* it need not capture at all */
    if (best >= beta || depth == 0) {
        return best;
    }
    const Bitboard enemies = pos->colors[color_other(pos->turn)];
    for (int prey = QUEEN; prey >= PAWN && VALUES[prey] > best && VALUES[prey] > alpha; prey--) {
        for (Bitboard targets = pos->pieces[prey] & enemies; targets;) {
            const Square to = bb_pop(&targets);
            const Bitboard board = pos_on_board(pos, pos_board_at(pos, to));
            for (Bitboard takers = pos_attackers(pos, to, pos->turn, board); takers;) {
                const Square from = bb_pop(&takers);
                const Move move = move_make(from, to, pos_piece_at(pos, from), PAWN);
                Position next;
                ++*nodes;
                if (move_judge(pos, move, &next) != MOVE_LEGAL) {
                    continue;
                }
                const int gain = VALUES[prey];
                const int floor = best > alpha ? best : alpha;
                const int value =
                    gain - play_out_captures(&next, gain - beta, gain - floor, depth - 1, nodes);
                if (value >= beta) {
                    return value;
                }
                best = value > best ? value : best;
            }
        }
    }
    return best;
}

/* The value of a legal move, which need be exact only if it is above `alpha`. */
static int value_of(const Position *pos, Move move, int alpha, uint64_t *nodes) {
    Position next;
    move_play(pos, move, &next);
    ++*nodes;
    if (pos_checkers(&next) && !movegen_any(&next)) {
        return MATE_VALUE;
    }
    const int gain = gain_of(pos, move);
    return gain - play_out_captures(&next, -UNBOUNDED, gain - alpha, MOST_CAPTURES, nodes);
}

static int loss_of(const Position *pos, Move played, uint64_t *nodes) {
    const int value = value_of(pos, played, -UNBOUNDED, nodes);
    int best = value;
    MoveList moves;
    movegen_legal(pos, &moves);
    for (size_t i = 0; i < moves.count; i++) {
        const int other = value_of(pos, moves.moves[i], best, nodes);
        best = other > best ? other : best;
    }
    return best - value;
}

typedef struct {
    Moves moves;
    Position position;
} RivalLine;

/* Whether all lines are in one position and play one move there, so that none can lose more. */
static bool are_alike_at(const RivalLine *lines, size_t count, size_t ply) {
    for (size_t i = 0; i < count; i++) {
        if (ply >= lines[i].moves.count ||
            !move_equal(lines[i].moves.items[ply], lines[0].moves.items[ply]) ||
            pos_differences(&lines[i].position, &lines[0].position)) {
            return false;
        }
    }
    return true;
}

static void measure_lines(RivalLine *lines, size_t count, uint64_t most_nodes, EditSet *readings) {
    uint64_t nodes = 0;
    bool any_left = true;
    for (size_t ply = 0; any_left && nodes < most_nodes; ply++) {
        const bool alike = are_alike_at(lines, count, ply);
        any_left = false;
        for (size_t i = 0; i < count; i++) {
            RivalLine *const line = &lines[i];
            if (ply < line->moves.count) {
                const Move move = line->moves.items[ply];
                readings[i].loss += alike ? 0 : loss_of(&line->position, move, &nodes);
                move_play(&line->position, move, &line->position);
                any_left = true;
            }
        }
    }
}

bool plausibility_measure(const WrittenLine *sheet, EditSet *readings, size_t count,
                          uint64_t nodes) {
    RivalLine *const lines = calloc(count, sizeof *lines);
    bool good = lines != NULL;
    for (size_t i = 0; good && i < count; i++) {
        readings[i].loss = 0;
        lines[i].position = sheet->start;
        good = edited_line_moves(&lines[i].moves, sheet, &readings[i]);
    }
    if (good) {
        measure_lines(lines, count, nodes, readings);
    }
    for (size_t i = 0; lines && i < count; i++) {
        free(lines[i].moves.items);
    }
    free(lines);
    return good;
}

/* An insertion sort, which keeps the search's order among equally plausible readings. */
static void sort_by_loss(EditSet *readings, size_t count) {
    for (size_t i = 1; i < count; i++) {
        const EditSet reading = readings[i];
        size_t at = i;
        for (; at > 0 && readings[at - 1].loss > reading.loss; at--) {
            readings[at] = readings[at - 1];
        }
        readings[at] = reading;
    }
}

bool plausibility_order_ties(const WrittenLine *sheet, EditSets *readings, RepairLimits limits) {
    enum { SHARE_OF_BUDGET = 8 }; /* each tie may take an eighth of what the search could */
    size_t first = 0;
    while (first < readings->count && first < limits.top) {
        size_t end = first + 1;
        while (end < readings->count && readings->items[end].cost == readings->items[first].cost) {
            end++;
        }
        if (end - first > 1 && !plausibility_measure(sheet, &readings->items[first], end - first,
                                                     limits.nodes / SHARE_OF_BUDGET)) {
            return false;
        }
        sort_by_loss(&readings->items[first], end - first);
        first = end;
    }
    return true;
}
