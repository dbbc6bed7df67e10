/* Holds the official results. list_trf.c and list_table.c fill a list through the functions here,
 * and stop at the first thing they cannot read: half a list would give wrong standings. */
#include "rules/event/result_list.h"

#include "rules/event/trf.h"

#include <stdlib.h>

bool result_list_refuse(ResultList *list, Location location, Phrase message) {
    list->error = (ListRemark){location, message};
    return false;
}

uint32_t result_list_add_player(ResultList *list, Slice name, bool may_be_known) {
    const uint32_t player = (uint32_t)list->players.count;
    name_add_key(buffer_cleared(&list->key), name, list->fold);
    const size_t key = index_add(&list->names, buffer_slice(&list->key));
    if (key < list->bearers.count && may_be_known) {
        return list->bearers.items[key];
    }
    const size_t spelling = index_add(&list->spellings, name);
    const ListedPlayer entry = {(uint32_t)spelling, (uint32_t)key, 0, slice_of(""), slice_of("")};
    list->failed |= list->key.failed || key == INDEX_NONE || spelling == INDEX_NONE ||
                    (key == list->bearers.count && !ARRAY_PUSH(list->bearers, player)) ||
                    !ARRAY_PUSH(list->players, entry);
    return list->failed ? NOBODY : player;
}

bool result_list_add_pairing(ResultList *list, ListedPairing pairing) {
    if (pairing.pairing.round > list->rounds) {
        list->rounds = pairing.pairing.round;
    }
    list->failed |= !ARRAY_PUSH(list->pairings, pairing);
    return !list->failed;
}

uint32_t result_list_find(const ResultList *list, Slice name, Buffer *key) {
    name_add_key(buffer_cleared(key), name, list->fold);
    size_t number = index_find(&list->names, buffer_slice(key));
    if (number == INDEX_NONE && list->is_trf) {
        /* A TRF has room for only the start of a long name. */
        Buffer cut = {0};
        trf_add_text(&cut, text_trim(name), TRF_NAME.width);
        name_add_key(buffer_cleared(key), buffer_slice(&cut), list->fold);
        number = index_find(&list->names, buffer_slice(key));
        key->failed |= cut.failed;
        buffer_free(&cut);
    }
    return number == INDEX_NONE ? NOBODY : (uint32_t)number;
}

/* "012 Club Cup", or "001    1      Example, Ada" */
static bool looks_like_trf(Slice text) {
    while (text.length) {
        const Slice line = text_next_item(&text, '\n');
        if (slice_starts_with(line, "001 ") || slice_starts_with(line, "012 ")) {
            return true;
        }
    }
    return false;
}

static int compare_pairings(const void *one, const void *other) {
    const ListedPairing *const a = one;
    const ListedPairing *const b = other;
    if (a->pairing.round != b->pairing.round) {
        return a->pairing.round < b->pairing.round ? -1 : 1;
    }
    return (a->location.line > b->location.line) - (a->location.line < b->location.line);
}

bool result_list_read(ResultList *list, Slice text) {
    enum { MOST_MEGABYTES = 64 };
    list->event = list->city = list->first_day = list->last_day = slice_of("");
    if (text.length > (size_t)MOST_MEGABYTES << 20) {
        return result_list_refuse(list, (Location){1, 1},
                                  phrase("a list of results may have %d MiB", MOST_MEGABYTES));
    }
    list->is_trf = looks_like_trf(text);
    if (!(list->is_trf ? result_list_read_trf(list, text) : result_list_read_table(list, text))) {
        return false;
    }
    if (!list->players.count) {
        return result_list_refuse(list, (Location){1, 1},
                                  phrase("found neither the 001 lines of a TRF, nor results under "
                                         "the headings Round, White, Black and Result"));
    }
    if (list->pairings.count) {
        qsort(list->pairings.items, list->pairings.count, sizeof(ListedPairing), compare_pairings);
    }
    return true;
}

void result_list_free(ResultList *list) {
    index_free(&list->spellings);
    index_free(&list->names);
    free(list->bearers.items);
    free(list->players.items);
    free(list->pairings.items);
    buffer_free(&list->key);
}
