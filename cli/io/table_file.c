/* Gathers the chunks of one input, so that a table is unpacked, decoded and imported as games are.
 */
#include "cli/io/table_file.h"

#include "cli/io/source.h"

enum { CHUNK_SIZE = 64 << 10, MAX_MEGABYTES = 64 };

static void gather(TableFile *table, Source *source) {
    Batch batch = {0};
    Origin origin = {0};
    while (!table->error.text[0] && source_next(source, &batch, &origin)) {
        const bool is_second_file = origin.first && table->text.length;
        buffer_add(&table->text, slice_from(buffer_slice(&batch.text), batch.overlap));
        imported_hold(&table->imported, origin.imported);
        if (is_second_file) {
            set_error(&table->error, "it holds several files; give one table");
        } else if (table->text.length > (size_t)MAX_MEGABYTES << 20) {
            set_error(&table->error, "it is larger than %d MB", MAX_MEGABYTES);
        } else {
            set_error(&table->error, "%s", origin.error.text);
        }
    }
    batch_free(&batch);
    origin_free(&origin);
}

bool table_file_read(TableFile *table, const char *path, const char *encoding) {
    const Inputs inputs = {
        .paths = {.items = &path, .count = 1}, .form = &FORMS[FORM_TABLE], .encoding = encoding};
    *table = (TableFile){0};
    if (is_folder(path)) {
        set_error(&table->error, "it is a folder; give one table");
        return false;
    }
    Source source;
    source_start(&source, &inputs, CHUNK_SIZE);
    gather(table, &source);
    if (source.failed || table->text.failed) {
        table->error = phrase("out of memory");
    }
    source_free(&source);
    return !table->error.text[0];
}

void table_file_free(TableFile *table) {
    buffer_free(&table->text);
    imported_hold(&table->imported, NULL);
}
