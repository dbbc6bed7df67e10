/* All the readings that the decoder kept, as a graph. A node is a position together with a place on
 * each sheet; a link is one ply. Readings that transpose share their nodes, so a small graph holds
 * very many, and one pass from each end gives the weight of every move. */
#ifndef ALICEPGN_RULES_REPAIR_LATTICE_H
#define ALICEPGN_RULES_REPAIR_LATTICE_H

#include "parser/text/buffer.h"
#include "rules/core/san.h"
#include "rules/repair/cost.h"

enum { MOST_SHEETS = 2 };
enum { START_NODE, END_NODE };

/* How one sheet accounts for a ply. */
typedef enum {
    WAY_READ,      /* by its next entry */
    WAY_SKIP,      /* by none */
    WAY_SWAP,      /* by the entry after the next */
    WAY_SWAP_BACK, /* by the one that was passed over for that */
    WAY_PAST_END,
} Way;

typedef struct {
    uint8_t dropped; /* entries that come first, and stand for no ply */
    uint8_t way;
    uint8_t slip; /* a SlipKind */
} Account;

/* A link to END_NODE has no move, and drops the entries that are left. */
typedef struct {
    uint32_t from;
    uint32_t to;
    Move move;
    int16_t writing; /* the cost of what the sheets have for this move */
    int16_t play;    /* the cost of choosing it */
    Account accounts[MOST_SHEETS];
    MoveFacts facts; /* these two once the lattice is weighed */
    uint8_t blind;   /* the cost of choosing it among the legal moves by chance */
} Link;

typedef ARRAY(uint32_t) LinkPath; /* from the start to END_NODE */
typedef ARRAY(LinkPath) LinkPaths;

/* The cost of getting to a node, and of getting from it to the end. */
typedef struct {
    Cost before;
    Cost after;
} NodeCosts;

/* How the readings through a node are put together. */
typedef enum { MEASURE_BEST, MEASURE_ALL, MEASURE_WRITING, MEASURE_COUNT } Measure;

typedef struct {
    ARRAY(Link) links;      /* by ply */
    ARRAY(uint32_t) layers; /* the first link of each ply, and then the number of links */
    uint32_t node_count;    /* nodes are numbered by ply too */
    ARRAY(NodeCosts) costs[MEASURE_COUNT];
    ARRAY(Cost) ended[MEASURE_COUNT]; /* for each ply: of the readings that end before it */
} Lattice;

enum { MOST_RIVALS = 4 };

/* A move's standing among all that could have been played at its ply. */
typedef struct {
    Cost lead;                       /* over all others together */
    Cost lead_writing;               /* over the best other, with plausibility left out */
    const Link *rivals[MOST_RIVALS]; /* the likeliest first */
    size_t rival_count;
} Standing;

/* The functions that return a bool give false if memory ran out. */
bool lattice_measure(Lattice *lattice, Measure measure);
/* Keeps about `most` links, on the best readings; prices their moves with the full model of play;
 * and takes all measures. It needs MEASURE_BEST. */
bool lattice_weigh(Lattice *lattice, const Position *start, size_t most);
/* Adds the best readings that differ in their moves, as long as they are `within` of the first;
 * or half of that, if they need more slips than it does. Moves that the first sheet does not reach
 * make no difference. It needs MEASURE_BEST. */
bool lattice_best_paths(const Lattice *lattice, size_t most, Cost within, LinkPaths *paths);
Standing lattice_standing(const Lattice *lattice, uint32_t ply, const Link *link);
void lattice_free(Lattice *lattice);
void link_paths_free(LinkPaths *paths);

/* After MEASURE_BEST: COST_NEVER or more if there is no reading. */
static inline Cost lattice_best_cost(const Lattice *lattice) {
    return lattice->costs[MEASURE_BEST].items[END_NODE].before;
}

/* Whether a player would write the two alike, given the facts of both. Which bishop "Bd5" moves is
 * a matter of earlier plies, but "Rad1" is not "Rfd1". */
static inline bool moves_are_written_alike(Move a, Move b, MoveFacts facts) {
    const bool origin_matters = facts & (FACT_NEEDS_FILE | FACT_NEEDS_RANK) ||
                                move_is_pawn_capture(a) || move_is_pawn_capture(b) ||
                                move_is_castling(a) || move_is_castling(b);
    return a.piece == b.piece && a.to == b.to && a.promotion == b.promotion &&
           (a.from == b.from || !origin_matters);
}

static inline bool link_is_on_sheet(const Link *link, size_t sheet) {
    return link->to != END_NODE && link->accounts[sheet].way != WAY_PAST_END;
}

#endif
