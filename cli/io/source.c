/* Three layers lead from paths to text: the walk finds paths, `Files` opens them and the archives
 * among them, and `FileText` decodes or imports each. Here that text is cut into chunks. A chunk of
 * PGN repeats the end of the one before, from the last place where a game seemed to start, so that
 * a worker can parse it without waiting for that one. */
#include "cli/io/source.h"

#include <stdlib.h>

/* The tests shrink chunks and reads, to put cuts in every awkward place. */
static size_t size_from_environment(const char *name, size_t usual) {
    enum { LARGEST = 64 << 20 };
    const char *const text = getenv(name);
    uint64_t size = 0;
    const bool is_given = text && slice_is_number(slice_of(text), &size) && size && size <= LARGEST;
    return is_given ? (size_t)size : usual;
}

void source_start(Source *source, const Inputs *inputs, size_t chunk_size) {
    *source = (Source){.walk = {.inputs = inputs},
                       .files = {.walk = &source->walk},
                       .chunk_size = size_from_environment("ALICEPGN_CHUNK_SIZE", chunk_size),
                       .needs_mark = decoder_needs_mark(inputs->encoding)};
    source->files.input.read_limit = size_from_environment("ALICEPGN_READ_SIZE", 0);
}

static bool open_next(Source *source) {
    source->reading = files_next(&source->files);
    source->failed |= source->files.failed;
    if (source->reading) {
        file_text_open(&source->text, &source->files);
    }
    return source->reading;
}

static void describe(const Source *source, Origin *origin) {
    const Files *const files = &source->files;
    const FileText *const text = &source->text;
    buffer_add(buffer_cleared(&origin->path), buffer_slice(&files->path));
    buffer_text(&origin->path);
    origin->stamp = files->input.stamp;
    origin->format = text->format;
    origin->last = text->ended;
    origin->packed = files->is_member || files->input.unpacker.packing != PACKING_NONE;
    origin->altered = text->decoder.altered;
    origin->needs_mark = source->needs_mark;
    origin->fallback_byte = text->decoder.fallback_byte;
    origin->error = text->ended ? text->error : (Phrase){""};
    origin->bytes_read = files->bytes_before + files->input.bytes_read;
    imported_hold(&origin->imported, text->stretch);
}

bool source_next(Source *source, Batch *batch, Origin *origin) {
    origin->first = !source->reading;
    if (source->failed || (origin->first && !open_next(source))) {
        return false;
    }
    batch->overlap = source->overlap.length;
    buffer_add(buffer_cleared(&batch->text), buffer_slice(&source->overlap));
    file_text_read(&source->text, source->chunk_size, &batch->text);
    describe(source, origin);
    batch->last = origin->last;
    batch->cut_off = origin->error.text[0];
    source->overlap.length = 0;
    if (origin->last) {
        file_text_close(&source->text);
        source->reading = false;
    } else if (origin->format == FORMAT_PGN || origin->format == FORMAT_DETECT) {
        const Slice text = buffer_slice(&batch->text);
        const size_t cut = parser_guess_game_start(text);
        buffer_add(&source->overlap, slice_from(text, cut ? cut : text.length));
    }
    source->failed |=
        source->text.failed || origin->path.failed || batch->text.failed || source->overlap.failed;
    return !source->failed;
}

bool source_is_done(const Source *source) {
    return !source->reading && files_are_done(&source->files);
}

void source_free(Source *source) {
    file_text_free(&source->text);
    files_free(&source->files);
    paths_free(&source->walk);
    buffer_free(&source->overlap);
}
