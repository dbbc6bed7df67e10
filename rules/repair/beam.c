/* The search goes through the game ply by ply. A state is a position and a place on each sheet.
 * From each, every way in which the sheets can account for a ply is tried with every legal move
 * that is near enough to what they have there. States that are the same merge, and the best
 * `width` go on. So the time depends on the length and the width, and not on the number of slips.
 *
 * What makes it quick is the cutoff: the cost that `width` new states already beat. All states
 * first play the move as it is written, which brings the cutoff down. Then they try the slips, best
 * state first, and most have no room for any. */
#include "rules/repair/beam.h"

#include "rules/repair/frontier.h"
#include "rules/repair/plausibility.h"

#include <stdlib.h>

enum {
    WIDEST_MARGIN = 720, /* behind the best state */
    ONE_SLIP_MARGIN = 420,
    NARROWEST = 12,
    REACH_BACK = 400, /* plies before the first failure in which its cause is sought */
    COST_OF_ENTRY_LEFT = COST_OF_USUAL_MOVE + 30,

    /* A text that costs more than this for each ply and sheet, with some grace, is no game. */
    HOPELESS_PER_PLY = COST_OF_USUAL_MOVE + 130,
    HOPELESS_GRACE = 1500,
    COST_OF_MISS = 60, /* less than a slip, since a skipped move makes the outlook wrong */
};

typedef struct {
    const Witnesses *witnesses;
    Lattice *lattice;
    Hearing hearing;
    BeamStates now; /* best first */
    Frontier frontier;
    bool tries_slips; /* else only the moves that all sheets name */
    Cost best_end;
} Beam;

/* One sheet's part in a step from one state. */
typedef struct {
    const Advance *advance;
    const Scrawl *scrawl; /* NULL unless the entry may be changed */
    Resolution named;
    Cost least;
} Testimony;

/* A way to go on from one state, all but the move. */
typedef struct {
    const BeamState *from;
    Testimony testimonies[MOST_SHEETS];
    SheetCursor cursors[MOST_SHEETS];
    Cost cost;
    Cost rank;
    Misses misses; /* before the move */
    bool is_plain; /* each sheet takes its first advance */
} Stride;

/* A state that has left more of the sheets to explain must not look the better for it. */
static Cost cost_ahead(const Beam *beam, const SheetCursor *cursors) {
    uint32_t most = 0;
    for (size_t i = 0; i < MOST_SHEETS; i++) {
        const WrittenLine *const line = beam->witnesses->sheets[i];
        if (line && cursors[i].at < line->entries.count) {
            const uint32_t left =
                line->entries.items[cursors[i].at].plies_left - (cursors[i].way == WAY_SWAP);
            most = left > most ? left : most;
        }
    }
    return (Cost)most * COST_OF_ENTRY_LEFT;
}

static bool names(const Testimony *testimony, Move move) {
    for (size_t i = 0; i < testimony->named.legal.count; i++) {
        if (move_equal(testimony->named.legal.moves[i], move)) {
            return true;
        }
    }
    return false;
}

static Slip price(const Beam *beam, size_t sheet, const Testimony *testimony,
                  const Position *before, Move move, const Position *after) {
    const Advance *const advance = testimony->advance;
    Slip slip = {advance->account.slip, 0};
    if (!advance->entry) {
        return slip;
    }
    const Reading *const reading = &beam->witnesses->sheets[sheet]->reading;
    const Habits *const habits = &beam->witnesses->habits[sheet];
    if (names(testimony, move)) {
        if (testimony->named.legal.count > 1) {
            slip = slip_of(SLIP_NO_ORIGIN, habits);
        }
        slip.cost += slip_evidence(&advance->entry->token, reading, habits, before, move, after);
        return slip;
    }
    if (!testimony->scrawl) {
        return (Slip){SLIP_SEVERAL, RANK_SPAN};
    }
    return scrawl_price(testimony->scrawl, reading, habits, before, move, after);
}

