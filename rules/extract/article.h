/* What the steps of extraction share. Each step fills its own array from those before it:
 *
 *     page.c        the text without markup, running heads and diagrams
 *     items.c       its words, moves, numbers and brackets
 *     headings.c    the lines that name players, a place and a year
 *     candidates.c  each move that could be a ply of a main line, and how much it looks like one
 *     endings.c     is asked, here and later, whether words or figures end a game
 *     path.c        the best path through the candidates, which is the games
 *     left_out.c    the moves off that path that look like main line
 *     game_parts.c  each game as parts, with its remarks and its result */
#ifndef ALICEPGN_RULES_EXTRACT_ARTICLE_H
#define ALICEPGN_RULES_EXTRACT_ARTICLE_H

#include "parser/record/claim_vocabulary.h"
#include "parser/record/word.h"
#include "rules/extract/extract.h"
#include "rules/extract/trail.h"
#include "rules/extract/vocabulary.h"

#define NOWHERE UINT32_MAX

/* Larger numbers are years or pages. */
enum { MOST_MOVES = 999 };

/* What parts an item from the one before it. A wrap is a line end that the margin forced. */
typedef enum { GAP_NONE, GAP_SPACE, GAP_COLUMN, GAP_WRAP, GAP_LINE, GAP_PARAGRAPH } Spacing;

/* In the cleaned text a wrap is '\n', and these stand for the other two line ends. */
enum { LINE_END = '\v', PARAGRAPH_END = '\f' };

/* The cleaned text from `at` up to the next anchor is a copy of the source from `place` on. */
typedef struct {
    uint32_t at;
    uint32_t line;
    uint32_t column;
    bool after_markup;
    bool is_quoted;
} Anchor;

typedef enum {
    ITEM_WORD,
    ITEM_SIGN, /* punctuation */
    ITEM_OPEN, /* a bracket that has its partner in the paragraph */
    ITEM_CLOSE,
    ITEM_NUMBER, /* with all its dots */
    ITEM_MOVE,
    ITEM_MARK, /* a glyph, or a word like "mate", that may belong to a move */
    ITEM_RESULT,
} ItemKind;

typedef struct {
    uint32_t start; /* in the cleaned text */
    uint32_t end;
    uint32_t value; /* a number's ply, a mark's SAYS_..., a result's Outcome, a bracket's partner */
    uint8_t kind;
    uint8_t gap;
    bool in_brackets : 1;
    bool after_markup : 1;
    bool is_quoted : 1;
    bool is_taken : 1; /* into a tag or a result, so it is no part of a remark */
} Item;

typedef struct {
    Slice name;
    Slice value;
} HeadingTag;

/* Lines in a row that give tags. */
typedef struct {
    uint32_t first; /* item */
    uint32_t end;
    uint32_t first_tag;
    uint32_t tag_count;
    bool is_sure; /* it has more than a dash between two names, which any title may have */
} Heading;

typedef ARRAY(Heading) Headings;

/* Plies count from 1 here, so White's are odd, and 0 means that no number is written. */
typedef struct {
    uint32_t first; /* item: its number, if it has one */
    uint32_t move;  /* item */
    uint32_t end;   /* item, after its marks */
    uint32_t ply;
    uint32_t counted;  /* its ply, by the last number of its run */
    Token token;       /* with what its marks say; junk for a misprint */
    int16_t entry;     /* the score of taking it without the candidate before it */
    int16_t exit;      /* and without the one after it */
    bool follows;      /* that one, with no word between */
    bool goes_on;      /* from that one, by its number too */
    bool is_long_shot; /* a mere word where a move is due */
    bool has_ending;   /* a result follows it */
    bool is_left_out;  /* of the best path, though it looks like main line */
} Candidate;

/* One step of the best path. */
typedef struct {
    uint32_t candidate;
    uint16_t ply;
    bool starts_game;
} MainPly;

typedef struct {
    const JudgeOptions *options;
    Dropped *dropped;
    Vocabulary *vocabulary; /* of claims */
    Buffer text;
    ARRAY(Anchor) anchors;
    ARRAY(Item) items; /* the last is an empty sign in a paragraph of its own, and is not counted */
    ARRAY(HeadingTag) tags;
    Headings headings;
    Headings lead_ins; /* players named in the sentence of a first move; these end no game */
    ARRAY(Candidate) candidates;
    ARRAY(MainPly) path;
    bool failed;
} Article;

void page_clean(Article *article, Slice source);
Location page_locate(const Article *article, uint32_t at);
void items_read(Article *article);
void candidates_find(Article *article);
void path_find(Article *article);
void left_out_mark(Article *article);

static inline uint32_t article_end(const Article *article) {
    return (uint32_t)article->items.count;
}

static inline const Item *item_at(const Article *article, uint32_t index) {
    return &article->items.items[index];
}

/* The text of the items from `first` up to `end`, of which there is at least one. */
static inline Slice items_text(const Article *article, uint32_t first, uint32_t end) {
    const uint32_t start = item_at(article, first)->start;
    return (Slice){article->text.data + start, item_at(article, end - 1)->end - start};
}

static inline Slice item_text(const Article *article, uint32_t index) {
    return items_text(article, index, index + 1);
}

static inline bool item_is_sign(const Article *article, uint32_t index, const char *signs) {
    const Item *const item = item_at(article, index);
    return item->kind == ITEM_SIGN && item->end > item->start &&
           is_one_of(article->text.data[item->start], signs);
}

/* The same for a move with and without its marks. */
static inline uint64_t hash_of_spelling(const Token *move) {
    return (uint64_t)move->value << 32 | (uint64_t)move->letter << 16 | (move->flags & SAYS_CASTLE);
}

/* items.c */
enum { LONGEST_SPACED_MOVE = 16 };
/* Reads the word that `text` starts with. A capture that was set with spaces, as "N x f6" is, is
 * read from a copy without them, which is left in `closed_up`; else that is empty. */
Word item_word(Slice text, bool in_brackets, char closed_up[LONGEST_SPACED_MOVE + 1]);
bool item_starts_sentence(const Article *article, uint32_t index);

#endif
