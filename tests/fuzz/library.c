/* Any bytes, through the public reader. */
#include "tests/fuzz/fuzz.h"
#include "tests/support/library_user.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const FORMS[] = {NULL, "pgn", "csv", "epd"};
    Buffer tags = {0};
    library_read_all((Slice){(const char *)data, size}, FORMS[size % COUNT_OF(FORMS)], &tags);
    buffer_free(&tags);
    return 0;
}
