/* Entries are sorted by key and file, so that those of one finding stand together. */
#include "rules/archive/baseline.h"

#include "rules/verdict/order.h"

#include <stdlib.h>

enum { FILE_COVERED = 1 << 0, FILE_LOOKED_AT = 1 << 1 };

uint32_t baseline_text(Baseline *baseline, Slice text) {
    const size_t number =
        ARRAY_RESERVE(baseline->marks, 1) ? index_add(&baseline->texts, text) : INDEX_NONE;
    if (number == INDEX_NONE) {
        baseline->failed = true;
        return 0;
    }
    if (number == baseline->marks.count) {
        baseline->marks.items[baseline->marks.count++] = 0;
    }
    return (uint32_t)number;
}

void baseline_add(Baseline *baseline, BaselineEntry entry) {
    baseline->failed |= !ARRAY_PUSH(baseline->entries, entry);
}

static int compare_keys(const FindingKey *a, const FindingKey *b) {
    return order_then(
        compare_numbers(a->game, b->game),
        order_then(compare_numbers(a->ply, b->ply), compare_numbers(a->code, b->code)));
}

static int by_key_and_file(const void *one, const void *other) {
    const BaselineEntry *const a = one;
    const BaselineEntry *const b = other;
    return order_then(compare_keys(&a->key, &b->key), compare_numbers(a->file, b->file));
}

void baseline_ready(Baseline *baseline, LookAtFile *look, void *context) {
    baseline->look = look;
    baseline->context = context;
    ARRAY_SORT(baseline->entries, by_key_and_file);
}

/* The place of the first entry that is not before `wanted`. Among equal entries, those in a later
 * state stand first, so one search also passes over those that are past `state`. */
static size_t search(const Baseline *baseline, const BaselineEntry *wanted) {
    size_t low = 0;
    size_t high = baseline->entries.count;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        const BaselineEntry *const entry = &baseline->entries.items[middle];
        const int order = by_key_and_file(entry, wanted);
        if (order < 0 || (order == 0 && entry->state > wanted->state)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

/* Moves the first entry of that key and file that has not reached `state` to it. */
static bool advance(Baseline *baseline, FindingKey key, uint32_t file, EntryState state) {
    const BaselineEntry wanted = {.key = key, .file = file, .state = state - 1};
    const size_t at = search(baseline, &wanted);
    if (at == baseline->entries.count || by_key_and_file(&baseline->entries.items[at], &wanted)) {
        return false;
    }
    baseline->entries.items[at].state = state;
    return true;
}

void baseline_sight(Baseline *baseline, FindingKey key, uint32_t file) {
    advance(baseline, key, file, ENTRY_IN_PLACE);
}

/* Whether an entry of another file has lost its finding, which has then moved here. A file that
 * the run has not finished is looked at first, since its finding may still be there. */
static bool meet_moved(Baseline *baseline, FindingKey key) {
    BaselineEntry wanted = {.key = key, .file = 0, .state = ENTRY_MET};
    for (size_t at = search(baseline, &wanted); at < baseline->entries.count;
         at = search(baseline, &wanted)) {
        if (compare_keys(&baseline->entries.items[at].key, &key)) {
            break;
        }
        const uint32_t file = baseline->entries.items[at].file;
        if (!baseline->marks.items[file]) {
            baseline->marks.items[file] |= FILE_LOOKED_AT;
            baseline->look(baseline->context, baseline, file);
        }
        /* One more is in place, and then one more is met, which keeps the states in order. */
        if (advance(baseline, key, file, ENTRY_IN_PLACE)) {
            return advance(baseline, key, file, ENTRY_MET);
        }
        wanted.file = file + 1;
    }
    return false;
}

bool baseline_meet(Baseline *baseline, FindingKey key, uint32_t file) {
    return !baseline->failed &&
           (advance(baseline, key, file, ENTRY_MET) || meet_moved(baseline, key));
}

void baseline_cover(Baseline *baseline, uint32_t file) {
    if (!baseline->failed) {
        baseline->marks.items[file] |= FILE_COVERED;
    }
}

bool baseline_is_fixed(const Baseline *baseline, const BaselineEntry *entry) {
    return entry->state != ENTRY_MET && !entry->spared &&
           baseline->marks.items[entry->file] & FILE_COVERED;
}

/* qsort hands no context to a comparison, so each entry brings its texts along. */
typedef struct {
    BaselineEntry entry;
    const Index *texts;
} Listed;

static int compare_texts(const Index *texts, uint32_t one, uint32_t other) {
    return one == other ? 0 : slice_compare(index_text(texts, one), index_text(texts, other));
}

static int in_listed_order(const void *one, const void *other) {
    const Index *const texts = ((const Listed *)one)->texts;
    const BaselineEntry *const a = &((const Listed *)one)->entry;
    const BaselineEntry *const b = &((const Listed *)other)->entry;
    if (a->file != b->file) {
        return compare_texts(texts, a->file, b->file);
    }
    if (a->title != b->title) {
        return compare_texts(texts, a->title, b->title);
    }
    if (a->key.game != b->key.game || a->key.ply != b->key.ply) {
        return compare_keys(&a->key, &b->key);
    }
    return compare_texts(texts, a->key.code, b->key.code);
}

void baseline_update(Baseline *baseline, const BaselineEntries *found) {
    Listed *const listed = calloc(baseline->entries.count + found->count + 1, sizeof *listed);
    size_t count = 0;
    if (baseline->failed || !listed || !ARRAY_RESERVE(baseline->entries, found->count)) {
        baseline->failed = true;
        free(listed);
        return;
    }
    for (size_t i = 0; i < baseline->entries.count; i++) {
        const BaselineEntry *const entry = &baseline->entries.items[i];
        if (entry->state != ENTRY_MET && !baseline_is_fixed(baseline, entry)) {
            listed[count++] = (Listed){*entry, &baseline->texts};
        }
    }
    for (size_t i = 0; i < found->count; i++) {
        listed[count++] = (Listed){found->items[i], &baseline->texts};
    }
    qsort(listed, count, sizeof *listed, in_listed_order);
    baseline->entries.count = count;
    for (size_t i = 0; i < count; i++) {
        baseline->entries.items[i] = listed[i].entry;
    }
    free(listed);
}

void baseline_forget_entries(Baseline *baseline) {
    baseline->entries.count = 0;
    for (size_t i = 0; i < baseline->marks.count; i++) {
        baseline->marks.items[i] &= FILE_COVERED;
    }
}

void baseline_free(Baseline *baseline) {
    index_free(&baseline->texts);
    free(baseline->entries.items);
    free(baseline->marks.items);
}
