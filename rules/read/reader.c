#include "rules/read/reader.h"

/* Text is parsed a piece at a time, so that one huge feed does not become one huge record list. */
enum { PIECE_SIZE = 128 << 10 };

void reader_start(Reader *reader, const ReadSettings *settings, const char *file) {
    reader->settings = settings;
    reader->file = file;
    decoder_free(&reader->decoder);
    decoder_init(&reader->decoder, settings->encoding[0] ? settings->encoding : NULL);
    buffer_cleared(&reader->text);
    reader->text_used = 0;
    reader->finished = false;
    stream_start(&reader->stream, settings->format);
    record_list_clear(&reader->batch.records);
    reader->batch.last = false;
}

void reader_feed(Reader *reader, Slice bytes, bool last) {
    if (reader->finished) {
        return;
    }
    if (reader->text_used > reader->text.length / 2) {
        buffer_drop(&reader->text, reader->text_used);
        reader->text_used = 0;
    }
    const bool decoded = decoder_feed(&reader->decoder, bytes, last, &reader->text);
    reader->finished = last || !decoded;
    reader->failed |= !decoded && !reader->decoder.error[0];
}

static void read_piece(Reader *reader) {
    Batch *const batch = &reader->batch;
    const Slice rest = slice_from(buffer_slice(&reader->text), reader->text_used);
    Slice piece = {rest.data, rest.length < PIECE_SIZE ? rest.length : PIECE_SIZE};
    while (piece.length < rest.length && is_continuation(rest.data[piece.length])) {
        piece.length++;
    }
    buffer_add(buffer_cleared(&batch->text), piece);
    reader->text_used += piece.length;
    batch->last = reader->finished && piece.length == rest.length;
    batch->cut_off = batch->last && reader->decoder.error[0];
    reader->failed |= !stream_advance(&reader->stream, batch);
}

ReadStatus reader_next(Reader *reader, Game *game) {
    const Judging judging = {.file = reader->file,
                             .options = &reader->settings->judge,
                             .judge = &reader->judge,
                             .wants = reader->wants,
                             .context = reader->context};
    while (!reader->failed) {
        const ReadStatus status = batch_next(&reader->batch, &judging, game);
        const bool has_text = reader->text_used < reader->text.length || reader->finished;
        reader->failed = status == READ_NO_MEMORY;
        if (status == READ_END && reader->decoder.error[0]) {
            return READ_UNREADABLE;
        }
        if (status != READ_NEEDS_INPUT || !has_text) {
            return status;
        }
        read_piece(reader);
    }
    return READ_NO_MEMORY;
}

ReadStatus reader_first(Reader *reader, const ReadSettings *settings, const char *file, Slice text,
                        Game *game) {
    reader_start(reader, settings, file);
    reader_feed(reader, text, true);
    return reader_next(reader, game);
}

void reader_free(Reader *reader) {
    decoder_free(&reader->decoder);
    buffer_free(&reader->text);
    stream_free(&reader->stream);
    batch_free(&reader->batch);
    judge_free(&reader->judge);
}
