/* Users' text, made harmless for each place it can go. Bytes that are not UTF-8, as a file's name
 * may hold, become U+FFFD. */
#ifndef ALICEPGN_CLI_OUTPUT_ESCAPE_H
#define ALICEPGN_CLI_OUTPUT_ESCAPE_H

#include "parser/text/buffer.h"

/* On one line, with control characters spelled out. */
void escape_terminal(Buffer *out, Slice text);
/* Likewise, but line ends and tabs stay: for whole documents. */
void escape_terminal_lines(Buffer *out, Slice text);
/* How many characters escape_terminal writes for a control character; 0 for any other. */
size_t escape_spelled_length(uint32_t code);
void escape_utf8(Buffer *out, Slice text);
/* With its quotes. Inside a page's script element, '<' must go too. */
void escape_json(Buffer *out, Slice text, bool for_html);
/* For XML and HTML, as content or as a quoted attribute. */
void escape_xml(Buffer *out, Slice text);
void escape_github_message(Buffer *out, Slice text);
void escape_github_property(Buffer *out, Slice text);
void escape_uri_path(Buffer *out, Slice path);
/* A whole cell, guarded against being run as a formula. */
void escape_csv(Buffer *out, Slice text);

#endif
