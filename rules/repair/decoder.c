/* Runs the beam several times, each wider than the last. A pass shows how often each
 * writer slips, which sets the costs of the next, and how many slips there are, which says how wide
 * a beam they need: slips that have not yet made a move illegal must all be in it at once. So a
 * sheet with one slip is done after two narrow passes. The last lattice is then weighed. */
#include "rules/repair/decoder.h"

#include <stdlib.h>

enum {

    LISTED_WITHIN = 300,
    WEIGHED_PER_WIDTH = 2,
    WEIGHED_LEAST = 20,
    /* What the writing of a game may cost: this much for each entry, and the grace. */
    MOST_PER_ENTRY = 95,
    GRACE = 330,
    MANY_SLIPS = 5,
    ANY_NUMBER = 2 * MAX_GAME_MOVES,
    COST_OF_FLAW = 200,
};

/* What the best reading of a pass comes to. */
typedef struct {
    HabitCounts counts[MOST_SHEETS];
    uint32_t slips;     /* the plies that have one, or a false mark */
    uint32_t far_slips; /* those that a narrow beam soon loses sight of */
    Cost writing;
} PassSummary;

static void count_ply(HabitCounts *counts, const Entry *entry, Account account, bool captures,
                      bool checks) {
    counts->plies++;
    counts->misreadings += account.slip == SLIP_MISREAD;
    counts->slips += account.slip != SLIP_MISREAD && account.slip != SLIP_NONE;
    if (account.way == WAY_READ && entry->kind == ENTRY_READABLE) {
        const unsigned says = entry->token.flags;
        counts->captures[(says & SAYS_CAPTURE) != 0] += captures;
        counts->checks[(says & (SAYS_CHECK | SAYS_MATE | SAYS_DOUBLE_PLUS)) != 0] += checks;
    }
}

static PassSummary summarise(const Witnesses *witnesses, const Lattice *lattice,
                             const LinkPath *path) {
    PassSummary summary = {0};
    SheetCursor cursors[MOST_SHEETS] = {{0}};
    Position pos = witnesses->sheets[0]->start;
    for (size_t ply = 0; ply < path->count; ply++) {
        const Link *const link = &lattice->links.items[path->items[ply]];
        summary.writing += link->writing;
        summary.slips +=
            link->writing >= COST_OF_FLAW || link->accounts[0].slip || link->accounts[1].slip;
        if (link->to == END_NODE) {
            break;
        }
        summary.far_slips +=
            link->accounts[0].slip == SLIP_SEVERAL || link->accounts[0].way == WAY_SKIP;
        const bool captures = move_is_capture(&pos, link->move);
        move_play(&pos, link->move, &pos);
        for (size_t i = 0; i < witnesses->count; i++) {
            const Account account = link->accounts[i];
            if (link_is_on_sheet(link, i)) {
                const Entry *const entries = witnesses->sheets[i]->entries.items;
                count_ply(&summary.counts[i], &entries[cursor_entry(cursors[i], account)], account,
                          captures, pos_checkers(&pos) != 0);
            }
            cursors[i] = cursor_after(cursors[i], account);
        }
    }

    return summary;
}

/* The widths of the passes, and the most slips on one sheet and on two for which each is enough. A
 * second sheet shows most slips at once, so two need no wide beam. */
static const struct {
    size_t width;
    uint32_t slips[MOST_SHEETS];
} PASSES[] = {
    {16, {0, 0}},
    {100, {1, 2}},
    {400, {1, ANY_NUMBER}},
    {1200, {ANY_NUMBER, ANY_NUMBER}},
    {4000, {ANY_NUMBER, ANY_NUMBER}},
};

/* Any text can be read as some game, if enough of it is changed. */
static bool is_game(const Witnesses *witnesses, const PassSummary *summary) {
    Cost allowance = 0;
    for (size_t i = 0; i < witnesses->count; i++) {
        allowance += GRACE + MOST_PER_ENTRY * (Cost)summary->counts[i].plies;
    }
    return summary->writing <= allowance;
}

/* Whether there is more to go by than prose, gaps and the moves that prose mentions. */
static bool has_moves(const WrittenLine *sheet) {
    enum { SPARE_GAPS = 4 };
    size_t moves = 0;
    size_t remarks = 0;
    size_t gaps = 0;
    for (size_t i = 0; i < sheet->entries.count; i++) {
        const Entry *const entry = &sheet->entries.items[i];
        moves += entry->kind == ENTRY_READABLE ||
                 (entry->kind == ENTRY_UNREADABLE && (entry->number || moves));
        remarks += entry->kind == ENTRY_PROSE;
        gaps += entry->kind == ENTRY_GAP;
    }
    return moves > remarks && gaps <= moves + SPARE_GAPS;
}

