/* The state of reading one game, shared by the files of the grammar. */
#ifndef ALICEPGN_PARSER_PGN_SCANNER_H
#define ALICEPGN_PARSER_PGN_SCANNER_H

#include "parser/record/word.h"
#include "parser/text/text.h"

/* A state of the scanner to which it can return. */
typedef struct {
    uint32_t at;
    size_t token_count;
} Checkpoint;

typedef struct {
    const char *text;
    uint32_t at;
    uint32_t end;
    bool starved; /* some decision met the end of the text, and more text could change it */
    bool settled; /* the game is whole; only what may trail it is still being read */
    Checkpoint settled_at;
    LinePlace first_place;

    RecordList *list;
    Record record;
    size_t first_token; /* in the list */
    size_t first_tag;
    uint32_t fast_tags;   /* how many fast_tags.c read; they are not in the list's `other_tags` */
    uint16_t token_flags; /* given to every token */
    uint32_t cell_start;  /* no token before this joins with one after it */

    bool in_moves;
    bool between_games;   /* so a remark may be the next game's, and claims nothing */
    bool has_bare_number; /* one without a dot, which may be a move that a scanner garbled */
    uint32_t fence_end;   /* of the last fence, or 0 */
    uint32_t plies;
    uint32_t item_start; /* of the item being read, or of the first that starved */
    uint32_t depth;
    uint32_t outer_depth; /* of the variations around the part being read, which it cannot close */
    uint32_t open[MAX_DEPTH]; /* the TOKEN_OPEN of each variation that is open */
    uint32_t audit_start;     /* of the text that the list's `accounted` is about */
    uint32_t searched_tokens; /* memo of scanner_last_move */
    uint32_t searched_ply;
} Scanner;

void scanner_start(Scanner *scanner, Slice text, LinePlace place, RecordList *list);
/* Adds a token that spans from `start` to the scanner's position. */
void scanner_push(Scanner *scanner, uint32_t start, Token token);
void scanner_push_tag(Scanner *scanner, const Tag *tag);
bool scanner_has_tag(const Scanner *scanner, const Tag *tag);
void scanner_hit_limit(Scanner *scanner, Limit limit, uint32_t at);
void scanner_count_ply(Scanner *scanner, uint32_t at);
/* The word at the scanner's position, which does not move. */
Word scanner_peek_word(Scanner *scanner);
/* The last ply of the line being read, if it is a move; else NULL. */
Token *scanner_last_move(Scanner *scanner);
/* The same, for a claim about it. In "65 mate", the claim shows that the digits stand for a move.
 */
Token *scanner_claimed_move(Scanner *scanner);
/* Where `at` lies on its line. The '>' of quoted mail counts as indentation. */
LinePlace scanner_place(const Scanner *scanner, uint32_t at);
bool scanner_follows_blank_line(const Scanner *scanner, uint32_t at);
/* The end of the line that holds `at`, before its line feed. */
uint32_t scanner_line_end(Scanner *scanner, uint32_t at);
/* False at the end of the line. */
bool scanner_skip_space_on_line(Scanner *scanner);

static inline Slice scanner_slice(const Scanner *scanner, uint32_t start, uint32_t end) {
    return (Slice){scanner->text + start, end - start};
}

static inline Slice scanner_rest(const Scanner *scanner, uint32_t at) {
    return scanner_slice(scanner, at, scanner->end);
}

/* NUL at the end of the text. */
static inline char scanner_peek(Scanner *scanner, uint32_t at) {
    scanner->starved |= at >= scanner->end;
    return (char)(at < scanner->end ? scanner->text[at] : '\0');
}

/* False at the end of the text. */
static inline bool scanner_skip_space(Scanner *scanner) {
    Slice rest = scanner_rest(scanner, scanner->at);
    for (size_t space = space_length(rest); space; space = space_length(rest)) {
        rest = slice_from(rest, space);
    }
    scanner->at = scanner->end - (uint32_t)rest.length;
    scanner->starved |= rest.length == 0;
    return rest.length > 0;
}

static inline void scanner_begin_item(Scanner *scanner) {
    scanner->item_start = scanner->starved ? scanner->item_start : scanner->at;
}

static inline uint32_t scanner_token_count(const Scanner *scanner) {
    return (uint32_t)(scanner->list->tokens.count - scanner->first_token);
}

static inline Token *scanner_token(const Scanner *scanner, uint32_t index) {
    return &scanner->list->tokens.items[scanner->first_token + index];
}

static inline bool scanner_has_tags(const Scanner *scanner) {
    return scanner->list->tags.count > scanner->first_tag;
}

static inline bool scanner_stopped(const Scanner *scanner) {
    return scanner->record.limit != LIMIT_NONE || scanner->list->failed;
}

