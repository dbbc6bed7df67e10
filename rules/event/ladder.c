/* Sorts and splits one group of level players at a time. */
#include "rules/event/ladder.h"

#include <stdlib.h>

Group ladder_group_at(const Ladder *ladder, size_t start) {
    size_t end = start + 1;
    while (end < ladder->count && !ladder->rungs[end].starts_group) {
        end++;
    }
    return (Group){start, end};
}

static int compare_rungs(const void *one, const void *other) {
    const Rung *const a = one;
    const Rung *const b = other;
    if (a->key != b->key) {
        return a->key > b->key ? -1 : 1;
    }
    const int by_name = slice_compare(a->name, b->name);
    return by_name ? by_name : (a->player > b->player) - (a->player < b->player);
}

void ladder_sort(const Ladder *ladder, Group group) {
    qsort(ladder->rungs + group.start, group.end - group.start, sizeof(Rung), compare_rungs);
    for (size_t row = group.start; row < group.end; row++) {
        ladder->rungs[row].player->row = (uint32_t)row;
        ladder->rungs[row].starts_group = row == group.start;
    }
}

bool ladder_split(const Ladder *ladder, Group group) {
    for (size_t row = group.start + 1; row < group.end; row++) {
        ladder->rungs[row].starts_group = ladder->rungs[row].key != ladder->rungs[row - 1].key;
    }
    return ladder->rungs[group.start].key != ladder->rungs[group.end - 1].key;
}
