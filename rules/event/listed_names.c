/* Finds the records' names in the official list. Each spelling is sought once. */
#include "rules/event/steps.h"

uint32_t listed_name_of(Tournament *tournament, Slice name) {
    const StoreKey key = {KEY_LISTED_NAME, .text = name};
    uint32_t number = NOBODY;
    if (!store_has(tournament, NULL, key)) {
        result_list_find(tournament->options.list, name, &tournament->found, &tournament->scratch);
        number = tournament->found.count == 1 ? tournament->found.items[0] : NOBODY;
        tournament->failed |= tournament->scratch.failed;
    }
    return store_first(tournament, NULL, key, number);
}

bool has_listed_players(Tournament *tournament, const Encounter *encounter) {
    const uint32_t *const players = encounter->pairing.players;
    bool has = tournament->options.list && (players[WHITE] != NOBODY || players[BLACK] != NOBODY);
    for (Color side = WHITE; side <= BLACK && has; side++) {
        has =
            players[side] == NOBODY || listed_name_of(tournament, encounter->names[side]) != NOBODY;
    }
    return has;
}
