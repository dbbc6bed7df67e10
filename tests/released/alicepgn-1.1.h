/* libalicepgn: read and judge Alice Chess records; make positions and play moves.
 *
 * The library has no global state, and never prints or exits. Different handles may be used from
 * different threads at once; one handle, by one thread at a time. All text is UTF-8. Handles come
 * from a *_new function and go to the matching *_free, which accepts NULL. Everything else that a
 * function returns stays the library's. Later versions only add to this header.
 *
 * A NULL handle is harmless. A function that returns a status gives ALICEPGN_BAD_ARGUMENT, one that
 * returns a pointer gives NULL, alicepgn_reader_error gives "", and the verdict is
 * ALICEPGN_INVALID. */
#ifndef ALICEPGN_H
#define ALICEPGN_H

#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__)
#define ALICEPGN_API __attribute__((visibility("default")))
#else
#define ALICEPGN_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef enum {
    ALICEPGN_OK = 0,
    ALICEPGN_NEED_INPUT = 1, /* feed more bytes, or finish */
    ALICEPGN_END = 2,        /* there are no more games */
    ALICEPGN_NO_MEMORY = 3,  /* the handle can now only be freed */
    ALICEPGN_UNREADABLE = 4, /* the bytes are not text; see alicepgn_reader_error */
    ALICEPGN_BAD_ARGUMENT = 5,
    ALICEPGN_BAD_FEN = 6,
    ALICEPGN_BAD_MOVE = 7 /* unreadable, illegal or ambiguous */
} alicepgn_status;

typedef enum { ALICEPGN_VALID = 0, ALICEPGN_INVALID = 1, ALICEPGN_SKIPPED = 2 } alicepgn_verdict;

typedef struct alicepgn_reader alicepgn_reader;
typedef struct alicepgn_game alicepgn_game;
typedef struct alicepgn_position alicepgn_position;

/* The library allocates these three, so that later versions can add fields at their ends. */
typedef struct {
    const char *name;
    const char *value;
    size_t value_length; /* a value may hold NUL bytes */
} alicepgn_tag;

typedef struct {
    const char *san;
    const char *uci;
    char from_board; /* 'A' or 'B'; the piece arrives on the other */
    const char *fen; /* after the move */
} alicepgn_move;

typedef struct {
    const char *severity; /* "error", "warning" or "note" */
    const char *code;     /* such as "illegal-move" */
    const char *reason;   /* of an illegal move, or NULL */
    const char *message;
    uint64_t line; /* from 1; columns count characters, and the end is exclusive */
    uint64_t column;
    uint64_t end_column;
    uint32_t ply; /* 0 if it is about no move */
} alicepgn_finding;

ALICEPGN_API const char *alicepgn_version(void);
ALICEPGN_API const char *alicepgn_status_text(alicepgn_status status);

/* Reading: feed bytes, and after each feed take games until the status is not ALICEPGN_OK; then
 * finish, and take the rest. A reader holds about one feed and one game, and reads one file. */
ALICEPGN_API alicepgn_status alicepgn_reader_new(alicepgn_reader **reader);
ALICEPGN_API void alicepgn_reader_free(alicepgn_reader *reader);
/* Before the first feed, sets an option as on the command line: "en-passant", "variant",
 * "board-marks", "pieces", "from", "encoding", "proof-nodes", "ignore" or "severity"; or, with a
 * NULL value, "pedantic", "syntax-only" or "no-allow". Ignoring or demoting a code that cannot be
 * silenced is ALICEPGN_BAD_ARGUMENT, and changes nothing. */
ALICEPGN_API alicepgn_status alicepgn_reader_set(alicepgn_reader *reader, const char *option,
                                                 const char *value);
/* The bytes are copied. They may be cut anywhere, and must not be compressed. */
ALICEPGN_API alicepgn_status alicepgn_reader_feed(alicepgn_reader *reader, const void *bytes,
                                                  size_t length);
ALICEPGN_API alicepgn_status alicepgn_reader_finish(alicepgn_reader *reader);
/* The game, and all that it gives, holds until the next call of this function. After the games
 * that precede unreadable bytes, the status is ALICEPGN_UNREADABLE. */
ALICEPGN_API alicepgn_status alicepgn_reader_next(alicepgn_reader *reader,
                                                  const alicepgn_game **game);
/* Why the bytes are unreadable; empty if they are not. */
ALICEPGN_API const char *alicepgn_reader_error(const alicepgn_reader *reader);

ALICEPGN_API alicepgn_verdict alicepgn_game_verdict(const alicepgn_game *game);
/* "1-0", "0-1", "1/2-1/2", "1/2-0", "0-1/2" or "*", as recorded. */
ALICEPGN_API const char *alicepgn_game_result(const alicepgn_game *game);
/* "checkmate", "stalemate", "bare-kings", "fivefold", "seventy-five-moves", or NULL. */
ALICEPGN_API const char *alicepgn_game_ending(const alicepgn_game *game);
/* The FEN of the start, or NULL if the game has no usable one. */
ALICEPGN_API const char *alicepgn_game_start(const alicepgn_game *game);
/* These count from 0, and return NULL after the last. The moves are the main line's, as far as it
 * replays. */
ALICEPGN_API const alicepgn_tag *alicepgn_game_tag(const alicepgn_game *game, size_t index);
ALICEPGN_API const alicepgn_move *alicepgn_game_move(const alicepgn_game *game, size_t index);
ALICEPGN_API const alicepgn_finding *alicepgn_game_finding(const alicepgn_game *game, size_t index);

/* Positions. A NULL `fen` is the usual start, and a NULL `en_passant` the rule "none". */
ALICEPGN_API alicepgn_status alicepgn_position_new(alicepgn_position **position, const char *fen,
                                                   const char *en_passant);
ALICEPGN_API void alicepgn_position_free(alicepgn_position *position);
/* What these two return holds until the next call with the same position. The legal moves count
 * from 0, with NULL after the last. */
ALICEPGN_API const char *alicepgn_position_fen(alicepgn_position *position);
ALICEPGN_API const alicepgn_move *alicepgn_position_move(alicepgn_position *position, size_t index);
/* Plays a move in SAN, UCI or another English spelling. Its marks are not judged. On failure the
 * position stays as it was. */
ALICEPGN_API alicepgn_status alicepgn_position_play(alicepgn_position *position, const char *move);

#ifdef __cplusplus
}
#endif

#endif
