/* Any bytes, through the public reader and writer, and as a move. */
#include "rules/api/alicepgn.h"
#include "tests/fuzz/fuzz.h"
#include "tests/support/library_user.h"

#include <stdlib.h>

/* A text either names a move or is refused with a message. */
static void read_as_move(Slice bytes) {
    Buffer text = {0};
    alicepgn_position *position = NULL;
    buffer_add(&text, bytes);
    alicepgn_position_new(&position, NULL, NULL);
    const bool is_found = alicepgn_position_find(position, buffer_text(&text));
    const alicepgn_finding *const why = alicepgn_position_refusal(position, buffer_text(&text));
    if (is_found == (why && why->message[0])) {
        abort();
    }
    alicepgn_position_free(position);
    buffer_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const FORMS[] = {NULL, "pgn", "csv", "epd"};
    const Slice bytes = {(const char *)data, size};
    LibraryOutput output = library_read_all(bytes, FORMS[size % COUNT_OF(FORMS)]);
    buffer_free(&output.tags);
    buffer_free(&output.pgn);
    read_as_move(bytes);
    return 0;
}
