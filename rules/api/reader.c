/* The public reader: a Reader with its settings, which hands its games over as records. */
#include "rules/read/reader.h"
#include "parser/dump_detect.h"
#include "rules/api/handles.h"
#include "rules/api/version.h"
#include "rules/read/file_findings.h"

#include <stdlib.h>

struct alicepgn_reader {
    ReadSettings settings;
    bool started; /* the settings can no longer change */
    bool has_ended;
    Reader inner;
    alicepgn_record *current; /* of alicepgn_reader_next */
    Phrase problem;
    Phrase warning;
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
                                        "unreadable, illegal or ambiguous move",
                                        "the game is past a limit, so it cannot be written whole"};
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
        alicepgn_record_free(reader->current);
        free(reader);
    }
}

/* Returns what is wrong, and then changes nothing. */
static Phrase set_option(alicepgn_reader *reader, const char *option, const char *value) {
    if (reader->started) {
        return phrase("options are set before the first feed");
    }
    ReadSettings changed = reader->settings;
    const Phrase problem = settings_set(&changed, option, value);
    for (Code code = 0; code < CODE_COUNT && !problem.text[0]; code++) {
        if (settings_is_futile(&changed, code)) {
            return phrase("%s cannot be silenced or demoted, since what follows it is not checked",
                          CODES[code].name);
        }
    }
    if (!problem.text[0]) {
        reader->settings = changed;
    }
    return problem;
}

alicepgn_status alicepgn_reader_set(alicepgn_reader *reader, const char *option,
                                    const char *value) {
    if (!reader) {
        return ALICEPGN_BAD_ARGUMENT;
    }
    reader->problem = set_option(reader, option ? option : "", value);
    return reader->problem.text[0] ? ALICEPGN_BAD_ARGUMENT : ALICEPGN_OK;
}

const char *alicepgn_reader_problem(const alicepgn_reader *reader) {
    return reader ? reader->problem.text : "";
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

int alicepgn_is_dump(const void *bytes, size_t length) {
    Slice head = {bytes ? bytes : "", bytes ? length : 0};
    head.length = head.length < DUMP_HEAD_SIZE ? head.length : DUMP_HEAD_SIZE;
    Buffer text = {0};
    decode_head(NULL, head, &text);
    const bool is_dump = dump_is_yaml(buffer_slice(&text)) || dump_is_json(buffer_slice(&text));
    buffer_free(&text);
    return is_dump;
}

alicepgn_status alicepgn_reader_take(alicepgn_reader *reader, alicepgn_record **record) {
    static const alicepgn_status STATUSES[] = {[READ_GAME] = ALICEPGN_OK,
                                               [READ_NEEDS_INPUT] = ALICEPGN_NEED_INPUT,
                                               [READ_END] = ALICEPGN_END,
                                               [READ_UNREADABLE] = ALICEPGN_UNREADABLE,
                                               [READ_NO_MEMORY] = ALICEPGN_NO_MEMORY};
    if (record) {
        *record = NULL;
    }
    if (!reader || !record) {
        return ALICEPGN_BAD_ARGUMENT;
    }
    Game next;
    const ReadStatus status =
        reader->started ? reader_next(&reader->inner, &next) : READ_NEEDS_INPUT;
    reader->has_ended = status == READ_END;
    if (status != READ_GAME) {
        return STATUSES[status];
    }
    *record = api_record_new(&next, &reader->inner.judge.verdict, &reader->settings.judge);
    reader->inner.failed = !*record;
    return *record ? ALICEPGN_OK : ALICEPGN_NO_MEMORY;
}

alicepgn_status alicepgn_reader_next(alicepgn_reader *reader, const alicepgn_game **game) {
    if (game) {
        *game = NULL;
    }
    if (!reader || !game) {
        return ALICEPGN_BAD_ARGUMENT;
    }
    alicepgn_record *record = NULL;
    alicepgn_status status = alicepgn_reader_take(reader, &record);
    if (status == ALICEPGN_OK) {
        alicepgn_record_free(reader->current);
        reader->current = record;
        status = alicepgn_record_game(record, game);
        reader->inner.failed = status != ALICEPGN_OK;
    }
    return status;
}

const char *alicepgn_reader_error(const alicepgn_reader *reader) {
    return reader ? reader->inner.decoder.error : "";
}

const char *alicepgn_reader_warning(alicepgn_reader *reader) {
    if (reader && reader->has_ended && !reader->inner.stream.games) {
        return file_without_games(false);
    }
    if (!reader || !reader->inner.decoder.fallback_byte) {
        return "";
    }
    reader->warning = file_guessed_encoding(reader->inner.decoder.fallback_byte);
    return reader->warning.text;
}
