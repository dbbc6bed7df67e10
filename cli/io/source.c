#include "cli/io/source.h"

#include <stdio.h>
#include <stdlib.h>

/* The tests shrink chunks and reads, to put cuts in every awkward place. */
static size_t size_from_environment(const char *name, size_t usual) {
    enum { LARGEST = 64 << 20 };
    const char *const text = getenv(name);
    const unsigned long size = text ? strtoul(text, NULL, 10) : 0;
    return size && size <= LARGEST ? size : usual;
}

void source_start(Source *source, const Inputs *inputs, size_t chunk_size) {
    *source = (Source){.walk = {.inputs = inputs},
                       .chunk_size = size_from_environment("ALICEPGN_CHUNK_SIZE", chunk_size),
                       .read_limit = size_from_environment("ALICEPGN_READ_SIZE", SIZE_MAX)};
}

static bool open_next(Source *source) {
    source->path = paths_next(&source->walk);
    source->failed |= source->walk.path.failed;
    if (!source->path) {
        return false;
    }
    input_open(&source->input, source->path, source->read_limit);
    if (source->walk.error) {
        strerror_r(source->walk.error, source->input.error, sizeof source->input.error);
    }
    decoder_init(&source->decoder, source->walk.inputs->encoding);
    source->overlap.length = 0;
    source->reading = true;
    return true;
}

static void close_current(Source *source) {
    input_close(&source->input);
    decoder_free(&source->decoder);
    source->reading = false;
}

static void read_text(Source *source, Batch *batch, Origin *origin) {
    Input *const input = &source->input;
    const size_t length =
        input->error[0] ? 0 : input_read(input, source->bytes.data, source->chunk_size);
    const bool ends = length < source->chunk_size || input->error[0];
    const bool decoded =
        decoder_feed(&source->decoder, (Slice){source->bytes.data, length}, ends, &batch->text);
    source->failed |= (!decoded && !source->decoder.error[0]) || input->raw.failed;
    snprintf(origin->error, sizeof origin->error, "%s",
             input->error[0] ? input->error : source->decoder.error);
    origin->last = ends || !decoded;
    origin->packed = input->unpacker.packing != PACKING_NONE;
    origin->altered = source->decoder.altered;
    origin->fallback_byte = source->decoder.fallback_byte;
    origin->needs_mark = decoder_needs_mark(source->walk.inputs->encoding);
    origin->bytes_read = input->raw_total;
}

bool source_next(Source *source, Batch *batch, Origin *origin) {
    origin->first = !source->reading;
    source->failed |= !buffer_reserve(&source->bytes, source->chunk_size);
    if (source->failed || (origin->first && !open_next(source))) {
        return false;
    }
    const Format given = source->walk.inputs->format;
    origin->format = given != FORMAT_DETECT ? given : paths_format(source->path);
    buffer_add_text(buffer_cleared(&origin->path), source->path);
    buffer_text(&origin->path);
    batch->overlap = source->overlap.length;
    buffer_add(buffer_cleared(&batch->text), buffer_slice(&source->overlap));
    read_text(source, batch, origin);
    batch->last = origin->last;
    batch->cut_off = origin->error[0];
    source->overlap.length = 0;
    if (origin->last) {
        close_current(source);
    } else if (origin->format != FORMAT_TABLE) {
        const Slice text = buffer_slice(&batch->text);
        const size_t cut = parser_guess_game_start(text);
        buffer_add(&source->overlap, slice_from(text, cut ? cut : text.length));
    }
    source->failed |= origin->path.failed || batch->text.failed || source->overlap.failed;
    return !source->failed;
}

bool source_is_done(const Source *source) {
    return !source->reading && !source->walk.folders.count &&
           source->walk.next_path == source->walk.inputs->paths.count;
}

void source_free(Source *source) {
    if (source->reading) {
        close_current(source);
    }
    paths_free(&source->walk);
    input_free(&source->input);
    buffer_free(&source->bytes);
    buffer_free(&source->overlap);
}
