/* A depth-first search in two halves that call each other: the attacker needs one move that works,
 * and the defender one move that holds. Nearly all lines fail, so the time goes into finding a
 * defence early, and into the attacker's last move:
 *
 *   - The defence that held last time is tried first, before any list of moves is made.
 *   - Further from the end, defences are sorted, with checks and captures first.
 *   - The last move must be a check, so only those are listed.
 *   - Positions with two or more moves left are remembered (memo.h).
 *
 * Repetitions and the counts of moves without a capture play no part, as in chess problems. */
#include "rules/prove/prove.h"

#include "rules/prove/candidates.h"
#include "rules/prove/memo.h"

#include <stdlib.h>
#include <string.h>

enum { KILLER_COUNT = 2 };

/* The moves that last succeeded at one level of the search, the latest first. */
typedef struct {
    Move moves[KILLER_COUNT];
} Killers;

/* What the search keeps for one number of moves left. It is not on the stack, which is small in a
 * browser. */
typedef struct {
    MoveList attacks;
    MoveList defences;
    int scores[MAX_MOVES];
} Level;

struct Prover {
    int64_t nodes_left;                          /* below zero, every answer is void */
    Killers attack_killers[2][DEEPEST_MATE + 1]; /* by the side that plays them */
    Killers defence_killers[2][DEEPEST_MATE + 1];
    Level levels[DEEPEST_MATE + 1];
    Memo memo;
    int64_t nodes_allowed;
};

Prover *prover_new(void) {
    return calloc(1, sizeof(Prover));
}

void prover_free(Prover *prover) {
    free(prover);
}

void prover_allow(Prover *prover, uint64_t nodes) {
    nodes = nodes ? nodes : DEFAULT_PROOF_NODES;
    prover->nodes_allowed = nodes < INT64_MAX ? (int64_t)nodes : INT64_MAX;
    prover->nodes_left = prover->nodes_allowed;
}

uint64_t prover_spent(const Prover *prover) {
    return (uint64_t)prover->nodes_allowed - (uint64_t)prover->nodes_left;
}

void prover_start(Prover *prover, uint64_t nodes) {
    prover_allow(prover, nodes);
    memset(prover->attack_killers, 0, sizeof prover->attack_killers);
    memset(prover->defence_killers, 0, sizeof prover->defence_killers);
    memo_forget_all(&prover->memo);
}

static bool is_exhausted(const Prover *prover) {
    return prover->nodes_left < 0;
}

HOT_INLINE bool try_move(Prover *prover, const Position *pos, Move move, Position *next) {
    prover->nodes_left--;
    return move_try(pos, move, next) == MOVE_LEGAL;
}

/* A killer comes from another position, so its piece may not be there. An empty one goes from a1 to
 * a1 with a pawn, which never is. */
HOT_INLINE bool try_killer(Prover *prover, const Position *pos, Move move, Position *next) {
    return bb_has(pos_own(pos, (Piece)move.piece), move.from) && try_move(prover, pos, move, next);
}

static bool is_killer(const Killers *killers, Move move) {
    return memcmp(&move, &killers->moves[0], sizeof move) == 0 ||
           memcmp(&move, &killers->moves[1], sizeof move) == 0;
}

static void remember_killer(Killers *killers, Move move) {
    if (memcmp(&move, &killers->moves[0], sizeof move) != 0) {
        killers->moves[1] = killers->moves[0];
        killers->moves[0] = move;
    }
}

static bool is_checkmate(Prover *prover, const Position *pos) {
    const Bitboard checkers = pos_checkers(pos);
    if (!checkers) {
        return false;
    }
    const Square king = pos_king(pos, pos->turn);
    const Bitboard other_board = pos_on_board(pos, board_other(pos_board_at(pos, king)));
    Position next;
    for (Bitboard flights = BB_ORIGINS[KING][king] & ~(pos->colors[pos->turn] | other_board);
         flights;) {
        const Square to = bb_pop(&flights);
        prover->nodes_left--;
        if (move_try_ordinary(pos, pos->turn, move_make(king, to, KING, PAWN),
                              bb_has(pos_occupied(pos), to), &next) == MOVE_LEGAL) {
            return false;
        }
    }
    MoveList *const parries = &prover->levels[0].defences;
    candidates_parries(pos, checkers, parries);
    for (size_t i = 0; i < parries->count; i++) {
        if (try_move(prover, pos, parries->moves[i], &next)) {
            return false;
        }
    }
    return true;
}

static bool mates_at_once(Prover *prover, const Position *pos) {
    MoveList *const checks = &prover->levels[1].attacks;
    Position next;
    candidates_checks(pos, checks);
    for (size_t i = 0; i < checks->count; i++) {
        if (try_move(prover, pos, checks->moves[i], &next) && is_checkmate(prover, &next)) {
            return true;
        }
    }
    return false;
}

static bool attack_succeeds(Prover *prover, const Position *pos, unsigned moves);

/* A check leaves the attacker few moves, and a capture leaves it fewer pieces. */
static int defence_score(const Position *pos, Move move, const Position *next) {
    static const int WORTH[] = {1, 3, 3, 5, 9, 0, 0};
    enum { FOR_CHECK = 20, FOR_KING_MOVE = 2 };
    const bool captures = bb_has(pos_occupied(pos), move.to);
    return (pos_checkers(next) ? FOR_CHECK : 0) + (move.piece == KING ? FOR_KING_MOVE : 0) +
           (captures ? WORTH[pos_piece_at(pos, move.to)] : 0) + WORTH[move.promotion] - WORTH[PAWN];
}

