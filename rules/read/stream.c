#include "rules/read/stream.h"

#include "rules/verdict/walk.h"

void stream_start(Stream *stream, Format format) {
    *stream = (Stream){.state = {.format = format},
                       .detected = format == FORMAT_PGN || format == FORMAT_PARTS,
                       .location = {1, 1},
                       .tail = *buffer_cleared(&stream->tail)};
}

void stream_free(Stream *stream) {
    buffer_free(&stream->tail);
}

void batch_guess(Batch *batch) {
    batch->state_after_guess = (ParseState){.format = FORMAT_PGN};
    batch->used = parser_read(&batch->state_after_guess, buffer_slice(&batch->text), batch->last,
                              &batch->records);
    batch->guessed = true;
}

/* Reads on from the unfinished tail. False if that must wait for more text. */
static bool read_afresh(Stream *stream, Batch *batch) {
    buffer_add(&stream->tail, slice_from(buffer_slice(&batch->text), batch->overlap));
    record_list_clear(&batch->records);
    batch->used = 0;
    if (!batch->last && !parser_should_retry(stream->unused, stream->tail.length)) {
        return false;
    }
    stream->detected =
        stream->detected || parser_detect(&stream->state, buffer_slice(&stream->tail), batch->last);
    if (!stream->detected) {
        return false;
    }
    const Buffer whole = stream->tail;
    stream->tail = batch->text;
    batch->text = whole;
    batch->used =
        parser_read(&stream->state, buffer_slice(&batch->text), batch->last, &batch->records);
    return true;
}

bool stream_advance(Stream *stream, Batch *batch) {
    const bool confirmed = batch->guessed && stream->tail.length == batch->overlap &&
                           parser_is_between_games(&stream->state);
    batch->guessed = false;
    batch->next_game = 0;
    if (confirmed) {
        stream->state = batch->state_after_guess;
    }
    if (confirmed || read_afresh(stream, batch)) {
        const Slice text = buffer_slice(&batch->text);
        /* What stands just before the damage is a game only if its result shows that it is whole.
         */
        const size_t count = batch->records.records.count;
        if (batch->cut_off && count &&
            token_from(&batch->records.records.items[count - 1], 0, TOKEN_RESULT) == NO_TOKEN) {
            batch->records.records.count--;
        }
        batch->first_game = stream->games + 1;
        batch->cursor = (Cursor){text.data, stream->location};
        stream->games += batch->records.records.count;
        stream->unused = text.length - batch->used;
        buffer_add(buffer_cleared(&stream->tail), slice_from(text, batch->used));
        if (!batch->last) {
            stream->location = text_advance(stream->location, (Slice){text.data, batch->used});
        }
    }
    return !stream->tail.failed && !batch->text.failed && !batch->records.failed;
}

ReadStatus batch_next(Batch *batch, const Judging *judging, Game *game) {
    while (batch->next_game < batch->records.records.count) {
        const size_t index = batch->next_game++;
        *game = (Game){.file = judging->file,
                       .number = batch->first_game + index,
                       .record = &batch->records.records.items[index],
                       .cursor = &batch->cursor,
                       .relocator = judging->relocator};
        if (!judging->wants || judging->wants(judging->context, game)) {
            game->verdict = &judging->judge->verdict;
            const bool had_memory = judge_game(judging->judge, game->record, judging->options);
            return had_memory ? READ_GAME : READ_NO_MEMORY;
        }
    }
    return batch->last ? READ_END : READ_NEEDS_INPUT;
}

void batch_free(Batch *batch) {
    buffer_free(&batch->text);
    record_list_free(&batch->records);
}
