/* A dump may be larger than memory, so its marks cannot all be kept. They form a chain of
 * stretches, oldest first, that never change once added. Each chunk in the pipeline holds the
 * oldest stretch that it may need, and each stretch holds the next; a stretch that nothing holds is
 * freed. */
#include "cli/io/places.h"

#include <stdlib.h>

struct Stretch {
    Imported marks;
    Location start;
    uint64_t end_offset; /* in the whole text */
    size_t holders;
    Stretch *next;
};

static Stretch *hold(Stretch *stretch) {
    if (stretch) {
        stretch->holders++;
    }
    return stretch;
}

static void let_go(Stretch *stretch) {
    while (stretch && --stretch->holders == 0) {
        Stretch *const next = stretch->next;
        imported_free(&stretch->marks);
        free(stretch);
        stretch = next;
    }
}

/* A chunk's games may begin in text that the parser held back: one unfinished game, and half as
 * much again before it retries. No game is longer than its stretch. */
static void forget_text_before(Places *places, uint64_t offset) {
    const uint64_t kept = 3 * (uint64_t)places->longest;
    while (places->oldest->end_offset + kept < offset) {
        Stretch *const forgotten = places->oldest;
        places->oldest = hold(forgotten->next);
        let_go(forgotten);
    }
}

bool places_add(Places *places, Imported *imported, Location start, size_t length) {
    Stretch *const stretch = malloc(sizeof *stretch);
    if (!stretch) {
        imported_free(imported);
        return false;
    }
    const uint64_t offset = places->newest ? places->newest->end_offset : 0;
    const uint64_t end_offset = offset + length;
    places->longest = length > places->longest ? length : places->longest;
    *stretch =
        (Stretch){.marks = *imported, .start = start, .end_offset = end_offset, .holders = 1};
    *imported = (Imported){0};
    if (places->newest) {
        places->newest->next = stretch;
    } else {
        places->oldest = stretch;
    }
    places->newest = stretch;
    forget_text_before(places, offset);
    return true;
}

void places_share(Places *copy, const Places *places) {
    hold(places->oldest);
    let_go(copy->oldest);
    *copy = *places;
}

FilePlace places_find(const Places *places, Location location) {
    const Stretch *found = places->oldest;
    if (!found) {
        return (FilePlace){.location = location};
    }
    for (const Stretch *stretch = found; stretch != places->newest;) {
        stretch = stretch->next;
        if (stretch->start.line <= location.line && stretch->marks.marks.count) {
            found = stretch;
        }
    }
    return imported_place(&found->marks, location);
}

void places_free(Places *places) {
    let_go(places->oldest);
    *places = (Places){0};
}
