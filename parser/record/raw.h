/* The one escape of the language that alicepgn writes:
 *
 *     game = tag+ BLANK {item} result
 *     item = number | move | misspelt | NAG | "(" {item} ")" | comment | "%" line | raw
 *     raw  = "{[%raw " KIND "] " text "}"
 *
 * Each item but `raw` has a fixed shape, defined here, that means the same wherever it stands. A
 * token that has none of those shapes is written as `raw`, which reads back as that token. To other
 * programs it is a comment. In its text, "\x7b" is a brace, a backslash or a control character. */
#ifndef ALICEPGN_PARSER_RECORD_RAW_H
#define ALICEPGN_PARSER_RECORD_RAW_H

#include "parser/record/record.h"

/* The KIND of a tag that is no plain tag pair. Its text is the name, a space and the value. */
#define RAW_TAG "tag"

typedef struct {
    const char *name;
    TokenKind kind;
    uint8_t detail;
    const char *meaning; /* for `explain raw` */
} RawKind;

extern const RawKind RAW_KINDS[];
extern const size_t RAW_KIND_COUNT;

/* The KIND of a token. `detail` counts for a fault or a comment. */
const char *raw_kind_of(TokenKind kind, unsigned detail);
/* The token that a KIND stands for. One that is not known is junk. */
Token raw_token_of(Slice kind);
/* The KIND of the raw comment that `text` starts with, whether or not it is closed; else empty. */
Slice raw_kind_at(Slice text);
/* The length of that comment; 0 if it is none, or has lost its brace and so is an ordinary one. */
size_t raw_length(Slice text);
/* Appends the text of a raw comment, with its escapes. */
void raw_add_text(Buffer *out, Slice text);

/* The fault that a comment such as "[%unclosed comment]" of version 1.1 stands for; or -1. */
int raw_older_fault(Slice inside);

enum { LONGEST_PLAIN_MOVE = 24 };

/* One word of PGN's symbols, such as "Ng1-f3/B+!", whose piece may be a figurine or in Russian. */
bool is_plain_move(Slice text);
/* A short word with a letter before a digit, such as "Nf9", that is no move. */
bool is_plain_misspelling(Slice text);
/* A '%' line with nothing like a move in it; or with no result, where the game goes on below. */
bool is_plain_escape_line(Slice text, bool game_goes_on);
/* A tag pair that other programs read too. */
bool is_plain_tag(Slice name, Slice value);
/* Text with no brace, no control character, and no game after a result. */
bool is_plain_comment(Slice text);

#endif