/* Whether the sheets go on in the plainest way, and all that have an entry name the move. */
static bool is_as_written(const Stride *stride, Move move) {
    bool is_named = stride->is_plain;
    for (size_t i = 0; i < MOST_SHEETS && is_named; i++) {
        is_named = !stride->testimonies[i].advance->entry || names(&stride->testimonies[i], move);
    }
    return is_named;
}

/* What is left of a state's misses, at the least, after a move of one of those kinds of piece. The
 * move may mend one of its own kind's, or the entry may take its miss with it. */
static Cost least_misses(const Stride *stride, unsigned kinds) {
    const Entry *const entry = stride->testimonies[0].advance->entry;
    const bool may_mend = stride->misses.kinds & (kinds | (entry ? 1U << entry->piece : 0));
    return (stride->misses.count - may_mend) * COST_OF_MISS;
}

static void try_move(Beam *beam, const Stride *stride, Move move) {
    const Position *const before = &stride->from->position;
    BeamState state;
    if (is_as_written(stride, move) == beam->tries_slips ||
        !pins_allow_move(beam->witnesses->pins, beam->hearing.ply, move) ||
        move_judge(before, move, &state.position) != MOVE_LEGAL) {
        return;
    }
    Link link = {.from = stride->from->node, .move = move};
    state.has_slipped = stride->from->has_slipped || beam->tries_slips;
    Cost writing = 0;
    for (size_t i = 0; i < MOST_SHEETS; i++) {
        const Slip slip = price(beam, i, &stride->testimonies[i], before, move, &state.position);
        writing += slip.cost;
        link.accounts[i] = stride->testimonies[i].advance->account;
        link.accounts[i].slip = (uint8_t)slip.kind;
        state.cursors[i] = stride->cursors[i];
    }
    const Cost play = plausibility_guess(before, move, &state.position);
    state.cost = stride->from->cost + stride->cost + writing + play;
    state.rank = stride->rank + writing + play;
    if (state.rank + least_misses(stride, 1U << move.piece) > beam->frontier.cutoff ||
        writing >= RANK_SPAN) {
        return;
    }
    state.misses =
        hearing_misses(&beam->hearing, &state.position, state.cursors[0], state.position.turn);
    state.rank += state.misses.count * COST_OF_MISS;
    if (state.rank <= beam->frontier.cutoff) {
        link.writing = (int16_t)(stride->cost + writing);
        link.play = (int16_t)play;
        frontier_add(&beam->frontier, &state, link);
    }
}

/* The targets of a piece for which the sheets' prices may add up to `room` or less. */
static Bitboard targets_within(const Stride *stride, Piece piece, Cost room) {
    Bitboard targets = BB_ALL;
    if (room < stride->testimonies[0].least + stride->testimonies[1].least) {
        return 0;
    }
    for (size_t i = 0; i < MOST_SHEETS; i++) {
        const Testimony *const testimony = &stride->testimonies[i];
        Bitboard near = testimony->advance->entry ? 0 : BB_ALL;
        if (testimony->scrawl) {
            near = scrawl_near(testimony->scrawl, piece, room - stride->testimonies[1 - i].least);
        }
        for (size_t j = 0; j < testimony->named.legal.count; j++) {
            const Move move = testimony->named.legal.moves[j];
            near |= move.piece == piece ? bb_square(move.to) : 0;
        }
        targets &= near;
    }
    return targets;
}

static void try_near_moves(Beam *beam, const Stride *stride) {
    const Position *const pos = &stride->from->position;
    for (Piece piece = PAWN; piece <= KING; piece++) {
        const Cost room = beam->frontier.cutoff - stride->rank - least_misses(stride, 1U << piece);
        const Bitboard targets =
            (targets_within(stride, piece, room - COST_OF_USUAL_MOVE) & ~pos_occupied(pos)) |
            (targets_within(stride, piece, room - COST_OF_USUAL_CAPTURE) &
             pos->colors[color_other(pos->turn)]);
        for (Bitboard movers = targets ? pos_own(pos, piece) : 0; movers;) {
            const Square origin = bb_pop(&movers);
            for (Bitboard left = targets & movegen_reach(pos, piece, origin); left;) {
                Move move = move_make(origin, bb_pop(&left), piece, PAWN);
                move.promotion = move_promotes(move) ? QUEEN : PAWN;
                do {
                    try_move(beam, stride, move);
                } while (move.promotion-- > KNIGHT);
            }
        }
    }
}

