/* libalicepgn: read, judge and write Alice Chess records; make positions and play moves.
 *
 * The library has no global state, and never prints or exits. Different handles may be used from
 * different threads at once; one handle, by one thread at a time. All text is UTF-8. Handles come
 * from a *_new function and go to the matching *_free, which accepts NULL. Everything else that a
 * function returns stays the library's. Later versions only add to this header.
 *
 * A NULL handle is harmless. A function that returns a status gives ALICEPGN_BAD_ARGUMENT, one that
 * returns a pointer gives NULL, or "" for an error, a problem or a warning; a number is 0, and the
 * verdict is ALICEPGN_INVALID. */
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
    ALICEPGN_BAD_MOVE = 7, /* unreadable, illegal or ambiguous */
    ALICEPGN_TOO_LARGE = 8 /* the game is past a limit, so it cannot be written whole */
} alicepgn_status;

typedef enum { ALICEPGN_VALID = 0, ALICEPGN_INVALID = 1, ALICEPGN_SKIPPED = 2 } alicepgn_verdict;

typedef struct alicepgn_reader alicepgn_reader;
typedef struct alicepgn_record alicepgn_record;
typedef struct alicepgn_game alicepgn_game;
typedef struct alicepgn_writer alicepgn_writer;
typedef struct alicepgn_position alicepgn_position;

/* The library allocates these four, so that later versions can add fields at their ends. */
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
    unsigned traits; /* a sum of those below */
} alicepgn_move;

enum {
    ALICEPGN_MOVE_CAPTURES = 1,
    ALICEPGN_MOVE_CHECKS = 2,
    ALICEPGN_MOVE_CASTLES = 4,
    ALICEPGN_MOVE_EN_PASSANT = 8
};

typedef struct {
    const char *severity; /* "error", "warning" or "note" */
    const char *code;     /* such as "illegal-move" */
    const char *reason;   /* of an illegal move, or NULL */
    const char *message;
    uint64_t line; /* from 1; columns count characters, and the end is exclusive */
    uint64_t column;
    uint64_t end_column;
    uint32_t ply;       /* 0 if it is about no move */
    const char *detail; /* the rule behind it; may be empty */
} alicepgn_finding;

/* A comment or a NAG belongs to the move before it in its line, and a variation is played in place
 * of that move. Pass over kinds that you do not know. */
typedef enum {
    ALICEPGN_ITEM_MOVE = 0, /* it was played; a pass in a variation is "--", and "0000" in UCI */
    ALICEPGN_ITEM_UNPLAYED = 1, /* unreadable text, a move that failed, or one after either */
    ALICEPGN_ITEM_COMMENT = 2,
    ALICEPGN_ITEM_NAG = 3,  /* "!?" is one too, and its text is "$5" */
    ALICEPGN_ITEM_OPEN = 4, /* of a variation; each has its close, and they nest */
    ALICEPGN_ITEM_CLOSE = 5,
    ALICEPGN_ITEM_ESCAPE = 6 /* a line after '%', which is for other programs */
} alicepgn_item_kind;

typedef struct {
    alicepgn_item_kind kind;
    uint32_t nag;              /* the number of a NAG */
    const alicepgn_move *move; /* NULL unless it is ALICEPGN_ITEM_MOVE */
    const char *text;          /* as written, on one line; a comment has no braces */
    size_t text_length;        /* the text may hold NUL bytes */
} alicepgn_item;

ALICEPGN_API const char *alicepgn_version(void);
ALICEPGN_API const char *alicepgn_status_text(alicepgn_status status);

/* 1 if `alicepgn check` would take a file that starts with these bytes for a YAML or JSON dump,
 * which a reader would misread as PGN; else 0. Give it the first 4096, or all. */
ALICEPGN_API int alicepgn_is_dump(const void *bytes, size_t length);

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
/* What was wrong with the last option that was set; empty if nothing was. */
ALICEPGN_API const char *alicepgn_reader_problem(const alicepgn_reader *reader);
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
/* What is doubtful about the bytes so far: a guessed encoding, or an end with no game. Empty if
 * nothing is. */
ALICEPGN_API const char *alicepgn_reader_warning(alicepgn_reader *reader);

/* In place of alicepgn_reader_next: hands over the next game as a record, which is yours to free
 * and outlives the reader. This is the quick way to verdicts, since tags and moves are spelled out
 * only when the record's game is first asked for. That game holds as long as the record. */
ALICEPGN_API alicepgn_status alicepgn_reader_take(alicepgn_reader *reader,
                                                  alicepgn_record **record);
ALICEPGN_API void alicepgn_record_free(alicepgn_record *record);
ALICEPGN_API alicepgn_verdict alicepgn_record_verdict(const alicepgn_record *record);
ALICEPGN_API alicepgn_status alicepgn_record_game(alicepgn_record *record,
                                                  const alicepgn_game **game);

ALICEPGN_API alicepgn_verdict alicepgn_game_verdict(const alicepgn_game *game);
/* "1-0", "0-1", "1/2-1/2", "1/2-0", "0-1/2" or "*", as recorded. */
ALICEPGN_API const char *alicepgn_game_result(const alicepgn_game *game);
/* "checkmate", "stalemate", "bare-kings", "fivefold", "seventy-five-moves", or NULL. */
ALICEPGN_API const char *alicepgn_game_ending(const alicepgn_game *game);
/* The FEN of the start, or NULL if the game has no usable one. */
ALICEPGN_API const char *alicepgn_game_start(const alicepgn_game *game);
/* The rule that it was judged by, as alicepgn_position_new takes it. */
ALICEPGN_API const char *alicepgn_game_en_passant(const alicepgn_game *game);
/* These count from 0, and return NULL after the last. The moves are the main line's, as far as it
 * replays. The items are the moves of all lines, with the comments and NAGs, in their order. */
