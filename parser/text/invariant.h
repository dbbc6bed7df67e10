/* What the code relies on. The test, sanitizer and fuzzer builds stop where it does not hold; in
 * other builds the condition is not evaluated, so the library never prints or exits. */
#ifndef ALICEPGN_PARSER_TEXT_INVARIANT_H
#define ALICEPGN_PARSER_TEXT_INVARIANT_H

#ifdef ALICEPGN_INVARIANTS
#include <assert.h>
#define INVARIANT(condition) assert(condition)
#else
#define INVARIANT(condition) ((void)(0 && (condition)))
#endif

#endif
