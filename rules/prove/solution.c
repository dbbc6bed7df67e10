/* Everything here is made of questions to prove.h, which remembers enough to answer related ones
 * quickly. */
#include "rules/prove/solution.h"

static Position after(const Position *pos, Move move) {
    Position next;
    move_play(pos, move, &next);
    return next;
}

void solution_find_keys(Prover *prover, const Position *pos, unsigned moves, size_t enough,
                        Keys *keys) {
    MoveList legal;
    bool is_key[MAX_MOVES] = {false};
    movegen_legal(pos, &legal);
    keys->list.count = 0;
    keys->exhausted = false;
    for (unsigned length = 1; length <= moves && keys->list.count < legal.count; length++) {
        for (size_t i = 0; i < legal.count; i++) {
            if (is_key[i]) {
                continue;
            }
            const Position next = after(pos, legal.moves[i]);
            const Proof proof = length > DEEPEST_MATE
                                    ? PROOF_UNKNOWN
                                    : prove_mate(prover, &next, pos->turn, length - 1);
            if (proof == PROOF_TRUE) {
                is_key[i] = true;
                keys->mate_in[keys->list.count] = (uint8_t)length;
                keys->list.moves[keys->list.count++] = legal.moves[i];
            }
            keys->exhausted = proof == PROOF_UNKNOWN;
            if (keys->exhausted || keys->list.count == enough) {
                return;
            }
        }
    }
}

bool solution_find_defence(Prover *prover, const Position *pos, unsigned moves, Move *defence) {
    MoveList legal;
    movegen_legal(pos, &legal);
    for (size_t i = 0; i < legal.count; i++) {
        const Position next = after(pos, legal.moves[i]);
        unsigned shortest = 0;
        if (prove_shortest_mate(prover, &next, next.turn, moves, &shortest) == PROOF_FALSE) {
            *defence = legal.moves[i];
            return true;
        }
    }
    return false;
}

bool solution_most_forcing_move(const Position *pos, Move *move) {
    MoveList legal;
    MoveList replies;
    size_t fewest = SIZE_MAX;
    movegen_legal(pos, &legal);
    for (size_t i = 0; i < legal.count; i++) {
        const Position next = after(pos, legal.moves[i]);
        movegen_legal(&next, &replies);
        const size_t count = replies.count ? replies.count : MAX_MOVES;
        if (count < fewest) {
            fewest = count;
            *move = legal.moves[i];
        }
    }
    return legal.count > 0;
}

/* Moves the defence that puts off the mate longest to the front. False if the nodes ran out. */
static bool put_longest_first(Prover *prover, const Position *pos, unsigned moves,
                              MoveList *defences) {
    unsigned longest = 0;
    for (size_t i = 0; i < defences->count && longest < moves; i++) {
        const Move move = defences->moves[i];
        const Position next = after(pos, move);
        unsigned length = 0;
        if (prove_shortest_mate(prover, &next, next.turn, moves, &length) != PROOF_TRUE) {
            return false;
        }
        if (length > longest) {
            longest = length;
            defences->moves[i] = defences->moves[0];
            defences->moves[0] = move;
        }
    }
    return true;
}

/* The two functions below return false when the tree or the nodes are used up. */
static bool add_attack(Prover *prover, const Position *pos, Move move, unsigned mate_in,
                       unsigned ply, SolutionTree *tree);

static bool add_defence(Prover *prover, const Position *pos, Move move, unsigned moves_left,
                        unsigned ply, SolutionTree *tree) {
    const Position next = after(pos, move);
    const uint32_t index = tree->count;
    Keys answers;
    solution_find_keys(prover, &next, moves_left, 1, &answers);
    if (!answers.list.count || index == MOST_SOLUTION_MOVES) {
        return false;
    }
    tree->moves[tree->count++].move = move;
    const bool added =
        add_attack(prover, &next, answers.list.moves[0], answers.mate_in[0], ply + 1, tree);
    tree->moves[index].length = tree->count - index;
    return added;
}

static bool add_attack(Prover *prover, const Position *pos, Move move, unsigned mate_in,
                       unsigned ply, SolutionTree *tree) {
    const Position next = after(pos, move);
    const uint32_t index = tree->count;
    MoveList defences;
    movegen_legal(&next, &defences);
    if (index == MOST_SOLUTION_MOVES || !put_longest_first(prover, &next, mate_in - 1, &defences)) {
        return false;
    }
    tree->moves[tree->count++].move = move;
    if (ply / 2 >= tree->full_moves && defences.count > 1) {
        defences.count = 1;
        tree->is_complete = false;
    }
    for (size_t i = 0; i < defences.count; i++) {
        if (!add_defence(prover, &next, defences.moves[i], mate_in - 1, ply + 1, tree)) {
            return false;
        }
    }
    tree->moves[index].length = tree->count - index;
    return true;
}

static bool add_keys(Prover *prover, const Position *pos, const Keys *keys, SolutionTree *tree) {
    tree->count = 0;
    tree->is_complete = true;
    for (size_t i = 0; i < keys->list.count; i++) {
        if (!add_attack(prover, pos, keys->list.moves[i], keys->mate_in[i], 0, tree)) {
            return false;
        }
    }
    return true;
}

void solution_grow_tree(Prover *prover, const Position *pos, const Keys *keys, uint64_t nodes,
                        SolutionTree *tree) {
    /* Each try costs at most `nodes`, and halving keeps the tries few. */
    tree->full_moves = keys->list.count ? keys->mate_in[keys->list.count - 1] - 1U : 0;
    for (;; tree->full_moves /= 2) {
        prover_allow(prover, nodes);
        if (add_keys(prover, pos, keys, tree)) {
            return;
        }
        if (tree->full_moves == 0) {
            break;
        }
    }
    tree->is_complete = false;
    for (tree->count = 0; tree->count < keys->list.count; tree->count++) {
        tree->moves[tree->count] = (SolutionMove){keys->list.moves[tree->count], 1};
    }
}
