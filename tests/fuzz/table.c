/* Any bytes as a table, or now and then as positions or a text of unknown format. */
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Format format = FORMAT_TABLE;
    if (size % 8 == 0) {
        format = size % 16 ? FORMAT_EPD : FORMAT_DETECT;
    }
    require_a_property((Slice){(const char *)data, size}, format);
    return 0;
}
