#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    harness_require_round_trips((Slice){(const char *)data, size},
                                size % 8 ? FORMAT_TABLE : FORMAT_DETECT);
    return 0;
}
