/* Tells moves that start with a slip of a scanner or a finger from prose. */
#ifndef ALICEPGN_PARSER_RECORD_SLIPS_H
#define ALICEPGN_PARSER_RECORD_SLIPS_H

#include "parser/text/slice.h"

/* True of "2. QhS", "l. d4 d5" and "2. Nf Nc6"; false of "2. Runde" and "or 2. Nf3". */
bool slip_starts_moves(Slice text);
/* Examples: "l-0", "O-1". */
bool slip_is_result(Slice word);

#endif
