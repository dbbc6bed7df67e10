/* Whether the start of a text shows that it is a dump. */
#ifndef ALICEPGN_PARSER_DUMP_DETECT_H
#define ALICEPGN_PARSER_DUMP_DETECT_H

#include "parser/text/slice.h"

enum { DUMP_HEAD_SIZE = 4096 }; /* as much as they need */

bool dump_is_yaml(Slice head);
bool dump_is_json(Slice head);

#endif
