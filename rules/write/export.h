/* A game on its way out: the tags that it is written with, and the words of its moves and comments.
 * `convert` spells a sound game anew. Any other game keeps its author's words and all its findings.
 */
#ifndef ALICEPGN_RULES_WRITE_EXPORT_H
#define ALICEPGN_RULES_WRITE_EXPORT_H

#include "parser/record/raw.h"
#include "rules/core/fen.h"
#include "rules/verdict/judge_options.h"
#include "rules/verdict/walk.h"
#include "rules/write/wrap.h"

typedef enum {
    STYLE_SAN,
    STYLE_ALICE,
    STYLE_LONG,
    STYLE_UCI,
    STYLE_FIGURINE,
    STYLE_COUNT
} NotationStyle;
enum { STRIP_COMMENTS = 1 << 0, STRIP_NAGS = 1 << 1, STRIP_VARIATIONS = 1 << 2 };

typedef struct {
    Slice name;
    Slice value;
    const Tag *source; /* if set, it holds the value */
} TagLine;

typedef ARRAY(TagLine) TagLines;

typedef struct {
    NotationStyle notation;
    LetterSet letters; /* without a name, English */
    unsigned strip;
    bool fix;
    bool keeps_spelling; /* even of a sound game, as a dump does */
    bool annotate;
    bool positions; /* annotate each move with its position */
    TagLines tags;  /* to set in every game */
} ExportStyle;

typedef struct {
    const Record *record;
    const Verdict *verdict;
    const ExportStyle *style;
    bool respell; /* all of it was read and replayed, and it is being converted */
    unsigned strip;
    Notation notation;       /* of the moves that are spelled anew */
    unsigned mark_leaving_a; /* the SAYS_MARK_... that annotating adds to such a move, or 0 */
    TagLines tags;
    FenText fen;
    Buffer one_line; /* a token's text with its lines joined */
    Buffer made;     /* text that is put together here */
    Buffer escaped;  /* the text of a raw comment */
    bool failed;
    Walk walk;
    const Token *last_plies[MAX_DEPTH + 1]; /* of each line that the walk is in; or NULL */
} Export;

/* Whether `convert` spells the game anew, which corrects its small slips. */
bool export_is_sound(const Verdict *verdict, const ExportStyle *style);
/* Escapes and annotations may make a written game too long to be read again. */
static inline bool export_is_too_long(Slice written) {
    return written.length > MAX_GAME_BYTES && text_trim(written).length > MAX_GAME_BYTES;
}

void export_start(Export *export, const Record *record, const Verdict *verdict,
                  const ExportStyle *style);
/* As PGN, a converted game gets the Seven Tag Roster first and its other tags sorted. */
void export_plan_tags(Export *export, const JudgeOptions *options, bool as_pgn);
/* The value that a tag must be given to say how the game was read, where an option or the form of
 * its record said so; else NULL. */
const char *export_implied_value(const Export *export, TagId id);
/* Frees its memory. False if memory ran out along the way. */
bool export_finish(Export *export);

/* Steps to the next token; false after the last. */
static inline bool export_next(Export *export) {
    Walk *const walk = &export->walk;
    if (!walk_next(walk)) {
        return false;
    }
    if (token_is_ply(walk->token)) {
        export->last_plies[walk->line - walk->lines] = walk->token;
    } else if (walk->token->kind == TOKEN_OPEN) {
        export->last_plies[walk->line - walk->lines] = NULL;
    }
    return true;
}

/* Adds the value of a tag, with its quotes. */
void export_quote(Buffer *out, Slice text);

/* Text from the functions below may live in the buffers, until the next such call. */

Slice export_tag_value(Export *export, const TagLine *line);
/* Other programs take the last of two tags with one name. So a game that is spelled anew keeps the
 * second as a comment, and any other keeps it raw. */
static inline bool export_tag_becomes_comment(const Export *export, const Tag *tag) {
    return tag->flags & TAG_DUPLICATE && export->respell && !(export->strip & STRIP_COMMENTS);
}
Slice export_tag_comment(Export *export, const Tag *tag);
bool export_tag_is_raw(const TagLine *line, Slice value);

/* Whether a move is written from what it means, so that it says all that was claimed of it. If not,
 * it is written as it stands, with its glyph. */
bool export_spells_anew(const Export *export, const Token *move);
enum { MOVE_WORD_SIZE = 32 };
/* These write the current move, which was played in a game that is not respelled, as one plain
 * word, and return its length. The first keeps the author's, and returns 0 if it is spelled anew.
 */
size_t export_move_with_signs(const Export *export, char room[static MOVE_WORD_SIZE]);
size_t export_move_anew(const Export *export, char room[static MOVE_WORD_SIZE]);

/* The SAYS_MARK_... that annotating adds to the current move, or 0. */
static inline unsigned export_added_mark(const Export *export) {
    if (!export->mark_leaving_a || export->walk.token->flags & SAYS_MARK) {
        return 0;
    }
    /* A product, since the board is more than a processor can predict. */
    return export->mark_leaving_a ^ SAYS_MARK * facts_from_board(export->walk.step->facts);
}

static inline size_t export_put_mark(char *room, unsigned mark) {
    room[0] = '/';
    room[1] = mark == SAYS_MARK_A ? 'A' : 'B';
    return mark ? 2 : 0;
}

/* Whether the first `count` bytes of the move are plain, and eight can be read there. Of what an
 * algebraic move may have up to its square, only a leading ':' is not plain among the ASCII from
 * '-' on. Unlike a loop, this has no branch on the length, which no processor can predict. */
static inline bool export_starts_plainly(const Record *record, const Token *move, size_t count) {
    if (count >= sizeof(uint64_t) || move->start + sizeof(uint64_t) > record->text.length) {
        return false;
    }
    const uint64_t bytes = load_eight(record->text.data + move->start);
    const uint64_t others = bytes_below(bytes, '-') | (bytes & EACH_BYTE(0x80));
    return !(others & ~(UINT64_MAX << 8 * count)) && (char)bytes != ':' && !move->is_descriptive;
}

/* Like export_move_with_signs, and inline, since annotating spends its time here. */
static inline size_t export_move_as_written(const Export *export,
                                            char room[static MOVE_WORD_SIZE]) {
    const Token *const token = export->walk.token;
    const char *const move = export->record->text.data + token->start;
    const size_t length = token->end - token->start;
    /* Nearly every move is plain up to its square, and perhaps a "+". It needs no
     * second reading. */
    const size_t core = length - (move[length - 1] == '+');
    if (token->flags & ~(SAYS_CAPTURE | SAYS_CHECK) || export->style->fix ||
        !is_rank(move[core - 1]) || !is_file(move[core - 2]) ||
        !export_starts_plainly(export->record, token, core)) {
        return export_move_with_signs(export, room);
    }
    memcpy(room, move, sizeof(uint64_t));
    const size_t mark = export_put_mark(room + core, export_added_mark(export));
    room[core + mark] = '+';
    return length + mark;
}

/* Whether --fix corrects what is claimed of the move. */
bool export_fixes(const Export *export, const Token *move);

/* A comment's text, on one line and without its delimiters. */
Slice export_comment(Export *export, const Token *comment);

#endif
