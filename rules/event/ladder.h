/* The standings while they are being sorted. Players who are still level stand next to each other
 * as a group, and each tie-break splits the groups further. */
#ifndef ALICEPGN_RULES_EVENT_LADDER_H
#define ALICEPGN_RULES_EVENT_LADDER_H

#include "rules/event/event.h"

typedef struct {
    Player *player;
    Slice name;
    int64_t key;   /* by which the group is sorted next; higher is better */
    int64_t reach; /* for direct encounter: the key if the player won every missing game */
    bool starts_group;
} Rung;

/* Each player's `row` is kept equal to their place among the rungs. */
typedef struct {
    const Event *event;
    Rung *rungs;
    size_t count;
} Ladder;

/* The rungs from `start` up to, but without, `end`. */
typedef struct {
    size_t start;
    size_t end;
} Group;

Group ladder_group_at(const Ladder *ladder, size_t start);
/* By key, and equal keys by name. */
void ladder_sort(const Ladder *ladder, Group group);
/* Splits a sorted group wherever its keys differ; false if they are all equal. */
bool ladder_split(const Ladder *ladder, Group group);

/* direct_encounter.c: splits every group, and shows the scores in the tie-break at `column`. False
 * if memory ran out. */
bool ladder_split_by_encounters(const Ladder *ladder, size_t column);

#endif
