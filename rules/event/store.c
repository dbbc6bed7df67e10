/* What a tournament remembers once a game's text is gone. Each distinct text is stored once, and
 * one hash table answers every question of the form "who was first with this?", so the work for a
 * game does not grow with the event. */
#include "rules/event/steps.h"

#include <stdlib.h>

Slice store_text(Tournament *tournament, Slice text) {
    const size_t number = index_add(&tournament->texts, text);
    if (number == tournament->copies.count && ARRAY_RESERVE(tournament->copies, 1)) {
        char *const copy = calloc(text.length + 1, 1);
        if (copy) {
            tournament->copies.items[tournament->copies.count++] =
                memcpy(copy, text.data, text.length);
        }
    }
    if (number >= tournament->copies.count) {
        tournament->failed = true;
        return slice_of("");
    }
    return (Slice){tournament->copies.items[number], text.length};
}

Report store_report(Tournament *tournament, Report report) {
    Slice *const texts[] = {&report.sheet, &report.move, &report.message};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        if (texts[i]->data) {
            *texts[i] = store_text(tournament, *texts[i]);
        }
    }
    report.file = store_text(tournament, slice_of(report.file)).data;
    report.detail = slice_of("");
    report.scene = NULL;
    report.record = NULL;
    return report;
}

/* The numbers go in as bytes, without the unused ones at the end, since an archive has many keys.
 */
static Slice write_key(Tournament *tournament, const Event *event, const StoreKey *key) {
    Buffer *const out = buffer_cleared(&tournament->key);
    uint32_t count = COUNT_OF(key->numbers);
    while (count && !key->numbers[count - 1]) {
        count--;
    }
    const uint32_t head[] = {key->kind << 8 | count,
                             event ? (uint32_t)(event - tournament->events.items) : 0};
    buffer_add(out, (Slice){(const char *)head, sizeof head});
    buffer_add(out, (Slice){(const char *)key->numbers, count * sizeof *key->numbers});
    buffer_add(out, key->text.data ? key->text : slice_of(""));
    tournament->failed |= out->failed || tournament->scratch.failed;
    return buffer_slice(out);
}

uint32_t store_first(Tournament *tournament, const Event *event, StoreKey key, uint32_t value) {
    const size_t number = index_add(&tournament->keys, write_key(tournament, event, &key));
    tournament->failed |= number == INDEX_NONE || (number == tournament->values.count &&
                                                   !ARRAY_PUSH(tournament->values, value));
    return tournament->failed ? value : tournament->values.items[number];
}

bool store_has(Tournament *tournament, const Event *event, StoreKey key) {
    return index_find(&tournament->keys, write_key(tournament, event, &key)) != INDEX_NONE;
}
