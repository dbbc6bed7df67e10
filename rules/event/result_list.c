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
    name_add_profile(buffer_cleared(&list->key), name, list->fold, list->aliases);
    const size_t key = roster_add(&list->names, buffer_slice(&list->key));
    if (key < list->bearers.count && may_be_known) {
        return list->bearers.items[key];
    }
    const size_t spelling = index_add(&list->spellings, name);
    const ListedPlayer entry = {.spelling = (uint32_t)spelling,
                                .name = (uint32_t)key,
                                .has_namesake = key < list->bearers.count};
    if (entry.has_namesake) {
        list->players.items[list->bearers.items[key]].has_namesake = true;
    }
    list->failed |= list->key.failed || key == INDEX_NONE || spelling == INDEX_NONE ||
                    (key == list->bearers.count && !ARRAY_PUSH(list->bearers, player)) ||
                    !ARRAY_PUSH(list->players, entry);
    return list->failed ? NOBODY : player;
}

bool result_list_has_player(ResultList *list, Slice name) {
    name_add_profile(buffer_cleared(&list->key), name, list->fold, list->aliases);
    list->failed |= list->key.failed;
    return index_find(&list->names.keys, profile_key(buffer_slice(&list->key))) != INDEX_NONE;
}

bool result_list_add_pairing(ResultList *list, ListedPairing pairing) {
    if (pairing.pairing.round > list->rounds) {
        list->rounds = pairing.pairing.round;
    }
    if (pairing.pairing.kind != PAIRING_BYE && pairing.pairing.round > list->rounds_played) {
        list->rounds_played = pairing.pairing.round;
    }
    list->failed |= !ARRAY_PUSH(list->pairings, pairing);
    return !list->failed;
}

static NameMatch find_spelling(const ResultList *list, Slice name, Numbers *found,
                               Buffer *profile) {
    name_add_profile(buffer_cleared(profile), name, list->fold, list->aliases);
    profile->failed |= !roster_find(&list->names, buffer_slice(profile), found);
    if (!found->count || profile->failed) {
        found->count = 0;
        return NAMES_DIFFERENT;
    }
    return names_match(buffer_slice(profile), roster_profile(&list->names, found->items[0]));
}

NameMatch result_list_find(const ResultList *list, Slice name, Numbers *found, Buffer *scratch) {
    /* A TRF has room for only the start of a long name. */
    if (list->is_trf && text_count_characters(name) > TRF_NAME.width) {
        Buffer cut = {0};
        trf_add_text(&cut, text_trim(name), TRF_NAME.width);
        const NameMatch match = find_spelling(list, buffer_slice(&cut), found, scratch);
        scratch->failed |= cut.failed;
        buffer_free(&cut);
        if (match == NAMES_SAME) {
            return match;
        }
    }
    return find_spelling(list, name, found, scratch);
}

Phrase result_list_describe_match(const ResultList *list, Slice name, uint32_t player) {
    return phrase("'%s' is taken for '%s' of the official list", phrase_quote(name).text,
                  phrase_quote(listed_name(list, player)).text);
}

Phrase result_list_describe_found(const ResultList *list, Slice name, const Numbers *found) {
    enum { MOST_NAMED = 3 };
    if (!found->count) {
        return phrase("the official list has no player '%s'", phrase_quote(name).text);
    }
    Phrase text = phrase("'%s' could be ", phrase_quote(name).text);
    for (size_t i = 0; i < found->count && i < MOST_NAMED; i++) {
        phrase_append(&text, "%s'%s'", phrase_joint(i, found->count, " or "),
                      phrase_quote(listed_name(list, list->bearers.items[found->items[i]])).text);
    }
    phrase_append(&text, "%s of the official list", found->count > MOST_NAMED ? " or others" : "");
    return text;
}

Phrase result_list_describe(const ResultList *list, const Pairing *pairing) {
    const uint32_t *const players = pairing->players;
    const Slice names[] = {listed_name(list, players[WHITE]),
                           listed_name(list, players[players[BLACK] != NOBODY])};
    return scoring_describe(&list->scoring, pairing, names);
}

Report result_list_place(const ResultList *list, Location location) {
    Report place = {.file = list->file, .location = location};
    if (list->relocator.relocate) {
        list->relocator.relocate(list->relocator.places, &place);
    }
    place.end_column = place.location.column + 1;
    return place;
}

void result_list_free(ResultList *list) {
    buffer_free(&list->typed_event);
    buffer_free(&list->typed_city);
    index_free(&list->spellings);
    roster_free(&list->names);
    free(list->bearers.items);
    free(list->players.items);
    free(list->pairings.items);
    free(list->doubts.items);
    buffer_free(&list->key);
}