ALICEPGN_API const alicepgn_tag *alicepgn_game_tag(const alicepgn_game *game, size_t index);
ALICEPGN_API const alicepgn_move *alicepgn_game_move(const alicepgn_game *game, size_t index);
ALICEPGN_API const alicepgn_finding *alicepgn_game_finding(const alicepgn_game *game, size_t index);
ALICEPGN_API const alicepgn_item *alicepgn_game_item(const alicepgn_game *game, size_t index);

/* Writing: a game as PGN, just as `alicepgn convert` writes it. A game that is not sound keeps its
 * author's words, and its faults. */
ALICEPGN_API alicepgn_status alicepgn_writer_new(alicepgn_writer **writer);
ALICEPGN_API void alicepgn_writer_free(alicepgn_writer *writer);
/* Sets an option as on the command line: "notation", "to-pieces", "strip" or "tag". With a NULL
 * value, "annotate" writes as that command does, which takes only "tag" of those. */
ALICEPGN_API alicepgn_status alicepgn_writer_set(alicepgn_writer *writer, const char *option,
                                                 const char *value);
/* What was wrong with the last option that was set; empty if nothing was. */
ALICEPGN_API const char *alicepgn_writer_problem(const alicepgn_writer *writer);
/* The text ends with an empty line and a NUL, and holds until the next call with this writer.
 * `length` may be NULL. */
ALICEPGN_API alicepgn_status alicepgn_writer_pgn(alicepgn_writer *writer, const alicepgn_game *game,
                                                 const char **text, size_t *length);

/* Positions, each with the moves that were played on it. A NULL `fen` is the usual start, and a
 * NULL `en_passant` the rule "none". */
ALICEPGN_API alicepgn_status alicepgn_position_new(alicepgn_position **position, const char *fen,
                                                   const char *en_passant);
ALICEPGN_API alicepgn_status alicepgn_position_copy(alicepgn_position **copy,
                                                    const alicepgn_position *position);
ALICEPGN_API void alicepgn_position_free(alicepgn_position *position);
/* Writes why alicepgn_position_new refuses these two, or "", in at most `size` bytes. */
ALICEPGN_API void alicepgn_position_problem(const char *fen, const char *en_passant, char *text,
                                            size_t size);
/* What these two return holds until the next call with the same position. The legal moves count
 * from 0, with NULL after the last. */
ALICEPGN_API const char *alicepgn_position_fen(alicepgn_position *position);
ALICEPGN_API const alicepgn_move *alicepgn_position_move(alicepgn_position *position, size_t index);
/* Plays a move in SAN, UCI or another English spelling. Its marks are not judged. On failure the
 * position stays as it was. */
ALICEPGN_API alicepgn_status alicepgn_position_play(alicepgn_position *position, const char *move);
/* Takes the last move back. If none was played, that is ALICEPGN_BAD_ARGUMENT. */
ALICEPGN_API alicepgn_status alicepgn_position_undo(alicepgn_position *position);
/* These two read a move as alicepgn_position_play does, and do not play it. The first gives the
 * legal move that it names, or NULL. The second says why it names none, or gives NULL: the code is
 * "illegal-move" with a reason, "ambiguous-move", "syntax", or "false-capture" for a wrong victim
 * as in "NxQ". What they return holds until the next call with the same position. */
ALICEPGN_API const alicepgn_move *alicepgn_position_find(alicepgn_position *position,
                                                         const char *move);
ALICEPGN_API const alicepgn_finding *alicepgn_position_refusal(alicepgn_position *position,
                                                               const char *move);

/* The FEN letter of the piece on a square such as "e4" of board 'A' or 'B'; '.' if there is none,
 * and 0 if that is no square or no board. */
ALICEPGN_API char alicepgn_position_piece(const alicepgn_position *position, char board,
                                          const char *square);
/* 1 if the side to move is in check, else 0. */
ALICEPGN_API int alicepgn_position_check(const alicepgn_position *position);
/* How the rules end the game in this position, in the words of alicepgn_game_ending; or NULL. */
ALICEPGN_API const char *alicepgn_position_ending(const alicepgn_position *position);
/* How often it has stood among the moves that were played on it, now included, and no further back
 * than 256 plies. */
ALICEPGN_API unsigned alicepgn_position_occurrences(const alicepgn_position *position);
/* The draws that the side to move may claim, as a sum of these. */
enum {
    ALICEPGN_CLAIM_THREEFOLD = 1,
    ALICEPGN_CLAIM_FIFTY_MOVES = 2,
    ALICEPGN_CLAIM_THREEFOLD_BY_MOVE = 4, /* not yet, but by naming the move that brings it about */
    ALICEPGN_CLAIM_FIFTY_MOVES_BY_MOVE = 8
};
ALICEPGN_API unsigned alicepgn_position_claims(const alicepgn_position *position);

#ifdef __cplusplus
}
#endif

#endif
