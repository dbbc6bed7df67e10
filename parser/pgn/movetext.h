/* The items of movetext, which a PGN game, a sheet's cell and a dump's field all hold. A function
 * that is given a place `at` only looks there; the others read at the scanner's position. */
#ifndef ALICEPGN_PARSER_PGN_MOVETEXT_H
#define ALICEPGN_PARSER_PGN_MOVETEXT_H

#include "parser/record/scanner.h"

/* movetext.c: reads one item at a character that is not white space; true if it was the result. */
bool movetext_read_item(Scanner *scanner);
/* Reads a cell or field, which lies in the scanner's text. Whatever it leaves open ends with it. */
void movetext_read_part(Scanner *scanner, Slice text, bool quoted);
/* These two take the character here for a parenthesis. */
void movetext_open_variation(Scanner *scanner);
void movetext_close_variation(Scanner *scanner);
void movetext_close_variations(Scanner *scanner);
/* Turns a lone "+/-", "-/+" or "0-0" into the result it is, and likewise a last "0-0" that repeats
 * the Result tag. */
void movetext_settle_forfeit(Scanner *scanner);

/* comment.c */
typedef struct {
    uint32_t start;
    uint32_t end; /* 0 if there is no comment */
    CommentStyle style;
    bool is_unclosed; /* so it ends where the next game starts, or the text ends */
} Comment;

/* The comment in braces, to the end of the line, or as prose in parentheses. A raw one is none. */
Comment comment_at(Scanner *scanner, uint32_t at);
/* Moves the scanner past the comment. With `about_move`, "(on board B)" is a claim. */
void comment_push(Scanner *scanner, Comment comment, bool about_move);
/* Pushes a remark that ends at the scanner's position, and gives its move the board it names. */
void comment_push_prose(Scanner *scanner, uint32_t start, Slice inside, uint16_t flags);
/* The COMMENT_HOLDS_... flags of a comment in braces. */
uint16_t comment_suspicions(Slice inside);

/* raw_item.c: false if no raw comment starts here. */
bool raw_item_read(Scanner *scanner);

/* phrases.c: the rest of the line, as far as a phrase could reach. */
Slice phrase_at(Scanner *scanner, uint32_t at);
/* The length of the claim, such as "mate in 3" or "jaque mate", that starts with `first`; or 0. */
uint32_t phrase_claim_length(Scanner *scanner, uint32_t at, const Word *first);
/* Reads "Result: 1-0" as one word, which is that result; false if something else starts there. */
bool phrase_labelled_result(Scanner *scanner, uint32_t at, Word *word);

/* sites.c: the end of what two sites add to their games, or 0. */
uint32_t sites_clock_line_end(Scanner *scanner, uint32_t at);
uint32_t sites_move_list_end(Scanner *scanner, uint32_t at);

/* numbers.c: settles the tokens that only the count of moves can tell. */
void numbers_settle(Scanner *scanner);

/* two_faced.c: settles the moves that are both descriptive and algebraic, such as "N-B3". */
void two_faced_settle(Scanner *scanner);

/* fast_lexer.c: reads as long as the text is short moves, their numbers and glyphs, plain comments
 * and variations. It stops at the end of a token, and before any "1.", which may start another
 * game. */
void fast_lexer_read(Scanner *scanner);

#endif
