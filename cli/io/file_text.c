/* A form that the parser reads as it is gets decoded straight into the caller's buffer. Any other
 * is imported a stretch of games at a time, and its importer pulls decoded text as it needs it.
 * Imported text waits in `stretch` until the caller has taken all of it. */
#include "cli/io/file_text.h"

#include "cli/import/import.h"

#include <stdlib.h>

enum { BLOCK_SIZE = 64 << 10 };

/* A stretch ends with a game, but after one that broke a limit the parser holds back some hundred
 * bytes. The next stretch is long enough to release them, and starts with marks enough to place
 * them. */
enum { LEAST_STRETCH = 4 << 10, MARKS_HANDED_ON = 1 << 10 };

/* Reads into `out` itself, where plain ASCII can stay: sparing it a copy saves 3% of checking a
 * site's export. Returns how much was read, and leaves what needs decoding in `bytes`. */
static size_t read_in_place(FileText *text, size_t size, Buffer *out) {
    char *const room = out->data + out->length;
    const Slice read = {room, input_read(text->input, room, size)};
    const size_t plain = decoder_pass_plain(&text->decoder, read);
    out->length += plain;
    buffer_add(buffer_cleared(&text->bytes), slice_from(read, plain));
    return read.length;
}

static void decode(FileText *text, size_t size, Buffer *out) {
    Input *const input = text->input;
    Decoder *const decoder = &text->decoder;
    if (!buffer_reserve(out, size)) {
        text->failed = true;
        text->decoded_all = true;
        return;
    }
    const bool last = read_in_place(text, size, out) < size;
    const bool decoded = decoder_feed(decoder, buffer_slice(&text->bytes), last, out);
    text->failed |= (!decoded && !decoder->error[0]) || input->raw.failed || text->bytes.failed;
    text->decoded_all = last || !decoded;
    if (text->decoded_all) {
        set_error(&text->error, "%s", input->error.text[0] ? input->error.text : decoder->error);
    }
}

static size_t read_for_importer(void *context, char *out, size_t size) {
    FileText *const text = context;
    while (text->decoded_given == text->decoded.length && !text->decoded_all) {
        text->decoded_given = 0;
        decode(text, BLOCK_SIZE, buffer_cleared(&text->decoded));
    }
    const Slice ready = slice_from(buffer_slice(&text->decoded), text->decoded_given);
    const size_t length = ready.length < size ? ready.length : size;
    memcpy(out, ready.data, length);
    text->decoded_given += length;
    return length;
}

static void end_import(FileText *text) {
    if (text->importer && text->import.state) {
        text->importer->free_state(text->import.state);
    }
    text->importer = NULL;
}

static bool import_stretch(FileText *text, size_t size) {
    Imported *const stretch = malloc(sizeof *stretch);
    if (!stretch) {
        return false;
    }
    const Imported *const before = text->stretch;
    imported_start(stretch, before ? before->reached : (Location){1, 1});
    const size_t marks = before ? before->marks.count : 0;
    for (size_t i = marks > MARKS_HANDED_ON ? marks - MARKS_HANDED_ON : 0; i < marks; i++) {
        stretch->failed |= !ARRAY_PUSH(stretch->marks, before->marks.items[i]);
    }
    while (text->importer &&
           (stretch->text.length < size || stretch->text.length < LEAST_STRETCH)) {
        if (!text->importer->next(&text->import, stretch) || imported_has_stopped(stretch)) {
            end_import(text);
        }
    }
    imported_end(stretch);
    imported_hold(&text->stretch, stretch);
    text->stretch_given = 0;
    set_error(&text->error, "%s", stretch->error.text);
    return !imported_has_failed(stretch);
}

/* Only the last stretch is cut into pieces, so the marks of one place all the games of a chunk. */
static void give_imported(FileText *text, size_t size, Buffer *out) {
    if (text->importer && !import_stretch(text, size)) {
        text->failed = true;
        return;
    }
    Slice piece = slice_from(buffer_slice(&text->stretch->text), text->stretch_given);
    /* Like decoded text, a piece ends between two characters. */
    while (size < piece.length && is_continuation(piece.data[size])) {
        size++;
    }
    text->ended = !text->importer && size >= piece.length;
    piece.length = text->importer || text->ended ? piece.length : size;
    buffer_add(out, piece);
    text->stretch_given += piece.length;
    if (text->importer || text->ended) {
        buffer_free(&text->stretch->text); /* its chunks need only the marks */
    }
}

/* A workbook is one whatever it is called. Otherwise the option knows best, then the name of a form
 * that needs no importer, then the content. Version 1.0 wrote PGN under any name, so a file that
 * starts like `[Event "` is no dump for being called one. */
static const FormInfo *find_form(FileText *text, Files *files) {
    const Inputs *const inputs = files->walk->inputs;
    const FormInfo *const named = &FORMS[form_of_name(buffer_text(&files->path))];
    if (files->workbook.zip) {
        return &FORMS[FORM_WORKBOOK];
    }
    if (inputs->form || named->format != FORMAT_DETECT) {
        return inputs->form ? inputs->form : named;
    }
    decode_head(inputs->encoding, input_head(text->input), buffer_cleared(&text->decoded));
    text->failed |= text->decoded.failed;
    const Slice head = buffer_slice(&text->decoded);
    const FormInfo *const shown = &FORMS[form_of_head(head)];
    const bool name_counts =
        named->importer && !named->importer->takes_zip && !slice_starts_with(head, "[Event \"");
    return name_counts && !shown->importer ? named : shown;
}

void file_text_open(FileText *text, Files *files) {
    const Inputs *const inputs = files->walk->inputs;
    *text =
        (FileText){.input = &files->input,
                   .bytes = text->bytes,
                   .import = {files->workbook.zip, read_for_importer, text, inputs->judge, NULL},
                   .decoded = text->decoded};
    const FormInfo *const form = find_form(text, files);
    text->importer = form->importer;
    text->format = form->importer ? form->importer->format : form->format;
    text->decoded.length = 0;
    const bool is_unicode = form->importer && !form->importer->takes_code_page;
    decoder_init(&text->decoder, is_unicode ? NULL : inputs->encoding);
}

void file_text_read(FileText *text, size_t size, Buffer *out) {
    if (text->importer || text->stretch) {
        give_imported(text, size, out);
    } else {
        decode(text, size, out);
        text->ended = text->decoded_all;
    }
}

void file_text_close(FileText *text) {
    end_import(text);
    decoder_free(&text->decoder);
    imported_hold(&text->stretch, NULL);
}

void file_text_free(FileText *text) {
    file_text_close(text);
    buffer_free(&text->bytes);
    buffer_free(&text->decoded);
}
