/* Two records of one game may know different parts of its occasion, so one hash of all parts would
 * miss them, and one of the moves alone would pile up every game of a popular short draw. So the
 * set of parts that a record knows is its kind, and a game is filed once for each kind that has
 * been met, under just the parts that both know. An archive has few kinds, and then a search is a
 * few look-ups. If they find nothing, the names may be spelled otherwise, and the game is compared
 * with the last few that have its moves. */
#include "rules/archive/duplicates.h"

#include "rules/archive/hash_set.h"

#include <stdlib.h>

enum { FIRST_SLOT_COUNT = 1024, MOST_COMPARED = 32 };

SeenGame duplicates_describe(const Record *record, const Verdict *verdict, FoldText *fold,
                             Buffer *scratch) {
    return (SeenGame){.play = identity_of_play(record, verdict),
                      .has_moves = record_has_moves(record),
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

static SeenGame *find_same(const Duplicates *duplicates, const SeenGame *game) {
    uint32_t first = UINT32_MAX;
    for (size_t i = 0; i < duplicates->kinds.count; i++) {
        const PartSet other = duplicates->kinds.items[i];
        const uint32_t found = *find_slot(duplicates, game, other, other & kind_of(game));
        if (found && found < first) {
            first = found;
        }
    }
    return first == UINT32_MAX ? NULL : &duplicates->games.items[first - 1];
}

/* The worse of the two players' matches. */
static NameMatch match_occasions(const Duplicates *duplicates, const SeenGame *one,
                                 const SeenGame *other) {
    const PartSet known = kind_of(one) & kind_of(other);
    const PartSet players = 1U << PART_WHITE | 1U << PART_BLACK;
    NameMatch worst =
        share_parts(one, other, (PartSet)(known & ~players)) ? NAMES_SAME : NAMES_DIFFERENT;
    for (unsigned side = PART_WHITE; side <= PART_BLACK && worst != NAMES_DIFFERENT; side++) {
        if (known >> side & 1U) {
            const NameMatch match =
                names_match(index_text(&duplicates->profiles, one->names[side]),
                            index_text(&duplicates->profiles, other->names[side]));
            worst = match < worst ? match : worst;
        }
    }
    return worst;
}

/* Byes and forfeits all have the same moves, which then say nothing. */
static Repeat find_alike(const Duplicates *duplicates, const SeenGame *game) {
    Repeat repeat = {NULL, false};
    uint32_t place = game->same_play;
    for (size_t count = 0; place && count < MOST_COMPARED && !repeat.is_sure; count++) {
        SeenGame *const earlier = &duplicates->games.items[place - 1];
        const NameMatch match = match_occasions(duplicates, game, earlier);
        if (match == NAMES_SAME || (match != NAMES_DIFFERENT && game->has_moves)) {
            repeat = (Repeat){earlier, match == NAMES_SAME};
        }
        place = earlier->same_play;
    }
    return repeat;
}

static uint32_t add_name(Duplicates *duplicates, const Record *record, TagId id) {
    Buffer *const profile = buffer_cleared(&duplicates->scratch[1]);
    name_add_profile(profile, record_value(record, id, &duplicates->scratch[0]), duplicates->fold,
                     duplicates->aliases);
    const size_t number = index_add(&duplicates->profiles, buffer_slice(profile));
    duplicates->failed |= number == INDEX_NONE || profile->failed || duplicates->scratch[0].failed;
    return (uint32_t)number;
}

Repeat duplicates_meet(Duplicates *duplicates, SeenGame game, const Record *record,
                       const char *file) {
    meet_kind(duplicates, kind_of(&game));
    Repeat repeat = {duplicates->failed ? NULL : find_same(duplicates, &game), true};
    if (repeat.first || duplicates->failed) {
        return repeat;
    }
    const size_t play = hash_set_add(&duplicates->plays, game.play);
    game.names[PART_WHITE] = add_name(duplicates, record, TAG_WHITE);
    game.names[PART_BLACK] = add_name(duplicates, record, TAG_BLACK);
    game.file = (uint32_t)index_add(&duplicates->files, slice_of(file));
    duplicates->failed |=
        play == INDEX_NONE || duplicates->files.failed || !ARRAY_RESERVE(duplicates->games, 1) ||
        (play == duplicates->last_of_play.count && !ARRAY_PUSH(duplicates->last_of_play, 0));
    if (duplicates->failed) {
        return repeat;
    }
    game.same_play = duplicates->last_of_play.items[play];
    repeat = find_alike(duplicates, &game);
    if (!repeat.is_sure) {
        duplicates->games.items[duplicates->games.count++] = game;
        duplicates->last_of_play.items[play] = (uint32_t)duplicates->games.count;
        if (!file_game(duplicates, duplicates->games.count - 1)) {
            refile(duplicates, 2 * duplicates->slot_count);
        }
    }
    return repeat;
}

void duplicates_free(Duplicates *duplicates) {
    free(duplicates->games.items);
    free(duplicates->kinds.items);
    free(duplicates->slots);
    free(duplicates->last_of_play.items);
    index_free(&duplicates->files);
    index_free(&duplicates->profiles);
    index_free(&duplicates->plays);
    buffer_free(&duplicates->scratch[0]);
    buffer_free(&duplicates->scratch[1]);
}
