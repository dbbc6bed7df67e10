/* Any text as a dump. Its reader is given only valid UTF-8. */
#include "cli/output/escape.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Buffer valid = {0};
    escape_utf8(&valid, (Slice){(const char *)data, size});
    require_a_property(buffer_slice(&valid), FORMAT_PARTS);
    buffer_free(&valid);
    return 0;
}
