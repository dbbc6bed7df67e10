/* Arithmetic on paths as text, which works for files that no longer exist. A full path starts with
 * a slash, and has no "." or ".." and no slash at its end; the root is the empty text. */
#ifndef ALICEPGN_CLI_IO_RELATIVE_PATH_H
#define ALICEPGN_CLI_IO_RELATIVE_PATH_H

#include "parser/text/buffer.h"

void path_working_folder(Buffer *out);
/* `out` must be empty, and `folder` full. */
void path_make_full(Buffer *out, Slice folder, Slice path);
/* From "/a/b" to "/a/c/d" is "../c/d". */
void path_make_relative(Buffer *out, Slice folder, Slice path);
bool path_is_under(Slice path, Slice folder);

#endif
