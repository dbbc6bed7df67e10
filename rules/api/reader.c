/* The public reader: a Reader with its settings, and the current game in its public form. */
#include "rules/read/reader.h"
#include "rules/api/handles.h"
#include "rules/api/version.h"

#include <stdlib.h>

struct alicepgn_reader {
    ReadSettings settings;
    bool started; /* the settings can no longer change */
    Reader inner;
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
    if (!reader) {
        return ALICEPGN_BAD_ARGUMENT;
    }
    *reader = calloc(1, sizeof **reader);
    return *reader ? ALICEPGN_OK : ALICEPGN_NO_MEMORY;
}

void alicepgn_reader_free(alicepgn_reader *reader) {
    if (reader) {
        reader_free(&reader->inner);
        api_game_free(&reader->game);
        free(reader);
    }
}

alicepgn_status alicepgn_reader_set(alicepgn_reader *reader, const char *option,
                                    const char *value) {
    if (!reader || !option || reader->started) {
        return ALICEPGN_BAD_ARGUMENT;
    }
    ReadSettings changed = reader->settings;
    bool is_refused = settings_set(&changed, option, value).text[0];
    for (Code code = 0; code < CODE_COUNT; code++) {
        is_refused |= settings_is_futile(&changed, code);
    }
    if (is_refused) {
        return ALICEPGN_BAD_ARGUMENT;
    }
    reader->settings = changed;
    return ALICEPGN_OK;
}

static alicepgn_status take_bytes(alicepgn_reader *reader, Slice bytes, bool last) {
    Reader *const inner = &reader->inner;
    if (!reader->started) {
        reader_start(inner, &reader->settings, NULL);
        reader->started = true;
    }
    const bool was_finished = inner->finished && !inner->decoder.error[0];
    reader_feed(inner, bytes, last);
    if (inner->failed) {
        return ALICEPGN_NO_MEMORY;
    }
    return was_finished && !last ? ALICEPGN_BAD_ARGUMENT : ALICEPGN_OK;
}

alicepgn_status alicepgn_reader_feed(alicepgn_reader *reader, const void *bytes, size_t length) {
    if (!reader || (!bytes && length)) {
        return ALICEPGN_BAD_ARGUMENT;
    }
    return take_bytes(reader, (Slice){bytes ? bytes : "", length}, false);
}

alicepgn_status alicepgn_reader_finish(alicepgn_reader *reader) {
    return reader ? take_bytes(reader, slice_of(""), true) : ALICEPGN_BAD_ARGUMENT;
}

alicepgn_status alicepgn_reader_next(alicepgn_reader *reader, const alicepgn_game **game) {
    static const alicepgn_status STATUSES[] = {[READ_GAME] = ALICEPGN_OK,
                                               [READ_NEEDS_INPUT] = ALICEPGN_NEED_INPUT,
                                               [READ_END] = ALICEPGN_END,
                                               [READ_UNREADABLE] = ALICEPGN_UNREADABLE,
                                               [READ_NO_MEMORY] = ALICEPGN_NO_MEMORY};
    if (game) {
        *game = NULL;
    }
    if (!reader || !game) {
        return ALICEPGN_BAD_ARGUMENT;
    }
    Game next;
    const ReadStatus status =
        reader->started ? reader_next(&reader->inner, &next) : READ_NEEDS_INPUT;
    if (status != READ_GAME) {
        return STATUSES[status];
    }
    if (!api_game_fill(&reader->game, &next)) {
        reader->inner.failed = true;
        return ALICEPGN_NO_MEMORY;
    }
    *game = &reader->game;
    return ALICEPGN_OK;
}

const char *alicepgn_reader_error(const alicepgn_reader *reader) {
    return reader ? reader->inner.decoder.error : "";
}
