#include "parser/text/index.h"

#include <stdlib.h>

Slice index_text(const Index *index, size_t number) {
    const size_t start = number ? index->ends.items[number - 1] : 0;
    return (Slice){buffer_slice(&index->texts).data + start, index->ends.items[number] - start};
}

/* The slot that holds `text`, or the empty one where it belongs. */
static uint32_t *find_slot(const Index *index, Slice text) {
    const size_t mask = index->slots.count - 1;
    size_t at = (size_t)slice_hash(text) & mask;
    while (index->slots.items[at] &&
           !slice_equal(index_text(index, index->slots.items[at] - 1), text)) {
        at = (at + 1) & mask;
    }
    return &index->slots.items[at];
}

static bool enlarge(Index *index) {
    const size_t size = index->slots.count ? 2 * index->slots.count : 32;
    if (!ARRAY_RESERVE(index->slots, size - index->slots.count)) {
        return false;
    }
    index->slots.count = size;
    memset(index->slots.items, 0, size * sizeof *index->slots.items);
    for (size_t number = 0; number < index_count(index); number++) {
        *find_slot(index, index_text(index, number)) = (uint32_t)number + 1;
    }
    return true;
}

size_t index_add(Index *index, Slice text) {
    const bool crowded = 2 * index_count(index) >= index->slots.count;
    if ((crowded && !enlarge(index)) || !buffer_reserve(&index->texts, text.length) ||
        !ARRAY_RESERVE(index->ends, 1)) {
        index->failed = true;
        return INDEX_NONE;
    }
    uint32_t *const slot = find_slot(index, text);
    if (!*slot) {
        buffer_add(&index->texts, text);
        index->ends.items[index->ends.count++] = index->texts.length;
        *slot = (uint32_t)index_count(index);
    }
    return *slot - 1;
}

size_t index_find(const Index *index, Slice text) {
    const uint32_t slot = index->slots.count ? *find_slot(index, text) : 0;
    return slot ? slot - 1 : INDEX_NONE;
}

void index_clear(Index *index) {
    index->texts.length = 0;
    index->ends.count = 0;
    index->slots.count = 0;
}

void index_free(Index *index) {
    buffer_free(&index->texts);
    free(index->ends.items);
    free(index->slots.items);
    *index = (Index){0};
}
