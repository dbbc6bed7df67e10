/* What a solver wants to be told, beyond whether there is a mate: the keys, the play after them,
 * and why a false claim fails. */
#ifndef ALICEPGN_RULES_PROVE_SOLUTION_H
#define ALICEPGN_RULES_PROVE_SOLUTION_H

#include "rules/prove/prove.h"

/* The first moves that force mate, the quickest first. */
typedef struct {
    MoveList list;
    uint8_t mate_in[MAX_MOVES]; /* for each, counting itself */
    bool exhausted; /* the nodes ran out, so slower keys, or equal ones, may be missing */
} Keys;

/* Finds the keys of the side to move, but stops when it has `enough` of them. */
void solution_find_keys(Prover *prover, const Position *pos, unsigned moves, size_t enough,
                        Keys *keys);

/* For a position in which the side to move escapes mate in `moves`: finds a move that does it.
 * False if there is no legal move, or the nodes ran out. */
bool solution_find_defence(Prover *prover, const Position *pos, unsigned moves, Move *defence);
/* The legal move that leaves the fewest replies, though not stalemate if that can be avoided. False
 * if there is no legal move. */
bool solution_most_forcing_move(const Position *pos, Move *move);

/* A move of the solution. In a list of these, the moves that follow a move come right after it, and
 * those that follow the same move stand in the order of PGN: the main line first. */
typedef struct {
    Move move;
    uint32_t length; /* of its part of the list, itself included */
} SolutionMove;

enum { MOST_SOLUTION_MOVES = 50000 }; /* well within the limit for one game */

typedef struct {
    SolutionMove moves[MOST_SOLUTION_MOVES];
    uint32_t count;
    unsigned full_moves; /* all defences are given for so many moves, and then only the longest */
    bool is_complete;    /* it leaves out no defence */
} SolutionTree;

/* Lists the keys, each defence, and a quickest answer to it. If that is more than fits or than
 * `nodes` can find, it lists the defences of fewer moves, and in the end the keys alone. */
void solution_grow_tree(Prover *prover, const Position *pos, const Keys *keys, uint64_t nodes,
                        SolutionTree *tree);

#endif