/* The parser counts a run of junk as one move, however many words it has. */
static bool is_too_long(const WrittenLine *sheet) {
    return sheet->entries.count > MAX_GAME_MOVES;
}

/* Leaves the summary as it is if there is no reading. */
static bool run_pass(Witnesses *witnesses, size_t width, size_t nodes, Decoding *decoding,
                     PassSummary *summary) {
    Lattice *const lattice = &decoding->lattice;
    const MoveLine spare = decoding->passes[0];
    decoding->passes[0] = decoding->passes[1];
    decoding->passes[1] = spare;
    decoding->passes[1].count = 0;
    LinkPaths best = {0};
    bool good =
        beam_search(witnesses, width, nodes, lattice) && lattice_measure(lattice, MEASURE_BEST);
    if (good && lattice_best_cost(lattice) < COST_NEVER) {
        good = lattice_best_paths(lattice, 1, 0, &best);
    }
    if (good && best.count) {
        *summary = summarise(witnesses, lattice, &best.items[0]);
        for (size_t i = 0; i < witnesses->count; i++) {
            /* A single difference must not make the sheet that it was blamed on look the worse. */
            HabitCounts counts = summary->counts[i];
            counts.slips += counts.slips == 0;
            witnesses->habits[i] = habits_of(&counts);
        }
    }
    for (size_t ply = 0; good && best.count && ply < best.items[0].count; ply++) {
        good = ARRAY_PUSH(decoding->passes[1], lattice->links.items[best.items[0].items[ply]].move);
    }
    decoding->has_many_slips = summary->slips >= MANY_SLIPS;
    link_paths_free(&best);
    return good;
}

bool decode_sheets(const WrittenLine *first, const WrittenLine *second, RepairLimits limits,
                   Decoding *decoding) {
    if (is_too_long(first) || (second && is_too_long(second)) ||
        (!has_moves(first) && !(second && has_moves(second)))) {
        return true;
    }
    Witnesses witnesses = {.sheets = {first, second},
                           .count = second ? 2 : 1,
                           .one_slip = limits.one_slip,
                           .pins = limits.pins};
    decoding->pins = limits.pins;
    for (size_t i = 0; i < witnesses.count; i++) {
        witnesses.habits[i] = habits_guess(witnesses.sheets[i]);
    }
    Lattice *const lattice = &decoding->lattice;
    PassSummary summary = {.slips = UINT32_MAX};
    size_t width = 0;
    for (size_t pass = limits.one_slip;
         pass < COUNT_OF(PASSES) && PASSES[pass].width <= limits.width; pass++) {
        const uint32_t slips_before = summary.slips;
        width = PASSES[pass].width;
        if (!run_pass(&witnesses, width, limits.nodes, decoding, &summary)) {
            return false;
        }
        /* The search goes on while it finds readings with fewer slips, unless one is left. */
        const bool is_enough = pass > 0 && summary.slips <= PASSES[pass].slips[witnesses.count - 1];
        decoding->exhausted =
            summary.slips > 1 && (uint64_t)summary.slips + 2 < slips_before && pass > 0;
        const bool may_be_lost = !second && decoding->has_many_slips && summary.far_slips > 1;
        if (is_enough && !may_be_lost && (summary.slips >= slips_before || summary.slips <= 1)) {
            break;
        }
    }
    if (lattice_best_cost(lattice) >= COST_NEVER || !is_game(&witnesses, &summary)) {
        return true;
    }
    const size_t weighed =
        (limits.one_slip ? 0 : WEIGHED_PER_WIDTH * width) + WEIGHED_LEAST + lattice->layers.count;
    return lattice_weigh(lattice, &first->start, weighed) &&
           lattice_best_paths(lattice, limits.top, LISTED_WITHIN, &decoding->paths);
}

bool decoding_is_steady_at(const Decoding *decoding, uint32_t ply, const Link *link) {
    const MoveLine *const earlier = &decoding->passes[0];
    return !decoding->has_many_slips ||
           (ply < earlier->count && earlier->items[ply].to == link->move.to &&
            earlier->items[ply].piece == link->move.piece);
}

void decoding_free(Decoding *decoding) {
    free(decoding->passes[0].items);
    free(decoding->passes[1].items);
    lattice_free(&decoding->lattice);
    link_paths_free(&decoding->paths);
}
