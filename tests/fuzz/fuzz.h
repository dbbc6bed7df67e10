#ifndef ALICEPGN_TESTS_FUZZ_FUZZ_H
#define ALICEPGN_TESTS_FUZZ_FUZZ_H

#include "tests/support/harness.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void require(bool holds) {
    if (!holds) {
        abort();
    }
}

#endif
