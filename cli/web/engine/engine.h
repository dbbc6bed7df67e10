/* The browser page's side of the C code, built as WebAssembly. The host (cli/web/page/worker.js)
 * puts a text into the argument and calls an engine_ function. That leaves one JSON document as its
 * answer, in a shape of cli/web/page/answers.js, or {"error": "..."}. An empty answer means that
 * memory ran out. Games are numbered from 1, and spans are byte offsets in the decoded text. */
#ifndef ALICEPGN_CLI_WEB_ENGINE_ENGINE_H
#define ALICEPGN_CLI_WEB_ENGINE_ENGINE_H

#include "cli/output/tree.h"
#include "rules/archive/names.h"
#include "rules/read/reader.h"
#include "rules/repair/partners.h"

#ifdef __wasm__
#define FOR_HOST __attribute__((visibility("default")))
#define FROM_HOST(name) __attribute__((import_module("host"), import_name(name)))
#else
#define FOR_HOST
#define FROM_HOST(name)
#endif

/* Makes the argument `length` bytes long, for the host to fill; NULL if memory ran out. */
FOR_HOST char *engine_argument(size_t length);
FOR_HOST const char *engine_answer(void);
FOR_HOST size_t engine_answer_length(void);
FOR_HOST const char *engine_text(void);
FOR_HOST size_t engine_text_length(void);

/* Forgets the settings. */
FOR_HOST void engine_reset(void);
/* The argument is a setting, such as "en-passant=arrival". */
FOR_HOST void engine_set(void);
/* The argument is the bytes of a file, which all later questions are about. */
FOR_HOST void engine_load(void);
FOR_HOST void engine_decode(void);

/* check.c */
/* In a long text, pairs that no tag declares are looked for only if there is time. */
FOR_HOST void engine_check(bool has_time);
FOR_HOST void engine_game(uint32_t number);
/* entry.c. A stop is the id of an item of the game's score. */
FOR_HOST void engine_moves(uint32_t number, uint32_t stop);
/* The argument is the two squares of an illegal move, such as "e1e3". */
FOR_HOST void engine_explain(uint32_t number, uint32_t stop);
/* The argument is a date as it was typed. Answers its export form, if it can mean only one day. */
FOR_HOST void engine_date(void);
/* repairs.c. `other` is the other player's sheet, or 0. The argument is the pins of the choices. */
FOR_HOST void engine_repairs(uint32_t number, uint32_t other);
/* article.c */
FOR_HOST void engine_extract(void);
/* exports.c. The argument is "pgn", "annotated" or "csv". */
FOR_HOST void engine_write(void);
/* The table as sections of HTML, as a whole page, and as CSV. The argument is a list of tie-breaks,
 * or empty. */
FOR_HOST void engine_table(void);
FOR_HOST void engine_table_page(void);
FOR_HOST void engine_table_csv(void);
FOR_HOST void engine_menus(void);

/* One worker runs one engine, and asks it one question at a time. */
typedef struct {
    Buffer argument;
    Buffer answer;
    Tree tree; /* that writes it */
    Buffer scratch;
    ReadSettings settings;
    Buffer text;     /* what was loaded, decoded */
    Decoder decoder; /* as decoding left it */

    Reader reader;
    ReadSettings text_settings; /* for reading `text`, which needs no more decoding */
    Game game;                  /* the one being read; its number is 0 if there is none */
    size_t game_start;          /* in `text` */
    Location game_location;
} Engine;

extern Engine engine;

/* Goes back to before the first game. */
void games_rewind(void);
/* Judges the next game into `engine.game`; false at the end. */
bool games_next(void);
/* The same for a game by its number. If there is none, that is the answer. */
bool games_open(uint32_t number);

/* Returns the open map of the answer. */
Tree *answer_begin(void);
void answer_end(void);
/* Answers one text under that key. */
void answer_text(const char *key, Slice text);
/* Replaces whatever was answered so far. */
void answer_error(const char *message);
/* Adds the keys "message" and "detail". Advice on an option becomes advice on its setting. */
void answer_words(Tree *tree, Slice message, Slice detail);
/* Adds the key "span", for offsets in the record of `engine.game`. */
void answer_span(Tree *tree, size_t start, size_t end);
/* The same from its first tag or token to its last, without the space around it. */
void answer_game_span(Tree *tree);

/* article.c: what the games of a text, as the strict reader cuts it, say of its being prose. */
typedef struct {
    uint64_t with_prose;
    uint64_t plain; /* games with tags in brackets, and no prose */
} ProseSigns;

void article_count_game(ProseSigns *signs, const Game *game);
bool article_is_likely(const ProseSigns *signs);

/* pairs.c: the games that are two sheets of one. */
typedef struct {
    size_t first; /* in `moves` */
    uint32_t count;
    bool is_uncounted;
} PlayedSheet;

/* Start from a zeroed one with `partners.fold` set. */
typedef struct {
    Partners partners;
    ARRAY(PlayedSheet) played; /* for each of its sheets */
    ARRAY(Move) moves;
    bool guesses; /* or else only tags make a pair */
    bool failed;  /* for lack of memory */
} Pairs;

#define NO_PLY UINT32_MAX

typedef struct {
    Phrase message; /* empty if there is no dispute */
    uint32_t ply;
} Dispute;

void pairs_add(Pairs *pairs, const Game *game);
/* Pairs the games that were added, and adds the keys "guessedPairs" and "pairs". */
void pairs_write(Pairs *pairs, Tree *tree);
/* What is unsettled about a sheet of `pairs->partners`. A pair's dispute is its first sheet's. */
Dispute pairs_dispute(const Pairs *pairs, size_t index);
/* The report's message lives in the dispute. */
Report pairs_report(Game *game, const Dispute *dispute);
void pairs_free(Pairs *pairs);

FoldText engine_fold;

#endif
