/* PGN, CSV and EPD are decoded straight into the caller's buffer. A workbook is imported whole when
 * it is opened. A dump is imported a stretch of games at a time, and its reader pulls decoded text
 * as it needs it. Imported text waits in `stretch` until the caller has taken all of it. */
#include "cli/io/file_text.h"

#include "cli/import/dump.h"
#include "cli/import/workbook.h"

#include <stdio.h>

enum { STRETCH_SIZE = 64 << 10 };

static void keep_error(FileText *text, const char *error) {
    if (!text->error[0]) {
        snprintf(text->error, sizeof text->error, "%s", error);
    }
}

static void decode(FileText *text, size_t size, Buffer *out) {
    Input *const input = text->input;
    Decoder *const decoder = &text->decoder;
    if (!buffer_reserve(&text->bytes, size)) {
        text->failed = true;
        text->decoded_all = true;
        return;
    }
    const Slice bytes = {text->bytes.data, input_read(input, text->bytes.data, size)};
    const bool last = bytes.length < size;
    const bool decoded = decoder_feed(decoder, bytes, last, out);
    text->failed |= (!decoded && !decoder->error[0]) || input->raw.failed;
    text->decoded_all = last || !decoded;
    if (text->decoded_all) {
        keep_error(text, input->error);
        keep_error(text, decoder->error);
    }
}

static size_t read_for_dump(void *context, char *out, size_t size) {
    FileText *const text = context;
    while (text->dump_text_given == text->dump_text.length && !text->decoded_all) {
        text->dump_text_given = 0;
        decode(text, STRETCH_SIZE, buffer_cleared(&text->dump_text));
    }
    const Slice ready = slice_from(buffer_slice(&text->dump_text), text->dump_text_given);
    const size_t length = ready.length < size ? ready.length : size;
    memcpy(out, ready.data, length);
    text->dump_text_given += length;
    return length;
}

static void take_stretch(FileText *text, Imported *imported) {
    const Location start = text->stretch_end;
    text->failed |= imported_has_failed(imported);
    keep_error(text, imported->error);
    text->stretch_end = imported_end(imported);
    buffer_free(&text->stretch);
    text->stretch = imported->text;
    text->stretch_given = 0;
    imported->text = (Buffer){0};
    text->failed |= !places_add(&text->places, imported, start, text->stretch.length);
}

static void close_dump(FileText *text) {
    if (text->dump) {
        dump_reader_free(text->dump);
    }
    text->dump = NULL;
}

static void import_games(FileText *text) {
    Imported imported;
    imported_start(&imported, text->stretch_end);
    while (text->dump && imported.text.length < STRETCH_SIZE) {
        if (!dump_reader_next(text->dump, &imported) || imported_has_stopped(&imported)) {
            close_dump(text);
        }
    }
    take_stretch(text, &imported);
}

static void give_imported(FileText *text, size_t size, Buffer *out) {
    if (text->stretch_given == text->stretch.length && text->dump) {
        import_games(text);
    }
    Slice piece = slice_from(buffer_slice(&text->stretch), text->stretch_given);
    /* Like decoded text, a piece ends between two characters. */
    while (size < piece.length && is_continuation(piece.data[size])) {
        size++;
    }
    piece.length = size < piece.length ? size : piece.length;
    buffer_add(out, piece);
    text->stretch_given += piece.length;
    text->ended = text->stretch_given == text->stretch.length && !text->dump;
}

/* The option knows best, then the name, then the content. Version 1.0 wrote PGN under any name, so
 * a file that starts like `[Event "` is no dump for being called one. */
static DumpForm find_dump_form(FileText *text, const Inputs *inputs, FileType type) {
    if (inputs->dump != DUMP_FORM_NONE || text->format != FORMAT_DETECT) {
        return inputs->dump;
    }
    Decoder decoder;
    decoder_init(&decoder, inputs->encoding);
    decoder_feed(&decoder, input_head(text->input), true, buffer_cleared(&text->dump_text));
    decoder_free(&decoder);
    text->failed |= text->dump_text.failed;
    const Slice head = buffer_slice(&text->dump_text);
    const bool is_named = type.dump != DUMP_FORM_NONE && !slice_starts_with(head, "[Event \"");
    const DumpForm by_content = dump_detect(head);
    return by_content == DUMP_FORM_NONE && is_named ? type.dump : by_content;
}

void file_text_open(FileText *text, Files *files) {
    const Inputs *const inputs = files->walk->inputs;
    const FileType type = file_type(buffer_text(&files->path));
    *text = (FileText){.input = &files->input,
                       .format = inputs->format != FORMAT_DETECT ? inputs->format : type.format,
                       .bytes = text->bytes,
                       .dump_text = text->dump_text,
                       .stretch_end = {1, 1}};
    decoder_init(&text->decoder, inputs->encoding);
    if (files->workbook.zip) {
        Imported imported;
        imported_start(&imported, text->stretch_end);
        workbook_import(files->workbook.zip, &imported);
        take_stretch(text, &imported);
        text->format = FORMAT_TABLE;
        text->imported = true;
        return;
    }
    const DumpForm form = find_dump_form(text, inputs, type);
    if (form != DUMP_FORM_NONE) {
        /* YAML and JSON are Unicode, whatever code page the run's other files are in. */
        decoder_free(&text->decoder);
        decoder_init(&text->decoder, NULL);
        text->dump_text.length = 0;
        text->dump = dump_reader_new(form, read_for_dump, text, inputs->judge);
        text->failed |= !text->dump;
        text->format = FORMAT_PARTS;
        text->imported = true;
    }
}

void file_text_read(FileText *text, size_t size, Buffer *out) {
    if (text->imported) {
        give_imported(text, size, out);
    } else {
        decode(text, size, out);
        text->ended = text->decoded_all;
    }
}

void file_text_close(FileText *text) {
    close_dump(text);
    decoder_free(&text->decoder);
    buffer_free(&text->stretch);
    places_free(&text->places);
}

void file_text_free(FileText *text) {
    file_text_close(text);
    buffer_free(&text->bytes);
    buffer_free(&text->dump_text);
}
