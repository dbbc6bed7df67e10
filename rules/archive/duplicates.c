/* Two records of one game may know different parts of its occasion, so one hash of all parts would
 * miss them, and one of the moves alone would pile up every game of a popular short draw. So the
 * set of parts that a record knows is its kind, and a game is filed once for each kind that has
 * been met, under just the parts that both know. An archive has few kinds, and then a search is a
 * few look-ups. */
#include "rules/archive/duplicates.h"

#include <stdlib.h>

enum { FIRST_SLOT_COUNT = 1024 };

SeenGame duplicates_describe(const Record *record, const Verdict *verdict, FoldText *fold,
                             Buffer *scratch) {
    return (SeenGame){.play = identity_of_play(record, verdict),
                      .occasion = identity_of_occasion(record, fold, scratch)};
}

static PartSet kind_of(const SeenGame *game) {
    unsigned kind = 0;
    for (unsigned part = 0; part < PART_COUNT; part++) {
        kind |= (unsigned)(game->occasion.parts[part] != 0) << part;
    }
    return (PartSet)kind;
}

static bool share_parts(const SeenGame *one, const SeenGame *other, PartSet parts) {
    for (unsigned part = 0; part < PART_COUNT; part++) {
        if (parts >> part & 1U && one->occasion.parts[part] != other->occasion.parts[part]) {
            return false;
        }
    }
    return one->play == other->play;
}

/* The slot of a game of that kind that shares `parts` with `game`, or the empty one for it. */
static uint32_t *find_slot(const Duplicates *duplicates, const SeenGame *game, PartSet kind,
                           PartSet parts) {
    uint64_t hash = identity_mix(game->play, kind);
    for (unsigned part = 0; part < PART_COUNT; part++) {
        hash = identity_mix(hash, parts >> part & 1U ? game->occasion.parts[part] : 0);
    }
    for (;; hash++) {
        uint32_t *const slot = &duplicates->slots[hash & (duplicates->slot_count - 1)];
        const SeenGame *const held = *slot ? &duplicates->games.items[*slot - 1] : NULL;
        if (!held || (share_parts(held, game, parts) && kind_of(held) == kind)) {
            return slot;
        }
    }
}

/* False if the table got too full. */
static bool file_game(Duplicates *duplicates, size_t index) {
    const SeenGame *const game = &duplicates->games.items[index];
    const PartSet kind = kind_of(game);
    for (size_t i = 0; i < duplicates->kinds.count; i++) {
        uint32_t *const slot = find_slot(duplicates, game, kind, kind & duplicates->kinds.items[i]);
        if (!*slot) {
            *slot = (uint32_t)index + 1;
            duplicates->slots_used++;
        }
        if (2 * duplicates->slots_used > duplicates->slot_count) {
            return false;
        }
    }
    return true;
}

/* Files all games afresh, in a table that grows until they fit. */
static void refile(Duplicates *duplicates, size_t slot_count) {
    for (bool fits = false; !fits; slot_count *= 2) {
        free(duplicates->slots);
        duplicates->slots = calloc(slot_count, sizeof *duplicates->slots);
        duplicates->slot_count = slot_count;
        duplicates->slots_used = 0;
        if (!duplicates->slots) {
            duplicates->failed = true;
            return;
        }
        fits = true;
        for (size_t i = 0; i < duplicates->games.count && fits; i++) {
            fits = file_game(duplicates, i);
        }
    }
}

static void meet_kind(Duplicates *duplicates, PartSet kind) {
    if (duplicates->kinds.count && memchr(duplicates->kinds.items, kind, duplicates->kinds.count)) {
        return;
    }
    duplicates->failed |= !ARRAY_PUSH(duplicates->kinds, kind);
    refile(duplicates, duplicates->slot_count ? duplicates->slot_count : FIRST_SLOT_COUNT);
}

const SeenGame *duplicates_meet(Duplicates *duplicates, SeenGame game, const char *file) {
    const PartSet kind = kind_of(&game);
    uint32_t first = UINT32_MAX;
    meet_kind(duplicates, kind);
    if (duplicates->failed) {
        return NULL;
    }
    for (size_t i = 0; i < duplicates->kinds.count; i++) {
        const PartSet other = duplicates->kinds.items[i];
        const uint32_t found = *find_slot(duplicates, &game, other, other & kind);
        if (found && found < first) {
            first = found;
        }
    }
    if (first != UINT32_MAX) {
        return &duplicates->games.items[first - 1];
    }
    game.file = (uint32_t)index_add(&duplicates->files, slice_of(file));
    if (duplicates->files.failed || !ARRAY_PUSH(duplicates->games, game)) {
        duplicates->failed = true;
    } else if (!file_game(duplicates, duplicates->games.count - 1)) {
        refile(duplicates, 2 * duplicates->slot_count);
    }
    return NULL;
}

void duplicates_free(Duplicates *duplicates) {
    free(duplicates->games.items);
    free(duplicates->kinds.items);
    free(duplicates->slots);
    index_free(&duplicates->files);
}
