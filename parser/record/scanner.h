/* A position in a window of text, and the record that is being built from it. The readers of PGN,
 * sheets, EPD and dumps all build their records with this. */
#ifndef ALICEPGN_PARSER_RECORD_SCANNER_H
#define ALICEPGN_PARSER_RECORD_SCANNER_H

#include "parser/record/margin.h"
#include "parser/record/word.h"
#include "parser/text/text.h"

typedef struct {
    const char *text;
    uint32_t at;
    uint32_t end;
    bool starved; /* some decision met the end of the text, and more text could change it */
    bool settled; /* see scanner_settle */
    uint32_t settled_at;
    uint32_t settled_tokens;
    LinePlace first_place;

    RecordList *list;
    Record record;
    size_t first_token; /* in the list */
    size_t first_tag;
    uint32_t fast_tags;   /* how many fast_tags.c read; they are not in the list's `other_tags` */
    uint16_t token_flags; /* given to every token */
    uint32_t cell_start;  /* no token before this joins with one after it */

    bool in_moves;
    bool needs_count; /* only the count of moves can tell what some token is; see numbers.c */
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
/* The tag with this name and value, which both lie in the text. */
Tag scanner_tag_over(const Scanner *scanner, Slice name, Slice value);
void scanner_push_tag(Scanner *scanner, const Tag *tag);
bool scanner_has_tag(const Scanner *scanner, const Tag *tag);
void scanner_hit_limit(Scanner *scanner, Limit limit, uint32_t at);
void scanner_count_ply(Scanner *scanner, uint32_t at);
/* Notes that the game is whole as it stands. It is cut back to that if what may trail it has no
 * end within the window. */
void scanner_settle(Scanner *scanner);
void scanner_return_to_settled(Scanner *scanner);
/* Keeps only the first `count` tokens of the game. */
void scanner_keep_tokens(Scanner *scanner, uint32_t count);
/* These two look at the text at `at`, and the scanner does not move. */
Word scanner_word(Scanner *scanner, uint32_t at);
Margin scanner_margin(Scanner *scanner, uint32_t at);
/* The last token, if it is of that kind and only white space lies between it and `at`. */
Token *scanner_adjoining(const Scanner *scanner, TokenKind kind, uint32_t at);
/* Gives the claim to the last move. */
void scanner_push_claim(Scanner *scanner, uint32_t start, Token claim);
/* The last ply of the line being read, if it is a move; else NULL. */
Token *scanner_last_move(Scanner *scanner);
/* The same, for a claim about it. In "65 mate", the claim shows that the digits stand for a move.
 */
Token *scanner_claimed_move(Scanner *scanner);
/* The end of the line that holds `at`, before its line feed. */
uint32_t scanner_line_end(Scanner *scanner, uint32_t at);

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

/* NULL if the game has none. */
static inline Token *scanner_last_token(const Scanner *scanner) {
    const uint32_t count = scanner_token_count(scanner);
    return count ? scanner_token(scanner, count - 1) : NULL;
}

static inline bool scanner_has_tags(const Scanner *scanner) {
    return scanner->list->tags.count > scanner->first_tag;
}

static inline bool scanner_stopped(const Scanner *scanner) {
    return scanner->record.limit != LIMIT_NONE || scanner->list->failed;
}

#endif
