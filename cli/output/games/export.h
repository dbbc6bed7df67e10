/* What the PGN and CSV writers share: which tags a game is written with, and the text of each of
 * its tokens. A writer steps through the game with export_next, and asks about the token it is at.
 * The moves of a sound game are spelled anew; any other game keeps its author's words. */
#ifndef ALICEPGN_CLI_OUTPUT_GAMES_EXPORT_H
#define ALICEPGN_CLI_OUTPUT_GAMES_EXPORT_H

#include "rules/core/fen.h"
#include "rules/judge/judge_options.h"
#include "rules/judge/walk.h"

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
    bool annotate;
    bool positions; /* annotate each move with its position */
    TagLines tags;  /* to set in every game */
} ExportStyle;

typedef struct {
    const Record *record;
    const Verdict *verdict;
    const ExportStyle *style;
    bool sound;          /* all of it was read and replayed, and no claim on a move is false */
    bool respell;        /* it is sound, and is not just being annotated */
    bool has_pgn_source; /* its text is PGN, and its tokens follow that text */
    unsigned strip;
    Notation notation; /* of the moves that are spelled anew */
    TagLines tags;
    FenText fen;
    Buffer one_line; /* a token's text with its lines joined */
    Buffer made;     /* text that is put together here */
    bool failed;
    Walk walk;
    const Step *last_plies[MAX_DEPTH + 1]; /* of each line that the walk is in; or NULL */
} Export;

/* Why text is kept in an [%unread] comment. Moves read back as a warning, the others as errors. */
typedef enum { UNREAD_MOVES, UNREAD_TAG, UNREAD_CELL } UnreadKind;

void export_start(Export *export, const Record *record, const Verdict *verdict,
                  const ExportStyle *style);
/* As PGN, a converted game gets the Seven Tag Roster first and its other tags sorted. */
void export_plan_tags(Export *export, const JudgeOptions *options, bool as_pgn);
/* Frees its memory. False if memory ran out along the way. */
bool export_finish(Export *export);

/* Steps to the next token; false after the last. */
static inline bool export_next(Export *export) {
    Walk *const walk = &export->walk;
    if (!walk_next(walk)) {
        return false;
    }
    if (token_is_ply(walk->token)) {
        export->last_plies[walk->line - walk->lines] = walk->step;
    } else if (walk->token->kind == TOKEN_OPEN) {
        export->last_plies[walk->line - walk->lines] = NULL;
    }
    return true;
}

/* Text from the functions below may live in the two buffers, until the next such call. */

Slice export_tag_value(Export *export, const TagLine *line);
/* Other programs take the last of two tags with one name, so a sound game keeps only the first as
 * a tag, and the other as a comment. */
static inline bool export_tag_becomes_comment(const Export *export, const Tag *tag) {
    return tag->flags & TAG_DUPLICATE && export->respell && !(export->strip & STRIP_COMMENTS);
}
Slice export_tag_comment(Export *export, const Tag *tag);

/* The current move, which was played. If it is one word, it is put in `room`. */
Slice export_move(Export *export, char room[MOVE_TEXT_SIZE]);
/* The current ply, claim or fault, or the mark of a variation that was left open. Empty if there is
 * nothing to write. */
Slice export_token(Export *export);
/* The current comment's text, on one line and without its delimiters. */
Slice export_comment(Export *export);
/* Likewise, for a comment that is written in parentheses. */
Slice export_remark(Export *export);
/* The current token as the text of an [%unread] comment. */
Slice export_unread(Export *export, UnreadKind kind);
/* The comment that keeps the warning for the "d4 e5" of "1. e4 d5 1-0 d4 e5", once those moves are
 * a game of their own; or such a warning on a tag or a row. Empty for any other game. */
Slice export_start_mark(const Export *export);
/* The distinct closing markers, joined by spaces; empty if the game has none. */
Slice export_markers(Export *export);

/* Whether the current comment, like "(on board B)", needs its parentheses to keep its force. */
bool export_needs_parentheses(const Export *export);
/* Whether the current unreadable words are unreadable wherever they stand, as "d9" is and "2" is
 * not. With `numbers_too`, a number far from the move's own counts, as it does in PGN. */
bool export_junk_is_plain(const Export *export, bool numbers_too);
/* Whether unreadable words are so only for what they touch, as the "e4" of "e4(B)5" is. */
bool export_junk_holds_move(Slice junk);
/* Whether the current comment drew a warning that it may hold moves which were not checked. */
bool export_holds_unread_moves(const Export *export);
/* Whether --fix changes the board that the current comment names. */
bool export_corrects_prose(const Export *export);
/* Whether a NAG or comment is to be written. */
bool export_keeps(const Export *export, const Token *token);
/* Whether `annotate` wrote the comment, and nothing is lost with it. */
bool export_is_annotation(const Export *export, const Token *comment);
/* Whether the current result is a table's, with moves after it. That error must not be lost. */
bool export_result_is_early(const Export *export);

#endif
