/* Sorting, and the comparisons that it asks for. */
#ifndef ALICEPGN_RULES_VERDICT_ORDER_H
#define ALICEPGN_RULES_VERDICT_ORDER_H

#include <stdint.h>
#include <stdlib.h>

/* An empty ARRAY may have no items to point to, which qsort does not allow. */
#define ARRAY_SORT(array, compare)                                                                 \
    ((array).count > 1 ? qsort((array).items, (array).count, sizeof *(array).items, compare)       \
                       : (void)0)

static inline int compare_numbers(uint64_t one, uint64_t other) {
    return (one > other) - (one < other);
}

/* The second order settles what the first leaves tied. */
static inline int order_then(int first, int second) {
    return first ? first : second;
}

#endif