static inline Checkpoint scanner_checkpoint(const Scanner *scanner) {
    return (Checkpoint){scanner->at, scanner->list->tokens.count};
}

static inline void scanner_rewind(Scanner *scanner, Checkpoint checkpoint) {
    scanner->at = checkpoint.at;
    scanner->list->tokens.count = checkpoint.token_count;
    scanner->searched_tokens = 0;
}

/* layout.c: what only presents a game, and is passed over like white space. */
/* The length of the fence that `text` starts with, such as "[pgn]" or "```"; or 0. */
size_t layout_fence_length(Slice text);
/* Passes over one fence, invisible character or margin of quoted mail; false if none is here. */
bool layout_skip_mark(Scanner *scanner);

/* Dismisses most items, tags among them, by their first two characters. */
static inline bool layout_could_be_mark(Scanner *scanner) {
    const char c = scanner->text[scanner->at];
    if (c == '[') {
        const char next = to_lower(scanner_peek(scanner, scanner->at + 1));
        return next == 'p' || next == 'c' || next == 'q' || next == '/';
    }
    return c == '>' || c == '`' || c == '~' || (unsigned char)c >= 0x80;
}

/* Passes over those and white space. False at the end of the text. */
static inline bool layout_skip(Scanner *scanner) {
    while (scanner_skip_space(scanner)) {
        if (!layout_could_be_mark(scanner) || !layout_skip_mark(scanner)) {
            return true;
        }
    }
    return false;
}

/* tag.c */
bool tag_read(Scanner *scanner, uint32_t at, Tag *tag);
/* Whether the line that starts at `at` holds whole tag pairs and nothing else. */
bool tag_line_at(Scanner *scanner, uint32_t at);

/* labels.c: turns the titles that were read so far into tags, if they are like "White: Ada". */
void labels_make_tags(Scanner *scanner);

/* sites.c: what two sites add to their games. Each pushes a comment, or returns false. */
bool sites_read_clock_line(Scanner *scanner);
bool sites_read_move_list(Scanner *scanner);

/* numbers.c: turns the numbers that cannot be move numbers into unreadable moves. */
void numbers_settle(Scanner *scanner);

/* comment.c */
void comment_read_braces(Scanner *scanner);
/* The COMMENT_HOLDS_... flags of a comment in braces. */
uint16_t comment_suspicions(Slice inside);
/* Pushes a remark that ends at the scanner's position, and gives its move the board that it names.
 */
void comment_push_prose(Scanner *scanner, uint32_t start, Slice inside, uint16_t flags);
void comment_read_line(Scanner *scanner, CommentStyle style);
/* Whether the parenthesis here opens a remark, rather than a variation or a result. */
bool comment_is_prose(Scanner *scanner);
void comment_read_prose(Scanner *scanner);

/* raw_item.c: a raw comment is movetext wherever it stands, and never part of a look-ahead. */
bool raw_item_starts(Scanner *scanner);
/* False if none starts here. */
bool raw_item_read(Scanner *scanner);

/* title.c */
typedef enum { TITLE_ABOVE_GAME, TITLE_BELOW_TAGS, TITLE_BELOW_GAME } TitlePlace;
typedef struct {
    uint32_t end;    /* the scanner's position, if moves start there */
    bool broken_tag; /* it is no title, but what is left of a tag */
} Title;
Title title_peek(Scanner *scanner, TitlePlace place);

/* fast_tags.c: reads the first tags of a game, as long as they are those of the game before. */
enum { MOST_FAST_TAGS = 32 };
void fast_tags_read(Scanner *scanner);

/* fast_lexer.c: reads as long as the text is short moves, their numbers and plain comments. */
void fast_lexer_read(Scanner *scanner);

/* movetext.c */
/* Reads one item at a character that is not white space; true if it was the game's result. */
bool movetext_read_item(Scanner *scanner);
/* Reads a cell or field, which lies in the scanner's text. Whatever it leaves open ends with it. */
void movetext_read_part(Scanner *scanner, Slice text, bool quoted);
bool movetext_at_escape_line(const Scanner *scanner);
/* Gives the claim to the last move. */
void movetext_push_claim(Scanner *scanner, uint32_t start, Token claim);
/* These two take the character here for a parenthesis. */
void movetext_open_variation(Scanner *scanner);
void movetext_close_variation(Scanner *scanner);
void movetext_close_variations(Scanner *scanner);
/* Turns a lone "+/-", "-/+" or "0-0" into the result it is, and likewise a last "0-0" that repeats
 * the Result tag. */
void movetext_settle_forfeit(Scanner *scanner);

/* game.c: reads one game, and returns whether there was one. */
bool pgn_read_game(Scanner *scanner);

#endif