static void hear(const Beam *beam, size_t sheet, const Position *pos, Testimony *testimony) {
    const Advance *const advance = testimony->advance;
    testimony->named.legal.count = 0;
    if (advance->entry && entry_is_readable(advance->entry)) {
        resolve_move(pos, &advance->entry->token, &beam->witnesses->sheets[sheet]->reading,
                     &testimony->named);
    }
    if (advance->must_name && testimony->named.legal.count > 1) {
        testimony->named.legal.count = 0;
    }
    testimony->least = 0;
    if (advance->entry && !testimony->named.legal.count) {
        testimony->least = testimony->scrawl ? testimony->scrawl->least : RANK_SPAN;
    }
}

/* Tries the moves that go with one advance on each sheet. */
static void try_stride(Beam *beam, const BeamState *state, const Advance *const *advances,
                       bool is_plain) {
    Stride stride;
    Cost least_slip = is_plain && beam->tries_slips ? RANK_SPAN : 0;
    stride.from = state;
    stride.is_plain = is_plain;
    stride.cost = advances[0]->cost + advances[1]->cost;
    for (size_t i = 0; i < MOST_SHEETS; i++) {
        Testimony *const testimony = &stride.testimonies[i];
        stride.cursors[i] = cursor_after(state->cursors[i], advances[i]->account);
        testimony->advance = advances[i];
        testimony->scrawl = NULL;
        if (beam->tries_slips && advances[i]->entry && !advances[i]->must_name) {
            testimony->scrawl = hearing_scrawl(&beam->hearing, i, advances[i]->entry);
            least_slip = cost_min(least_slip, testimony->scrawl->least);
        }
    }
    stride.rank = state->cost + stride.cost + cost_ahead(beam, stride.cursors);

    stride.misses = state->misses;
    if (!is_plain) {
        stride.misses = hearing_misses(&beam->hearing, &state->position, stride.cursors[0],
                                       color_other(state->position.turn));
    }
    if (stride.rank + least_misses(&stride, ~0U) + least_slip + COST_OF_USUAL_CAPTURE >
            beam->frontier.cutoff ||
        (advances[0]->account.way == WAY_PAST_END && advances[1]->account.way == WAY_PAST_END)) {
        return;
    }
    hear(beam, 0, &state->position, &stride.testimonies[0]);
    hear(beam, 1, &state->position, &stride.testimonies[1]);
    if (beam->tries_slips) {
        try_near_moves(beam, &stride);
        return;
    }
    const Candidates *const named = &stride.testimonies[advances[0]->entry ? 0 : 1].named.legal;
    for (size_t i = 0; i < named->count; i++) {
        try_move(beam, &stride, named->moves[i]);
    }
}

static void try_end(Beam *beam, const BeamState *state) {
    const Witnesses *const witnesses = beam->witnesses;
    Link link = {.from = state->node, .to = END_NODE};
    Cost cost = 0;
    for (size_t i = 0; i < witnesses->count && cost < COST_NEVER; i++) {
        cost += cursor_end(witnesses->sheets[i], &witnesses->habits[i], state->cursors[i],
                           &state->position, &link.accounts[i]);
    }
    if (cost < COST_NEVER && pins_allow_end(witnesses->pins, beam->hearing.ply)) {
        link.writing = (int16_t)cost;
        beam->best_end = cost_min(beam->best_end, state->cost + cost);
        beam->frontier.failed |= !ARRAY_PUSH(beam->lattice->links, link);
    }
}

/* The second move of a skipped pair, and the next row of a swap, are no new slip. */
static bool may_slip(const Beam *beam, const BeamState *state, const Advance *advance) {
    return !beam->witnesses->one_slip || !state->has_slipped || advance->goes_on;
}

