/* Every name's fingerprints go into one sorted array. A search compares a name only with those that
 * share one of its own, so the time grows with the number of names, not with the number of pairs.
 */
#include "rules/archive/roster.h"

#include "rules/verdict/order.h"

enum { MOST_BEARERS_IN_A_LIST = 500 };

size_t roster_add(Roster *roster, Slice profile) {
    const size_t name = index_add(&roster->keys, profile_key(profile));
    if (name == index_count(&roster->profiles)) {
        index_add(&roster->profiles, profile);
    }
    roster->failed |= roster->keys.failed || roster->profiles.failed;
    return roster->failed ? INDEX_NONE : name;
}

static int compare_prints(const void *one, const void *other) {
    const RosterPrint *const a = one;
    const RosterPrint *const b = other;
    return order_then(compare_numbers(a->print, b->print), compare_numbers(a->name, b->name));
}

void roster_close(Roster *roster) {
    for (uint32_t name = 0; name < index_count(&roster->profiles) && !roster->failed; name++) {
        uint32_t prints[MOST_FINGERPRINTS];
        const size_t count = profile_fingerprints(roster_profile(roster, name), prints);
        for (size_t i = 0; i < count; i++) {
            roster->failed |= !ARRAY_PUSH(roster->prints, ((RosterPrint){prints[i], name}));
        }
    }
    ARRAY_SORT(roster->prints, compare_prints);
    size_t kept = 0;
    for (size_t i = 0; i < roster->prints.count; i++) {
        if (!kept || compare_prints(&roster->prints.items[kept - 1], &roster->prints.items[i])) {
            roster->prints.items[kept++] = roster->prints.items[i];
        }
    }
    roster->prints.count = kept;
}

/* How many of the sorted prints are less than this one. */
static size_t count_below(const Roster *roster, uint64_t print) {
    size_t low = 0;
    size_t high = roster->prints.count;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (roster->prints.items[middle].print < print) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static int compare_names(const void *one, const void *other) {
    return compare_numbers(*(const uint32_t *)one, *(const uint32_t *)other);
}

bool roster_find_alike(const Roster *roster, Slice profile, size_t most_bearers, Numbers *found) {
    uint32_t prints[MOST_FINGERPRINTS];
    const size_t count = profile_fingerprints(profile, prints);
    found->count = 0;
    for (size_t i = 0; i < count; i++) {
        const size_t first = count_below(roster, prints[i]);
        const size_t end = count_below(roster, (uint64_t)prints[i] + 1);
        for (size_t at = first; at < end && end - first <= most_bearers; at++) {
            if (!ARRAY_PUSH(*found, roster->prints.items[at].name)) {
                return false;
            }
        }
    }
    ARRAY_SORT(*found, compare_names);
    size_t kept = 0;
    for (size_t i = 0; i < found->count; i++) {
        const uint32_t name = found->items[i];
        if (i + 1 == found->count || found->items[i + 1] != name) {
            const NameMatch match = names_match(profile, roster_profile(roster, name));
            found->items[kept] = name;
            kept += match != NAMES_DIFFERENT && match != NAMES_SAME;
        }
    }
    found->count = kept;
    return true;
}

bool roster_find(const Roster *roster, Slice profile, Numbers *found) {
    const size_t same = index_find(&roster->keys, profile_key(profile));
    if (same != INDEX_NONE) {
        found->count = 0;
        return ARRAY_PUSH(*found, (uint32_t)same);
    }
    if (!roster_find_alike(roster, profile, MOST_BEARERS_IN_A_LIST, found)) {
        return false;
    }
    NameMatch closest = NAMES_DIFFERENT;
    size_t kept = 0;
    for (size_t i = 0; i < found->count; i++) {
        const NameMatch match = names_match(profile, roster_profile(roster, found->items[i]));
        if (match > closest) {
            closest = match;
            kept = 0;
        }
        if (match == closest) {
            found->items[kept++] = found->items[i];
        }
    }
    found->count = kept;
    return true;
}

void roster_free(Roster *roster) {
    index_free(&roster->keys);
    index_free(&roster->profiles);
    free(roster->prints.items);
}
