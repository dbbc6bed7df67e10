/* Two bytes of input can raise a finding of a thousand. So after MOST_LISTED findings, the first of
 * each code and severity stands for the rest of its kind. */
#include "rules/verdict/listing.h"

#include <inttypes.h>

enum { MOST_LISTED = 1000 };

static void swap_lists(Verdict *verdict) {
    const Findings findings = verdict->findings;
    verdict->findings = verdict->all_findings;
    verdict->all_findings = findings;
}

/* A finding that came too late for a message of its own gets the summary of its code. */
static void list_finding(Verdict *verdict, Finding finding, uint32_t others) {
    Buffer *const words = &verdict->words;
    if (others || !finding.message.length) {
        Buffer message = {0};
        buffer_add(&message, finding.message.length ? verdict_text(verdict, finding.message)
                                                    : slice_of(CODES[finding.code].summary));
        if (others) {
            buffer_printf(&message, " (and %" PRIu32 " more of this kind in the game, not listed)",
                          others);
        }
        finding.message = (Wording){(uint32_t)words->length, (uint32_t)message.length};
        buffer_add(words, buffer_slice(&message));
        buffer_add_char(words, '\0');
        words->failed |= message.failed;
        buffer_free(&message);
    }
    words->failed |= !ARRAY_PUSH(verdict->findings, finding);
}

void listing_shorten(Verdict *verdict) {
    if (verdict->findings.count <= MOST_LISTED && !verdict->has_late_codes) {
        return;
    }
    swap_lists(verdict);
    const Findings *const all = &verdict->all_findings;
    uint32_t late[CODE_COUNT][SEVERITY_COUNT] = {{0}};
    for (size_t i = MOST_LISTED; i < all->count; i++) {
        late[all->items[i].code][all->items[i].severity]++;
    }
    for (size_t i = 0; i < all->count && !verdict->words.failed; i++) {
        uint32_t *const of_its_kind = &late[all->items[i].code][all->items[i].severity];
        if (i < MOST_LISTED) {
            list_finding(verdict, all->items[i], 0);
        } else if (*of_its_kind) {
            list_finding(verdict, all->items[i], *of_its_kind - 1);
            *of_its_kind = 0;
        }
    }
}

void listing_restore(Verdict *verdict) {
    if (verdict->all_findings.count) {
        swap_lists(verdict);
        verdict->all_findings.count = 0;
    }
}
