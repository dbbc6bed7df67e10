/* Passes over the lattice. Links are stored in the order of play, so a pass forwards gives the cost
 * of getting to each node, and a pass backwards the cost of getting from it to the end. Their sum
 * with a link's own cost is the cost of the readings that use the link. */
#include "rules/repair/lattice.h"

#include "rules/repair/plausibility.h"

#include <stdlib.h>

enum {
    KEPT_WITHIN = 300,  /* of the best reading: the full model of play seldom makes up for more */
    RIVALS_WITHIN = 65, /* of the likeliest rival */
};

static Cost link_cost(const Link *link, Measure measure) {
    return link->writing + (measure == MEASURE_WRITING ? 0 : link->play);
}

static Cost combined(Measure measure, Cost one, Cost other) {
    return measure == MEASURE_ALL ? cost_of_either(one, other) : cost_min(one, other);
}

static Cost cost_through(const Lattice *lattice, const Link *link, Measure measure) {
    const NodeCosts *const costs = lattice->costs[measure].items;
    return cost_min(COST_NEVER,
                    costs[link->from].before + link_cost(link, measure) + costs[link->to].after);
}

bool lattice_measure(Lattice *lattice, Measure measure) {
    if (!ARRAY_RESERVE(lattice->costs[measure], lattice->node_count) ||
        !ARRAY_RESERVE(lattice->ended[measure], lattice->layers.count)) {
        return false;
    }
    NodeCosts *const costs = lattice->costs[measure].items;
    const Link *const links = lattice->links.items;
    for (uint32_t node = 0; node < lattice->node_count; node++) {
        costs[node] = (NodeCosts){COST_NEVER, COST_NEVER};
    }
    costs[START_NODE].before = costs[END_NODE].after = 0;
    for (size_t ply = 0, i = 0; ply + 1 < lattice->layers.count; ply++) {
        lattice->ended[measure].items[ply] = costs[END_NODE].before;
        for (; i < lattice->layers.items[ply + 1]; i++) {
            Cost *const before = &costs[links[i].to].before;
            *before = combined(measure, *before,
                               costs[links[i].from].before + link_cost(&links[i], measure));
        }
    }
    for (size_t i = lattice->links.count; i-- > 0;) {
        Cost *const after = &costs[links[i].from].after;
        *after =
            combined(measure, *after, costs[links[i].to].after + link_cost(&links[i], measure));
    }
    return true;
}

/* How far behind the best reading the `most` best links reach. */
static Cost margin_for(const Lattice *lattice, size_t most) {
    size_t counts[KEPT_WITHIN + 1] = {0};
    for (size_t i = 0; i < lattice->links.count; i++) {
        const Cost behind = cost_through(lattice, &lattice->links.items[i], MEASURE_BEST) -
                            lattice_best_cost(lattice);
        counts[cost_min(behind, KEPT_WITHIN)]++;
    }
    Cost margin = 0;
    for (size_t kept = counts[0]; margin + 1 < KEPT_WITHIN && kept < most;) {
        kept += counts[++margin];
    }
    return margin;
}

/* Keeps the links within the margin, and numbers their nodes afresh, in the same order. */
static bool prune(Lattice *lattice, Cost margin) {
    const NodeCosts *const costs = lattice->costs[MEASURE_BEST].items;
    const Cost limit = lattice_best_cost(lattice) + margin;
    uint32_t *const numbers = malloc(lattice->node_count * sizeof *numbers);
    if (!numbers) {
        return false;
    }
    uint32_t nodes = 0;
    for (uint32_t node = 0; node < lattice->node_count; node++) {
        numbers[node] = nodes;
        nodes += costs[node].before + costs[node].after <= limit;
    }
    uint32_t kept = 0;
    for (size_t ply = 1, i = 0; ply < lattice->layers.count; ply++) {
        for (; i < lattice->layers.items[ply]; i++) {
            Link link = lattice->links.items[i];
            if (cost_through(lattice, &link, MEASURE_BEST) <= limit) {
                link.from = numbers[link.from];
                link.to = numbers[link.to];
                lattice->links.items[kept++] = link;
            }
        }
        lattice->layers.items[ply] = kept;
    }
    lattice->links.count = kept;
    lattice->node_count = nodes;
    free(numbers);
    return true;
}

typedef struct {
    Position position;
    MoveChoices choices;
    bool has_choices;
} PricedNode;

typedef struct {
    ARRAY(PricedNode) nodes;
    uint32_t first;
} PricedLayer;

/* A ply with a single link offers no choice, so its price would change nothing. */
static bool price_layer(Link *links, size_t count, PricedLayer *now, PricedLayer *next) {
    next->first = now->first == START_NODE ? END_NODE + 1 : now->first + (uint32_t)now->nodes.count;
    next->nodes.count = 0;
    if (!ARRAY_RESERVE(next->nodes, count)) {
        return false;
    }
    for (Link *link = links; link < links + count; link++) {
        if (link->to == END_NODE) {
            continue;
        }
        PricedNode *const from = &now->nodes.items[link->from - now->first];
        const size_t place = link->to - next->first;
        move_play(&from->position, link->move, &next->nodes.items[place].position);
        next->nodes.items[place].has_choices = false;
        next->nodes.count = place < next->nodes.count ? next->nodes.count : place + 1;
        link->facts = san_facts(&from->position, link->move);
        if (count > 1 && !from->has_choices) {
            from->choices = plausibility_of_position(&from->position);
            from->has_choices = true;
        }
        if (count > 1) {
            link->play = (int16_t)plausibility_of_move(&from->position, from->choices, link->move);
            link->blind = (uint8_t)from->choices.any;
        }
    }
    return true;
}