static void expand(Beam *beam, const BeamState *state) {
    const Advances *const firsts = hearing_advances(&beam->hearing, 0, state->cursors[0]);
    const Advances *const seconds = hearing_advances(&beam->hearing, 1, state->cursors[1]);
    if (!firsts->count || !seconds->count) {
        return;
    }
    if (!beam->tries_slips) {
        try_stride(beam, state, (const Advance *[]){firsts->items, seconds->items}, true);
        return;
    }
    /* An advance that uses up more than one entry costs far more than it gains by that. */
    const Cost room = beam->frontier.cutoff - state->rank + COST_OF_ENTRY_LEFT +
                      state->misses.count * COST_OF_MISS;
    for (size_t a = 0; a < firsts->count; a++) {
        for (size_t b = 0; b < seconds->count; b++) {
            const Advance *const advances[] = {&firsts->items[a], &seconds->items[b]};
            if (advances[0]->cost + advances[1]->cost <= room &&
                may_slip(beam, state, advances[0])) {
                try_stride(beam, state, advances, a + b == 0);
            }
        }
    }
}

static void search_layer(Beam *beam, size_t width) {
    frontier_open(&beam->frontier, beam->now.items[0].rank, width);
    while (beam->now.count &&
           beam->now.items[beam->now.count - 1].cost > beam->best_end + WIDEST_MARGIN) {
        beam->now.count--;
    }
    beam->tries_slips = false;
    for (size_t i = 0; i < beam->now.count; i++) {
        try_end(beam, &beam->now.items[i]);
        expand(beam, &beam->now.items[i]);
    }
    beam->tries_slips = true;
    for (size_t i = 0; i < beam->now.count; i++) {
        expand(beam, &beam->now.items[i]);
    }
    frontier_close(&beam->frontier, &beam->now);
}

static size_t width_now(const Beam *beam, size_t width, size_t nodes) {
    const WrittenLine *const sheet = beam->witnesses->sheets[0];
    if (beam->witnesses->count == 1 && beam->hearing.ply + REACH_BACK < sheet->sound_entries) {
        return 1;
    }
    const size_t used = beam->lattice->node_count;
    const size_t plies = (size_t)cost_ahead(beam, beam->now.items[0].cursors) / COST_OF_ENTRY_LEFT;
    const size_t share =
        (used < nodes ? nodes - used : 0) / (plies < REACH_BACK ? plies + 1 : REACH_BACK);
    if (share < NARROWEST) {
        return NARROWEST;
    }
    return share < width ? share : width;
}

static bool is_hopeless(const Beam *beam) {
    const Cost allowance = HOPELESS_GRACE + (Cost)beam->hearing.ply * HOPELESS_PER_PLY;
    return beam->now.items[0].cost > allowance * (Cost)beam->witnesses->count;
}

bool beam_search(const Witnesses *witnesses, size_t width, size_t nodes, Lattice *lattice) {
    Beam *const beam = calloc(1, sizeof *beam);
    if (!beam) {
        return false;
    }
    beam->witnesses = beam->hearing.witnesses = witnesses;
    beam->lattice = beam->frontier.lattice = lattice;
    beam->best_end = COST_NEVER;
    beam->frontier.margin = witnesses->one_slip ? ONE_SLIP_MARGIN : WIDEST_MARGIN;
    lattice->links.count = lattice->layers.count = 0;
    lattice->node_count = END_NODE + 1;
    BeamState start = {.position = witnesses->sheets[0]->start, .node = START_NODE};
    start.misses =
        hearing_misses(&beam->hearing, &start.position, start.cursors[0], start.position.turn);
    start.rank = cost_ahead(beam, start.cursors) + start.misses.count * COST_OF_MISS;
    beam->frontier.failed = !ARRAY_PUSH(beam->now, start) || !ARRAY_PUSH(lattice->layers, 0);

    for (; !beam->frontier.failed && beam->now.count && !is_hopeless(beam); beam->hearing.ply++) {
        search_layer(beam, width_now(beam, width, nodes));
    }
    const bool good = !beam->frontier.failed;
    frontier_free(&beam->frontier);
    free(beam->now.items);
    free(beam);
    return good;
}
