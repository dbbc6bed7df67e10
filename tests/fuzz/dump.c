/* Any text, read as a dump, gives one game of PGN for each document. And any text, read as PGN and
 * dumped, reads back with the same main lines, and is valid only where it was. */
#include "cli/import/dump.h"
#include "cli/output/escape.h"
#include "tests/fuzz/fuzz.h"

typedef struct {
    Slice rest;
    size_t piece_size;
} Source;

static size_t read_piece(void *context, char *out, size_t size) {
    Source *const source = context;
    size_t length = source->rest.length < size ? source->rest.length : size;
    length = length < source->piece_size ? length : source->piece_size;
    memcpy(out, source->rest.data, length);
    source->rest = slice_from(source->rest, length);
    return length;
}

/* Adds the PGN of the dump's games, and returns how many there are. */
static size_t import_games(Slice text, DumpForm form, size_t piece_size, Buffer *pgn) {
    Source source = {text, piece_size};
    DumpReader *const reader = dump_reader_new(form, read_piece, &source, NULL);
    Imported imported;
    imported_start(&imported, (Location){1, 1});
    size_t games = 0;
    while (dump_reader_next(reader, &imported)) {
        games++;
    }
    require(!imported_has_failed(&imported));
    buffer_add(pgn, buffer_slice(&imported.text));
    imported_free(&imported);
    dump_reader_free(reader);
    return games;
}

static Buffer render(Slice pgn, Rendering rendering) {
    enum { PROOF_NODES = 200 }; /* the usual bound would take seconds for one claim of mate */
    return harness_render(pgn, (Trial){.format = FORMAT_PGN,
                                       .rendering = rendering,
                                       .options = {.proof_nodes = PROOF_NODES}});
}

/* The harness decodes what it is given, and to a decoder a NUL means another encoding. */
static bool survives_decoding(Slice text) {
    return !memchr(text.data, '\0', text.length);
}

static void read_as_dump(Slice text, DumpForm form) {
    Buffer pgn = {0};
    buffer_add_char(&pgn, '\n'); /* see dump_and_read_back */
    const size_t games = import_games(text, form, 1 + text.length % 61, &pgn);
    Buffer statuses = render(buffer_slice(&pgn), RENDER_STATUS);
    require(statuses.length == games || !survives_decoding(buffer_slice(&pgn)));
    buffer_free(&statuses);
    buffer_free(&pgn);
}

static void dump_and_read_back(Slice text) {
    Buffer dump = render(text, RENDER_DUMP);
    Buffer pgn = {0};
    /* The program does not decode imported text, so "{\rtf" at its start is a comment. */
    buffer_add_char(&pgn, '\n');
    import_games(buffer_slice(&dump), DUMP_FORM_JSONL, SIZE_MAX, &pgn);
    harness_require_equal("a dump keeps every game and its verdict", render(text, RENDER_STATUS),
                          render(buffer_slice(&pgn), RENDER_STATUS));
    Buffer statuses = render(text, RENDER_STATUS);
    if (strspn(buffer_text(&statuses), "v") == statuses.length) {
        harness_require_equal("a dump keeps the main line", render(text, RENDER_MAIN_LINE),
                              render(buffer_slice(&pgn), RENDER_MAIN_LINE));
    }
    buffer_free(&statuses);
    buffer_free(&pgn);
    buffer_free(&dump);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Buffer valid = {0};
    escape_utf8(&valid, (Slice){(const char *)data, size});
    const Slice text = buffer_slice(&valid);
    const DumpForm form = dump_detect(text);
    read_as_dump(text, form == DUMP_FORM_NONE ? DUMP_FORM_YAML : form);
    if (form == DUMP_FORM_NONE && survives_decoding(text)) {
        dump_and_read_back(text);
    }
    buffer_free(&valid);
    return 0;
}