/* Keeps the legal defences of the level, the most promising first. */
static void sort_defences(Prover *prover, const Position *pos, Level *level,
                          const Killers *killers) {
    enum { FOR_KILLER = 8 };
    MoveList *const list = &level->defences;
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        const Move move = list->moves[i];
        Position next;
        if (!try_move(prover, pos, move, &next)) {
            continue;
        }
        const int score =
            defence_score(pos, move, &next) + (is_killer(killers, move) ? FOR_KILLER : 0);
        size_t place = kept++;
        for (; place > 0 && level->scores[place - 1] < score; place--) {
            level->scores[place] = level->scores[place - 1];
            list->moves[place] = list->moves[place - 1];
        }
        level->scores[place] = score;
        list->moves[place] = move;
    }
    list->count = kept;
}

/* Whether the side to move escapes mate while the attacker makes `moves` more moves. */
static bool defence_holds(Prover *prover, const Position *pos, unsigned moves) {
    Killers *const killers = &prover->defence_killers[pos->turn][moves];
    Level *const level = &prover->levels[moves];
    const bool is_last = moves == 1;
    Position next;
    for (size_t i = 0; i < KILLER_COUNT && is_last; i++) {
        if (try_killer(prover, pos, killers->moves[i], &next) && !mates_at_once(prover, &next)) {
            remember_killer(killers, killers->moves[i]);
            return true;
        }
    }
    candidates_all(pos, &level->defences);
    if (!is_last) {
        sort_defences(prover, pos, level, killers);
    }
    bool can_move = false;
    for (size_t i = 0; i < level->defences.count; i++) {
        const Move move = level->defences.moves[i];
        if (!try_move(prover, pos, move, &next)) {
            continue;
        }
        can_move = true;
        if (!attack_succeeds(prover, &next, moves)) {
            remember_killer(killers, move);
            return true;
        }
    }
    return !can_move && !pos_checkers(pos);
}

static bool search_attacks(Prover *prover, const Position *pos, unsigned moves) {
    Killers *const killers = &prover->attack_killers[pos->turn][moves];
    MoveList *const attacks = &prover->levels[moves].attacks;
    Position next;
    if (try_killer(prover, pos, killers->moves[0], &next) &&
        !defence_holds(prover, &next, moves - 1)) {
        return true;
    }
    candidates_all(pos, attacks);
    for (size_t i = 0; i < attacks->count && !is_exhausted(prover); i++) {
        const Move move = attacks->moves[i];
        if (memcmp(&move, &killers->moves[0], sizeof move) != 0 &&
            try_move(prover, pos, move, &next) && !defence_holds(prover, &next, moves - 1)) {
            remember_killer(killers, move);
            return true;
        }
    }
    return false;
}

/* Whether the side to move forces mate within `moves`, which is at least one. */
static bool attack_succeeds(Prover *prover, const Position *pos, unsigned moves) {
    if (moves == 1) {
        return mates_at_once(prover, pos);
    }
    const MemoEntry *const known = memo_entry(&prover->memo, pos);
    if (known->mates_within && known->mates_within <= moves) {
        return true;
    }
    if (known->fails_within >= moves || is_exhausted(prover)) {
        return false;
    }
    const bool succeeds = search_attacks(prover, pos, moves);
    if (!is_exhausted(prover)) {
        /* The search may have given the entry's place to another position. */
        MemoEntry *const entry = memo_entry(&prover->memo, pos);
        *(succeeds ? &entry->mates_within : &entry->fails_within) = (uint8_t)moves;
    }
    return succeeds;
}

static bool has_only_king(const Position *pos, Color side) {
    return !bb_several(pos->colors[side]);
}

Proof prove_mate(Prover *prover, const Position *pos, Color attacker, unsigned moves) {
    bool succeeds = false;
    if (has_only_king(pos, attacker)) {
        return PROOF_FALSE;
    }
    if (pos->turn == attacker) {
        succeeds = moves > 0 && attack_succeeds(prover, pos, moves);
    } else if (moves == 0) {
        succeeds = is_checkmate(prover, pos);
    } else {
        succeeds = !defence_holds(prover, pos, moves);
    }
    if (is_exhausted(prover)) {
        return PROOF_UNKNOWN;
    }
    return succeeds ? PROOF_TRUE : PROOF_FALSE;
}

Proof prove_shortest_mate(Prover *prover, const Position *pos, Color attacker, unsigned moves,
                          unsigned *shortest) {
    for (*shortest = 0; *shortest <= moves; ++*shortest) {
        if (*shortest > DEEPEST_MATE) {
            return has_only_king(pos, attacker) || !movegen_any(pos) ? PROOF_FALSE : PROOF_UNKNOWN;
        }
        const Proof proof = prove_mate(prover, pos, attacker, *shortest);
        if (proof != PROOF_FALSE) {
            return proof;
        }
    }
    return PROOF_FALSE;
}

/* The sides take turns at each depth, so a long failure by one cannot hide a short mate by the
 * other. */
Proof prove_mate_by_either(Prover *prover, const Position *pos, unsigned moves) {
    for (unsigned depth = 0; depth <= moves; depth++) {
        if (depth > DEEPEST_MATE) {
            return pos_bare_kings(pos) || !movegen_any(pos) ? PROOF_FALSE : PROOF_UNKNOWN;
        }
        for (int side = WHITE; side <= BLACK; side++) {
            const Proof proof = prove_mate(prover, pos, (Color)side, depth);
            if (proof != PROOF_FALSE) {
                return proof;
            }
        }
    }
    return PROOF_FALSE;
}