static void mix_in_whims(Lattice *lattice, const int16_t *on_merit, unsigned percent) {
    const Cost by_whim = cost_of_share(percent, 100);
    const Cost by_merit = cost_of_share(100 - percent, 100);
    for (size_t i = 0; i < lattice->links.count; i++) {
        Link *const link = &lattice->links.items[i];
        if (link->blind) {
            link->play = (int16_t)cost_of_either(on_merit[i] + by_merit, link->blind + by_whim);
        }
    }
}

/* Some moves are chosen for no reason that the model knows: few by a strong player, and most by a
 * beginner, whose blunders must not be taken for slips. The share that fits best is used. */
static bool fit_players(Lattice *lattice) {
    static const unsigned WHIM_PERCENTS[] = {95, 40, 4};
    int16_t *const on_merit = calloc(lattice->links.count + 1, sizeof *on_merit);
    bool good = on_merit != NULL;
    for (size_t i = 0; good && i < lattice->links.count; i++) {
        on_merit[i] = lattice->links.items[i].play;
    }
    Cost least = COST_NEVER;
    unsigned best = 0;
    for (size_t i = 0; good && i < COUNT_OF(WHIM_PERCENTS); i++) {
        mix_in_whims(lattice, on_merit, WHIM_PERCENTS[i]);
        good = lattice_measure(lattice, MEASURE_BEST);
        if (good && lattice_best_cost(lattice) < least) {
            least = lattice_best_cost(lattice);
            best = WHIM_PERCENTS[i];
        }
    }
    if (good) {
        mix_in_whims(lattice, on_merit, best);
    }
    free(on_merit);
    return good;
}

bool lattice_weigh(Lattice *lattice, const Position *start, size_t most) {
    PricedLayer layers[2] = {0};
    bool good = prune(lattice, margin_for(lattice, most)) &&
                ARRAY_PUSH(layers[0].nodes, ((PricedNode){.position = *start}));
    for (size_t ply = 0; good && ply + 1 < lattice->layers.count; ply++) {
        const uint32_t *const first = &lattice->layers.items[ply];
        good = price_layer(lattice->links.items + first[0], first[1] - first[0], &layers[ply % 2],
                           &layers[1 - ply % 2]);
    }
    free(layers[0].nodes.items);
    free(layers[1].nodes.items);
    good = good && fit_players(lattice);
    for (Measure measure = 0; good && measure < MEASURE_COUNT; measure++) {
        good = lattice_measure(lattice, measure);
    }
    return good;
}

static bool are_written_alike(const Link *one, const Link *other) {
    if (one->to == END_NODE || other->to == END_NODE) {
        return one->to == other->to;
    }
    return moves_are_written_alike(one->move, other->move, one->facts | other->facts);
}

static bool is_listed_rival(const Standing *standing, const Link *link) {
    for (size_t i = 0; i < standing->rival_count; i++) {
        if (are_written_alike(standing->rivals[i], link)) {
            return true;
        }
    }
    return false;
}

static void list_rivals(const Lattice *lattice, uint32_t ply, const Link *own, Standing *standing) {
    const Link *const first = lattice->links.items + lattice->layers.items[ply];
    const Link *const end = lattice->links.items + lattice->layers.items[ply + 1];
    for (Cost limit = COST_NEVER; standing->rival_count < MOST_RIVALS;) {
        const Link *best = NULL;
        Cost least = limit;
        for (const Link *link = first; link < end; link++) {
            const Cost cost = cost_through(lattice, link, MEASURE_ALL);
            if (cost < least && link->to != END_NODE && !are_written_alike(link, own) &&
                !is_listed_rival(standing, link)) {
                best = link;
                least = cost;
            }
        }
        if (!best) {
            return;
        }
        standing->rivals[standing->rival_count++] = best;
        limit = cost_min(limit, least + RIVALS_WITHIN);
    }
}

Standing lattice_standing(const Lattice *lattice, uint32_t ply, const Link *link) {
    Cost leads[MEASURE_COUNT];
    for (Measure measure = MEASURE_ALL; measure < MEASURE_COUNT; measure++) {
        Cost costs[2] = {lattice->ended[measure].items[ply], COST_NEVER}; /* others', and its own */
        for (uint32_t i = lattice->layers.items[ply]; i < lattice->layers.items[ply + 1]; i++) {
            const Link *const other = &lattice->links.items[i];
            Cost *const sum = &costs[are_written_alike(link, other)];
            *sum = combined(measure, *sum, cost_through(lattice, other, measure));
        }
        leads[measure] = costs[0] - costs[1];
    }
    Standing standing = {.lead = leads[MEASURE_ALL], .lead_writing = leads[MEASURE_WRITING]};
    list_rivals(lattice, ply, link, &standing);
    return standing;
}

void lattice_free(Lattice *lattice) {
    free(lattice->links.items);
    free(lattice->layers.items);
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
        free(lattice->costs[measure].items);
        free(lattice->ended[measure].items);
    }
}
