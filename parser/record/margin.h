/* What stands between two items and says nothing about the game. */
#ifndef ALICEPGN_PARSER_RECORD_MARGIN_H
#define ALICEPGN_PARSER_RECORD_MARGIN_H

#include "parser/text/slice.h"

/* No margin depends on text this far beyond its end. */
enum { MARGIN_LOOK_AHEAD = 256 };

typedef struct {
    uint32_t end;     /* where the next item starts, or the text ends */
    bool ends_line;   /* it holds a line end or a fence */
    bool is_gap;      /* it holds a blank line or a fence */
    bool has_quoting; /* the '>' of quoted mail */
} Margin;

/* The margin at `at`, which may be empty. `starts_line` says whether a '>' there quotes a mail. */
Margin margin_at(Slice text, uint32_t at, bool starts_line);
/* The length of the fence that `text` starts with, such as "[pgn]" or "```"; or 0. */
size_t margin_fence_length(Slice text);

#endif
