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

void result_list_free(ResultList *list) {
    index_free(&list->spellings);
    index_free(&list->names);
    free(list->bearers.items);
    free(list->players.items);
    free(list->pairings.items);
    buffer_free(&list->key);
}
