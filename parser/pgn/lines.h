/* Gives each line of PGN text its one kind. A "line" ends early where another kind of text starts
 * on it, so `Game 2 [White "Ada"] 1. e4` is three. */
#ifndef ALICEPGN_PARSER_PGN_LINES_H
#define ALICEPGN_PARSER_PGN_LINES_H

#include "parser/pgn/movetext.h"

/* How far a game has come. */
typedef enum {
    STAGE_ABOVE,   /* nothing but prose so far */
    STAGE_TAGS,    /* below a tag */
    STAGE_MOVES,   /* among the moves */
    STAGE_ASIDE,   /* in prose, below moves that have no result */
    STAGE_ENDED,   /* right after the result */
    STAGE_BETWEEN, /* in prose, below the result */
    STAGE_COUNT,
} Stage;

typedef enum {
    KIND_TAG,        /* [White "Ada"] */
    KIND_BROKEN_TAG, /* [White "Ada], White "Ada"], or a closing bracket with nothing to close */
    KIND_FIRST_MOVE, /* 1. e4 */
    KIND_MOVES,      /* 2. Nf3 Nc6, or 1-0 */
    KIND_ENDING,     /* Checkmate, or Result: 1-0, right below a game */
    KIND_DOUBTFUL,   /* White wins, +/-, or e4 is best */
    KIND_PLAYERS,    /* White: Ada; Black: Bo */
    KIND_PROSE,      /* Club night, or a comment */
    KIND_COUNT,
} LineKind;

typedef struct {
    LineKind kind;
    uint32_t start;
    Comment remark; /* the line as a remark, with its end; that is 0 if it can only be movetext */
    Tag tag;        /* of KIND_TAG */
} TextLine;

/* The line that follows the margin `above`. The scanner does not move. */
TextLine line_after(Scanner *scanner, Stage stage, Margin above);
/* Whether the text starts as the title of a game does: "Game 2", or "White: Ada". */
bool text_is_heading(Slice text);

/* title.c: the text from `start`, and before `limit`, that would be a title. */
Slice title_at(Scanner *scanner, uint32_t start, uint32_t limit);
/* endings.c: whether the line says how the game above it ended. `remark` is the comment that the
 * line starts with, if any; for a claim in bare words it is set to those. */
bool ending_at(Scanner *scanner, Stage stage, Margin above, Comment *remark);

#endif
