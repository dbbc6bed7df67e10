/* The tags of a game, in brackets or as labels. */
#ifndef ALICEPGN_PARSER_PGN_TAG_H
#define ALICEPGN_PARSER_PGN_TAG_H

#include "parser/record/scanner.h"

/* tag.c: these two only look, and the scanner does not move. */
bool tag_read(Scanner *scanner, uint32_t at, Tag *tag);
/* Whether the line that starts at `at` holds whole tag pairs and nothing else. */
bool tag_line_at(Scanner *scanner, uint32_t at);

/* fast_tags.c: reads the first tags of a game, as long as they are those of the game before. */
enum { MOST_FAST_TAGS = 32 };
void fast_tags_read(Scanner *scanner);

/* labels.c: the name of the label that `text` starts with, as in "White: Ada"; else empty. */
Slice label_name(Slice text);
/* Turns the titles that were read so far into tags, if they are labels. */
void labels_make_tags(Scanner *scanner);

#endif
