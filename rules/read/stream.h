/* Text in, judged games out: the one loop that the program, the library, the page and the tests
 * share. A Stream is the progress through one file, and a Batch is one stretch of its text. The
 * program gives batches to several threads; reader.h drives the same steps with none. */
#ifndef ALICEPGN_RULES_READ_STREAM_H
#define ALICEPGN_RULES_READ_STREAM_H

#include "parser/parser.h"
#include "rules/judge/judge.h"
#include "rules/read/game.h"

typedef struct {
    ParseState state;
    bool detected;
    uint64_t games;
    Location location; /* of the tail */
    Buffer tail;       /* text that is not yet part of a whole game */
    size_t unused;     /* the tail's length when it last proved too short */
} Stream;

typedef struct {
    Buffer text;
    size_t overlap; /* this much of the text was also the end of the batch before */
    bool last;      /* of its file */
    bool cut_off;   /* the file is damaged after this text */

    bool guessed;
    ParseState state_after_guess;
    RecordList records;
    size_t used;
    uint64_t first_game;
    size_t next_game; /* among `records` */
    Cursor cursor;
} Batch;

/* How the games of a batch are judged. */
typedef struct {
    const char *file; /* the name that the games are given */
    const JudgeOptions *options;
    Judge *judge;
    /* If set, it is asked before any replay, and a game that it refuses is passed over. */
    bool (*wants)(void *context, const Game *game);
    void *context;
    Relocator relocator;
} Judging;

typedef enum { READ_GAME, READ_NEEDS_INPUT, READ_END, READ_UNREADABLE, READ_NO_MEMORY } ReadStatus;

void stream_start(Stream *stream, Format format);
void stream_free(Stream *stream);

/* Optional, and needs no stream: parses the text as if a PGN game started with it. */
void batch_guess(Batch *batch);
/* Confirms the guess or reads the text afresh, so that the batch holds the file's next games.
 * False if memory ran out. */
bool stream_advance(Stream *stream, Batch *batch);
/* Judges the next game, which holds until the next call. After the last, the status is
 * READ_NEEDS_INPUT, or READ_END if the file is over. */
ReadStatus batch_next(Batch *batch, const Judging *judging, Game *game);
void batch_free(Batch *batch);

#endif
