/* The topics of `explain`. */
#ifndef ALICEPGN_CLI_COMMANDS_TOPICS_H
#define ALICEPGN_CLI_COMMANDS_TOPICS_H

#include "cli/options/usage.h"
#include "parser/text/buffer.h"

void write_topic(Buffer *out, Topic topic);
/* An empty line, and then the text in filled lines. */
void write_paragraph(Buffer *out, const char *text);

#endif
