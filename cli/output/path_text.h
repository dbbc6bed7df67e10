/* Arithmetic on paths as text, which works for files that no longer exist, and lets a link keep its
 * name. A full path starts with a slash, and has no "." or ".." and no slash at its end; the root
 * is the empty text. */
#ifndef ALICEPGN_CLI_OUTPUT_PATH_TEXT_H
#define ALICEPGN_CLI_OUTPUT_PATH_TEXT_H

#include "parser/text/buffer.h"

/* Any path up to and with its last slash; empty if it has none. */
Slice path_folder(Slice path);
void path_working_folder(Buffer *out);
/* `out` must be empty, and `folder` full. */
void path_make_full(Buffer *out, Slice folder, Slice path);
/* From "/a/b" to "/a/c/d" is "../c/d". */
void path_make_relative(Buffer *out, Slice folder, Slice path);
/* Adds the path as code hosts want it, without "." and "..": from the working folder if it lies
 * inside that, else from the root. */
void path_for_host(Buffer *out, const char *path);
bool path_is_under(Slice path, Slice folder);

#endif
