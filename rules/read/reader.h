/* Reads and judges the bytes of one file, with no threads and no files: feed bytes, take games
 * until more input is needed, and so on to the end. It holds about one feed and one game. */
#ifndef ALICEPGN_RULES_READ_READER_H
#define ALICEPGN_RULES_READ_READER_H

#include "parser/text/decode.h"
#include "rules/read/settings.h"
#include "rules/read/stream.h"

/* Start from a zeroed one. It can be started again for another file, and keeps its memory. */
typedef struct {
    const ReadSettings *settings;
    const char *file;
    /* These two may be set, as in Judging. */
    bool (*wants)(void *context, const Game *game);
    void *context;
    Decoder decoder; /* its `error` says why the bytes are unreadable */
    Buffer text;     /* decoded */
    size_t text_used;
    bool finished; /* no more text will come */
    bool failed;   /* for lack of memory */
    Stream stream;
    Batch batch;
    Judge judge;
} Reader;

/* The settings and the name must outlive the reading. */
void reader_start(Reader *reader, const ReadSettings *settings, const char *file);
/* The bytes are copied, and may be cut anywhere. */
void reader_feed(Reader *reader, Slice bytes, bool last);
/* The game holds until the next call. The games before unreadable bytes come first. */
ReadStatus reader_next(Reader *reader, Game *game);
/* All three in a row, for a text that is at hand: judges its first game. */
ReadStatus reader_first(Reader *reader, const ReadSettings *settings, const char *file, Slice text,
                        Game *game);
void reader_free(Reader *reader);

#endif
