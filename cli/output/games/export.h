/* What the PGN and CSV writers share: which tags a game is written with, and how its moves are
 * spelled. A game is either respelled, if it is sound, or copied as its author wrote it. */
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

#define FIXABLE_CODES                                                                              \
    (CODE_BIT(CODE_FALSE_MATE) | CODE_BIT(CODE_FALSE_STALEMATE) | CODE_BIT(CODE_WRONG_BOARD))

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
    bool respell;
    unsigned strip;
    Notation notation; /* of the moves that are spelled anew */
    TagLines tags;
    FenText fen;
    Buffer *scratch; /* two of them */
    bool failed;
} Export;

void export_start(Export *export, const Record *record, const Verdict *verdict,
                  const ExportStyle *style, Buffer scratch[2]);
/* As PGN, a converted game gets the Seven Tag Roster first and its other tags sorted. */
void export_plan_tags(Export *export, const JudgeOptions *options, bool as_pgn);
void export_free(Export *export);

/* These may return text that lives in the scratch buffers. */
Slice export_tag_value(const Export *export, const TagLine *line);
/* The walk's current ply, claim, or fault. Empty if it is not to be written. */
Slice export_token(const Export *export, const Walk *walk, const Step *last_move);
/* The current comment's text. Sets `*is_claim` if it must stay in parentheses to keep its force. */
Slice export_comment(const Export *export, const Walk *walk, const Step *last_move, bool *is_claim);
/* Whether the current NAG or comment is to be written. */
bool export_keeps(const Export *export, const Token *token);
/* Whether the current result is a table's, with moves after it. That error must not be lost. */
bool export_result_is_early(const Export *export, const Walk *walk);
/* The distinct closing markers, joined by spaces; empty if the game has none. */
Slice export_markers(const Export *export);

#endif
