#ifndef ALICEPGN_TESTS_FUZZ_FUZZ_H
#define ALICEPGN_TESTS_FUZZ_FUZZ_H

#include "tests/support/properties.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void require(bool holds) {
    if (!holds) {
        abort();
    }
}

/* Tries one property, which the input chooses, so that each run reads it only a few times. */
static inline void require_a_property(Slice bytes, Format format) {
    require(property_holds((Property)((slice_hash(bytes) >> 40) % PROPERTY_COUNT), bytes, format));
}

#endif
