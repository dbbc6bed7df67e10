/* Any text as an article. Each game that is extracted must read back with the verdict it had. */
#include "cli/import/import.h"
#include "cli/output/escape.h"
#include "rules/read/reader.h"
#include "rules/write/pgn.h"
#include "tests/fuzz/fuzz.h"

static size_t read_article(void *context, char *out, size_t size) {
    Slice *const rest = context;
    const size_t length = rest->length < size ? rest->length : size;
    for (size_t i = 0; i < length; i++) { /* decoded text has no carriage return */
        out[i] = (char)(rest->data[i] == '\r' ? '\n' : rest->data[i]);
    }
    *rest = slice_from(*rest, length);
    return length;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Reader reader;
    static const ReadSettings SETTINGS = {.format = FORMAT_PARTS, .judge.proof_nodes = 2000};
    Buffer valid = {0};
    escape_utf8(&valid, (Slice){(const char *)data, size});
    Slice rest = buffer_slice(&valid);
    Imported imported;
    imported_start(&imported, (Location){1, 1});
    ARTICLE_IMPORTER.next(&(Import){.read = read_article, .context = &rest}, &imported);
    require(!imported_has_stopped(&imported));
    reader_start(&reader, &SETTINGS, "-");
    buffer_add(&reader.text, buffer_slice(&imported.text));
    reader.finished = true;
    Buffer written = {0};
    Buffer statuses = {0};
    for (Game game; reader_next(&reader, &game) == READ_GAME;) {
        pgn_write_game(&written, game.record, game.verdict, &(ExportStyle){0}, &SETTINGS.judge);
        buffer_add_char(&statuses, STATUS_NAMES[game.verdict->status][0]);
    }
    const Trial trial = {.format = FORMAT_PGN, .rendering = RENDER_STATUS};
    harness_require_equal("statuses", statuses, harness_render(buffer_slice(&written), trial));
    buffer_free(&written);
    imported_free(&imported);
    buffer_free(&valid);
    return 0;
}
