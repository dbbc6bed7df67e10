#include "parser/text/decode.h"
#include "rules/api/handles.h"
#include "rules/api/version.h"

#include <stdlib.h>

/* Text is parsed a piece at a time, so that one huge feed does not become one huge record list. */
enum { PIECE_SIZE = 128 << 10, ENCODING_NAME_SIZE = 64 };

struct alicepgn_reader {
    JudgeOptions options;
    char encoding[ENCODING_NAME_SIZE];
    Decoder decoder;
    Buffer text; /* decoded */
    size_t text_used;
    bool started;
    bool finished; /* no more text will come */
    bool failed;
    Stream stream;
    Batch batch;
    size_t next_game;
    Judge judge;
    alicepgn_game game;
};

const char *alicepgn_version(void) {
    return ALICEPGN_VERSION_TEXT;
}

const char *alicepgn_status_text(alicepgn_status status) {
    static const char *const TEXTS[] = {"success",
                                        "more input is needed",
                                        "no more games",
                                        "out of memory",
                                        "the input is not readable text",
                                        "bad argument",
                                        "malformed or impossible position",
                                        "unreadable, illegal or ambiguous move"};
    return (size_t)status < COUNT_OF(TEXTS) ? TEXTS[status] : "unknown status";
}

alicepgn_status alicepgn_reader_new(alicepgn_reader **reader) {
    *reader = calloc(1, sizeof **reader);
    if (!*reader) {
        return ALICEPGN_NO_MEMORY;
    }
    stream_start(&(*reader)->stream, FORMAT_DETECT);
    return ALICEPGN_OK;
}

void alicepgn_reader_free(alicepgn_reader *reader) {
    if (reader) {
        decoder_free(&reader->decoder);
        buffer_free(&reader->text);
        stream_free(&reader->stream);
        batch_free(&reader->batch);
        judge_free(&reader->judge);
        api_game_free(&reader->game);
        free(reader);
    }
}

static bool set_switch(JudgeOptions *options, Slice name) {
    if (slice_is(name, "pedantic")) {
        options->pedantic = codes_with(CODE_IS_PEDANTIC);
    } else if (slice_is(name, "syntax-only")) {
        options->syntax_only = true;
    } else if (slice_is(name, "no-allow")) {
        options->no_allow = true;
    } else {
        return false;
    }
    return true;
}

static bool set_value(alicepgn_reader *reader, Slice name, Slice value) {
    JudgeOptions *const options = &reader->options;
    const int rule = slice_choice(value, EP_RULE_NAMES, EP_RULE_COUNT);
    const int marks = slice_choice(value, BOARD_MARK_NAMES, COUNT_OF(BOARD_MARK_NAMES));
    if (slice_is(name, "en-passant") && rule >= 0) {
        options->en_passant = (EnPassantRule)rule;
    } else if (slice_is(name, "board-marks") && marks >= 0) {
        options->departure_marks = marks;
    } else if (slice_is(name, "variant") && slice_is(value, "alice")) {
        options->force_alice = true;
    } else if (slice_is(name, "from") && (slice_is(value, "pgn") || slice_is(value, "csv"))) {
        stream_start(&reader->stream, slice_is(value, "pgn") ? FORMAT_PGN : FORMAT_TABLE);
    } else if (slice_is(name, "encoding") && value.length < ENCODING_NAME_SIZE &&
               decoder_knows(value.data)) {
        memcpy(reader->encoding, value.data, value.length + 1);
        decoder_init(&reader->decoder, reader->encoding);
    } else {
        return slice_is(name, "pieces") && letters_parse(value, &options->letters);
    }
    return true;
}

alicepgn_status alicepgn_reader_set(alicepgn_reader *reader, const char *option,
                                    const char *value) {
    const bool good = option && !reader->started &&
                      (value ? set_value(reader, slice_of(option), slice_of(value))
                             : set_switch(&reader->options, slice_of(option)));
    return good ? ALICEPGN_OK : ALICEPGN_BAD_ARGUMENT;
}

static alicepgn_status take_bytes(alicepgn_reader *reader, Slice bytes, bool last) {
    if (reader->finished && !reader->decoder.error[0] && !reader->failed) {
        return last ? ALICEPGN_OK : ALICEPGN_BAD_ARGUMENT;
    }
    if (!reader->finished) {
        if (reader->text_used > reader->text.length / 2) {
            buffer_drop(&reader->text, reader->text_used);
            reader->text_used = 0;
        }
        const bool decoded = decoder_feed(&reader->decoder, bytes, last, &reader->text);
        reader->started = true;
        reader->finished = last || !decoded;
        reader->failed |= !decoded && !reader->decoder.error[0];
    }
    return reader->failed ? ALICEPGN_NO_MEMORY : ALICEPGN_OK;
}

alicepgn_status alicepgn_reader_feed(alicepgn_reader *reader, const void *bytes, size_t length) {
    return !bytes && length ? ALICEPGN_BAD_ARGUMENT
                            : take_bytes(reader, (Slice){bytes ? bytes : "", length}, false);
}

alicepgn_status alicepgn_reader_finish(alicepgn_reader *reader) {
    return take_bytes(reader, slice_of(""), true);
}

static void read_piece(alicepgn_reader *reader) {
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
    reader->next_game = 0;
}

alicepgn_status alicepgn_reader_next(alicepgn_reader *reader, const alicepgn_game **game) {
    *game = NULL;
    while (!reader->failed && reader->next_game == reader->batch.records.records.count) {
        if (reader->batch.last) {
            return reader->decoder.error[0] ? ALICEPGN_UNREADABLE : ALICEPGN_END;
        }
        if (reader->text_used == reader->text.length && !reader->finished) {
            return ALICEPGN_NEED_INPUT;
        }
        read_piece(reader);
    }
    if (!reader->failed) {
        Game next = batch_game(&reader->batch, reader->next_game++, NULL);
        next.verdict = &reader->judge.verdict;
        reader->failed = !judge_game(&reader->judge, next.record, &reader->options) ||
                         !api_game_fill(&reader->game, &next);
    }
    *game = reader->failed ? NULL : &reader->game;
    return reader->failed ? ALICEPGN_NO_MEMORY : ALICEPGN_OK;
}

const char *alicepgn_reader_error(const alicepgn_reader *reader) {
    return reader->decoder.error;
}
