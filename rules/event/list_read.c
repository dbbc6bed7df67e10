/* Gives the official results to the reader of their form, and sorts what that has found. */
#include "rules/event/result_list.h"
#include "rules/verdict/order.h"

#include <stdlib.h>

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
    return order_then(
        compare_numbers(a->pairing.round, b->pairing.round),
        order_then(compare_numbers(a->location.line, b->location.line),
                   compare_numbers(a->pairing.players[WHITE], b->pairing.players[WHITE])));
}

/* A round without a result is a bye of no points. Listing one for whoever has no result at all
 * lets the pairings alone tell who takes part. */
static void pair_idle_players(ResultList *list) {
    bool *const is_paired = calloc(list->players.count, sizeof *is_paired);
    list->failed |= !is_paired;
    for (size_t i = 0; is_paired && i < list->pairings.count; i++) {
        const uint32_t *const players = list->pairings.items[i].pairing.players;
        for (Color side = WHITE; side <= BLACK && players[side] != NOBODY; side++) {
            is_paired[players[side]] = true;
        }
    }
    for (uint32_t player = 0; is_paired && player < list->players.count; player++) {
        const Pairing absence = {.players = {player, NOBODY}, .kind = PAIRING_BYE, .round = 1};
        if (!is_paired[player]) {
            result_list_add_pairing(list, (ListedPairing){.pairing = absence, .location = {1, 1}});
        }
    }
    free(is_paired);
}

bool result_list_read(ResultList *list, Slice text) {
    enum { MOST_MEGABYTES = 64 };
    list->event = list->city = list->first_day = list->last_day = slice_of("");
    list->round_days = list->tiebreaks = slice_of("");
    list->text = text;
    if (text.length > (size_t)MOST_MEGABYTES << 20) {
        return result_list_refuse(list, (Location){1, 1},
                                  phrase("a list of results may have %d MiB", MOST_MEGABYTES));
    }
    list->is_trf = looks_like_trf(text);
    if (!(list->is_trf ? result_list_read_trf(list, text) : result_list_read_typed(list, text))) {
        return false;
    }
    if (!list->players.count) {
        return result_list_refuse(
            list, (Location){1, 1},
            phrase("found neither the 001 lines of a TRF, nor results under the headings White, "
                   "Black and Result, nor lines like 'Ada - Bo 1-0'"));
    }
    pair_idle_players(list);
    ARRAY_SORT(list->pairings, compare_pairings);
    roster_close(&list->names);
    list->failed |= list->names.failed;
    return !list->failed;
}
