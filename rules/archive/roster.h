/* A set of names, in which those that a name may stand for are found quickly. */
#ifndef ALICEPGN_RULES_ARCHIVE_ROSTER_H
#define ALICEPGN_RULES_ARCHIVE_ROSTER_H

#include "rules/archive/likeness.h"

typedef ARRAY(uint32_t) Numbers;

typedef struct {
    uint32_t print;
    uint32_t name;
} RosterPrint;

/* Start from a zeroed one. Add the names, close it, and then search it. */
typedef struct {
    Index keys;
    Index profiles; /* of the first spelling of each key */
    ARRAY(RosterPrint) prints;
    bool failed; /* for lack of memory */
} Roster;

/* The name's number, which names that are the same share; or INDEX_NONE if memory ran out. */
size_t roster_add(Roster *roster, Slice profile);
void roster_close(Roster *roster);
/* Makes `found` the other names that this one probably is, in the order of their numbers. To bound
 * the time, a word that more than `most_bearers` share finds nobody by itself. This and the next
 * return false if memory ran out. */
bool roster_find_alike(const Roster *roster, Slice profile, size_t most_bearers, Numbers *found);
/* Makes `found` the name that is the same, or else those that come closest. */
bool roster_find(const Roster *roster, Slice profile, Numbers *found);
void roster_free(Roster *roster);

static inline Slice roster_profile(const Roster *roster, size_t name) {
    return index_text(&roster->profiles, name);
}

#endif
