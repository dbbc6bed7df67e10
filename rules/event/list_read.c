/* Gives the official results to the reader of their form, and sorts what that has found. */
#include "rules/event/result_list.h"
#include "rules/verdict/order.h"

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
    return order_then(compare_numbers(a->pairing.round, b->pairing.round),
                      compare_numbers(a->location.line, b->location.line));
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
    ARRAY_SORT(list->pairings, compare_pairings);
    roster_close(&list->names);
    list->failed |= list->names.failed;
    return !list->failed;
}
