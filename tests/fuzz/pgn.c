#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    require_a_property((Slice){(const char *)data, size}, size % 8 ? FORMAT_PGN : FORMAT_DETECT);
    return 0;
}
